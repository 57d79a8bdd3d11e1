import { type Failure, fail, toFailure } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { RunEvent, RunResult } from '../../shared/runs.ts';
import { isWebUrl } from '../../shared/urls.ts';
import { escaped } from '../language/writing.ts';
import { callTool, type RunContext } from '../runs/context.ts';
import { pruneRuns } from '../runs/retention.ts';
import { RunFolder } from '../runs/run-folder.ts';
import { listSecrets } from '../secrets/store/secrets.ts';
import type { Settings } from '../store/setting-table.ts';
import { adviserFor } from './adviser.ts';
import { phrased, writeAnswer } from './answer.ts';
import { byFlow, type Replay } from './by-flow.ts';
import { followUp } from './corrections.ts';
import { withDeadline } from './deadline.ts';
import { evaluate, judge } from './evaluate.ts';
import { Passwords } from './language/passwords.ts';
import { Pursuit } from './pursuit.ts';
import { Notebook } from './read/finding.ts';
import { Run } from './run.ts';

export interface GoalRequest {
  goal: string;
  /** Facts that the goal needs. */
  context?: string;
  maxSteps?: number;
  /** By default the session's current tab, if it has one. */
  tab?: number;
  newTab?: boolean;
  /** The goal that this one follows up. */
  earlier?: { goal: string; result: string };
}

export interface GoalHooks {
  onStart?(id: string): void;
  onEvent?(event: RunEvent): void;
  /** What the user has typed since it was last called. */
  inbox?(): string[];
}

/** The tab to work in, and the web page that it shows. */
async function startOf({ tab, newTab }: GoalRequest, context: RunContext): Promise<{ tab?: number; url?: string }> {
  const { current, tabs } = await callTool(context, 'browser_tabs', { action: newTab ? 'new' : 'list' });
  const own = tabs.find((each) => each.tab === ((newTab ? undefined : tab) ?? current));
  if (tab && !newTab && !own)
    fail('unknown_tab', `The session has no tab ${tab}.`, 'Leave `tab` out, or list the tabs.');
  return { tab: own?.tab, url: own && isWebUrl(own.url) ? own.url : undefined };
}

/** What a run has done so far, by a flow or by the model. */
interface Work {
  replay?: Replay;
  run?: Run;
  pursuit?: Pursuit;
  /** A strong model's own wording of the answer. */
  lead?: string;
}

async function resultOf(
  goal: string,
  { replay, run, pursuit, lead }: Work,
  { goalJudge }: Settings,
  error?: Failure,
): Promise<Omit<RunResult, 'id' | 'durationMs'>> {
  const history = replay?.history ?? run?.history ?? [];
  const notebook = replay?.notebook ?? pursuit?.worker.notebook ?? new Notebook();
  const { markdown, sources, data } = writeAnswer(notebook, history, {
    lead,
    unheeded: pursuit?.worker.errand.unheeded,
  });
  const [tasksDone, tasksLeft] = replay
    ? [Number(!error), Number(Boolean(error))]
    : [pursuit?.done.length ?? 0, pursuit?.left.length ?? 0];
  const evaluation = evaluate({ tasks: tasksDone + tasksLeft, tasksDone, history, notebook });
  if (goalJudge && run && !error) evaluation.judged = await judge(run.adviser, goal, markdown).catch(() => undefined);
  return {
    success: !error,
    steps_executed: history.length,
    history,
    result: markdown || (error ? escaped(error.message) : 'The page was already as the goal asks.'),
    error,
    sources,
    data,
    evaluation,
    modelCalls: replay?.modelCalls ?? run?.adviser.calls ?? 0,
    tokens: run?.adviser.tokens ?? { input: 0, output: 0 },
    tab: replay?.tab ?? run?.tab,
    skill: replay?.skill,
  };
}

/** Carries out a goal. It does not throw for one that fails or is cancelled: the result says so, with all that was done. */
export async function runGoal(request: GoalRequest, given: RunContext, hooks: GoalHooks = {}): Promise<RunResult> {
  const started = Date.now();
  const { settings } = given;
  const secrets = (await listSecrets(settings)).map(({ name }) => name);
  const passwords = new Passwords(secrets);
  const typed = passwords.conceal(request.goal);
  const background = request.context && passwords.conceal(request.context);
  const goal = request.earlier ? followUp(request.earlier.goal, typed) : typed;
  const folder = await RunFolder.create(settings, goal);
  hooks.onStart?.(folder.id);
  const context = withDeadline(given, settings.goalTimeout, 'Raise --goal-timeout, or narrow the goal.');
  const emit = async (event: RunEvent): Promise<void> => {
    await folder.append(event);
    hooks.onEvent?.(event);
  };
  const work: Work = {};

  async function carryOut(): Promise<Failure | undefined> {
    const start = await startOf(request, context);
    if (start.url) await folder.append({ type: 'start', url: start.url });
    // A flow would take the word that stands for a password as the password, and knows nothing of a context.
    const suitsFlow = typed === request.goal && !background;
    work.replay = suitsFlow ? await byFlow(context, goal, start, emit) : undefined;
    if (work.replay) return work.replay.error;
    const maxSteps = Math.min(request.maxSteps ?? settings.goalSteps, LIMITS.goalSteps);
    work.run = new Run({
      ...start,
      context,
      folder,
      adviser: await adviserFor(context),
      passwords,
      maxSteps,
      emit,
      inbox: hooks.inbox,
    });
    work.pursuit = new Pursuit(work.run, { background, secrets });
    await work.pursuit.pursue(goal);

    work.lead = await phrased(work.run.adviser, goal, work.pursuit.worker.notebook);
    return undefined;
  }

  const failure = await carryOut().catch(toFailure);
  const error = failure && context.signal.aborted ? toFailure(context.signal.reason) : failure;
  const outcome = await resultOf(goal, work, settings, error).finally(context.release);
  const result = { id: folder.id, ...outcome, durationMs: Date.now() - started };
  await folder.finish(result);
  await pruneRuns(settings, [folder.id]);
  return result;
}
