import type { Failure, FailureCode } from '../../shared/failure.ts';
import type { HistoryStep, RunEvent } from '../../shared/runs.ts';
import { callTool, type RunContext } from '../runs/context.ts';
import { matchFlow } from '../runs/flows/match.ts';
import { runFlow } from '../runs/flows/run.ts';
import type { Notebook } from './read/finding.ts';
import { notesFrom } from './read/replayed.ts';

/** A flow that ends so before it has acted leaves the goal to the model. */
const MENDABLE: FailureCode[] = ['step_broken', 'check_failed', 'not_reached'];

export interface Replay {
  skill: string;
  history: HistoryStep[];
  notebook: Notebook;
  modelCalls: number;
  tab?: number;
  error?: Failure;
}

/** Runs the saved flow that does just what the goal asks. Nothing if there is none, or if it only read and fell short. */
export async function byFlow(
  context: RunContext,
  goal: string,
  { tab, url }: { tab?: number; url?: string },
  emit: (event: RunEvent) => Promise<void>,
): Promise<Replay | undefined> {
  const match = await matchFlow(context.settings, goal, url);
  if (!match) return undefined;
  await emit({ type: 'note', text: `Running the skill ${JSON.stringify(match.name)}.` });
  const history: HistoryStep[] = [];
  const played = await runFlow(context, match.name, match.values, {
    tab,
    onStep({ step, what, outcome, url: at }) {
      const done = { step, subTask: match.name, tool: 'run_skill', action: what, outcome, url: at };
      history.push(done);
      return emit({ type: 'step', step: done });
    },
  });
  const notebook = notesFrom(goal, played.data);
  const error = played.error ?? notebook.shortfall;
  if (!error || played.acted || !MENDABLE.includes(error.code))
    return { skill: match.name, history, notebook, modelCalls: played.modelCalls, tab: played.tab, error };
  await emit({ type: 'note', text: `The skill fell short, so the goal is planned. ${error.message}` });
  if (url) await callTool(context, 'browser_navigate', { url, observe: false, tab });
  return undefined;
}
