import type { JobResult, RunnerParams } from '../../shared/runner.ts';
import { runGoal } from '../agent/run-goal.ts';
import type { RunnerContext } from './context.ts';

/** The corrections that wait for the latest run. The popup has one at a time. */
let unread: string[] = [];

export function correct({ text }: RunnerParams<'correct'>): null {
  unread.push(text);
  return null;
}

export async function goal(request: RunnerParams<'goal'>, context: RunnerContext): Promise<JobResult> {
  const own: string[] = [];
  unread = own;
  const hooks = { onEvent: context.report, inbox: () => own.splice(0) };
  const newTab = request.tab === undefined;
  const { history: _steps, data: _rows, ...shown } = await runGoal({ ...request, newTab }, context, hooks);
  return shown;
}
