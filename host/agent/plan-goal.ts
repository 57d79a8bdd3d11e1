import type { GoalPlan } from '../../shared/runs.ts';
import type { SearchResult } from '../../shared/search/engine.ts';
import type { ToolInput } from '../../shared/tools/index.ts';
import { callTool, type RunContext } from '../runs/context.ts';
import { listSecrets } from '../secrets/store/secrets.ts';
import { adviserFor } from './adviser.ts';
import { Passwords } from './language/passwords.ts';
import { plan, published } from './plan/planner.ts';
import { isFinal } from './run.ts';

const PREFLIGHT_RESULTS = 3;

/** Plans a goal as it would be planned with no page open, and does nothing of it. */
export async function planGoal(
  { goal, allowPreflightSearch, ...earlier }: ToolInput<'ai_plan_goal'>,
  context: RunContext,
): Promise<GoalPlan> {
  const passwords = new Passwords((await listSecrets(context.settings)).map(({ name }) => name));
  // A search that fails costs the plan only its hints.
  const preflight = (query: string): Promise<SearchResult[]> =>
    callTool(context, 'browser_search', { query, count: PREFLIGHT_RESULTS }).then(
      ({ results }) => results,
      (error) => (isFinal(error) ? Promise.reject(error) : []),
    );
  const request = {
    ...earlier,
    goal: passwords.conceal(goal),
    preflight: allowPreflightSearch ? preflight : undefined,
  };
  return published(await plan(await adviserFor(context), request));
}
