import { type FailureCode, fail, hasCode, toFailure } from '../../shared/failure.ts';
import type { PageHeader, Receipt } from '../../shared/page-model.ts';
import type { RecordedStep } from '../../shared/recording.ts';
import type { HistoryStep, RunEvent, SubTask } from '../../shared/runs.ts';
import type { ToolInput, ToolName } from '../../shared/tools/index.ts';
import { callTool, type RunContext } from '../runs/context.ts';
import type { RunFolder } from '../runs/run-folder.ts';
import type { Adviser } from './adviser.ts';
import type { Passwords } from './language/passwords.ts';

/** The user's word, or the loss of the browser or the model. No other way to the goal is tried after these. */
const FINAL: FailureCode[] = [
  'cancelled',
  'stopped',
  'refused',
  'text_refused',
  'needs_approval',
  'site_read_only',
  'over_budget',
  'not_connected',
  'ambiguous_profile',
  'browser_not_found',
  'launch_failed',
  'browser_gone',
  'tab_closed',
  'unknown_tab',
  'model_unavailable',
  'model_failed',
  'secret_unavailable',
  'wrong_origin',
  'internal',
];

export const isFinal = (error: unknown): boolean => FINAL.includes(toFailure(error).code);

/** Ends a sub-task so that the goal is planned again. */
export class Setback extends Error {}

/** Ends a sub-task because the user has said something. */
export class Interruption extends Error {}

/** A test's view of the actions. With one, the page's refusal of an action is for the test to judge. */
export interface Witness {
  before(): Promise<void>;
  /** `opens` is for a press that only shows or chooses something. */
  after(done: { action: string; value?: string; row?: string; opens?: boolean }, receipt: Receipt): void;
}

/** What the user has said of a site. One with a `control` is about the control of that name. */
export interface Hint {
  text: string;
  control?: string;
}

export interface RunParts {
  context: RunContext;
  /** Where steps are kept for a flow. */
  folder?: RunFolder;
  witness?: Witness;
  adviser: Adviser;
  passwords: Passwords;
  maxSteps: number;
  tab?: number;
  url?: string;
  emit(event: RunEvent): Promise<void>;
  inbox?(): string[];
}

/** What every part of the agent works through: the tab, the budgets, the history and the transcript. */
export class Run {
  readonly history: HistoryStep[] = [];
  /** The user's corrections that are not yet planned for. */
  readonly heard: string[] = [];
  readonly context: RunContext;
  readonly adviser: Adviser;
  readonly passwords: Passwords;
  readonly witness?: Witness;
  tab?: number;
  url?: string;
  /** The newest first. */
  hints: Hint[] = [];
  /** The user's corrections so far, which the model is shown. */
  corrections: string[] = [];
  readonly #parts: RunParts;
  #task?: SubTask;
  #taskSteps = 0;

  constructor(parts: RunParts) {
    this.#parts = parts;
    ({ adviser: this.adviser, passwords: this.passwords, witness: this.witness, tab: this.tab, url: this.url } = parts);
    this.context = { ...parts.context, model: parts.adviser };
  }

  emit(event: RunEvent): Promise<void> {
    return this.#parts.emit(event);
  }

  async record(step: RecordedStep): Promise<void> {
    await this.#parts.folder?.append({ type: 'recorded', step });
  }

  async begin(task: SubTask): Promise<void> {
    [this.#task, this.#taskSteps] = [task, 0];
    await this.emit({ type: 'task', id: task.id, status: 'working' });
  }

  /** Whether the user has said something that is not yet planned for. */
  listen(): boolean {
    this.heard.push(...(this.#parts.inbox?.() ?? []).map((text) => this.passwords.conceal(text)));
    return this.heard.length > 0;
  }

  /** Calls a page tool on the run's tab, and follows it to a tab that opens. */
  async call<Name extends ToolName>(name: Name, args: ToolInput<Name>, context = this.context) {
    const data = await callTool(context, name, { ...args, ...(this.tab && { tab: this.tab }) });
    const { tab, url } = data as Partial<PageHeader>;
    [this.tab, this.url] = [tab ?? this.tab, url ?? this.url];
    return data;
  }

  /** Does one step within the budgets. A failure that another way may get round is given back, not thrown. */
  async step<Result extends object>(
    tool: ToolName,
    action: string,
    work: () => Promise<Result>,
  ): Promise<Result | Error> {
    this.#requireRoom();
    const step = this.history.length + 1;
    this.context.onProgress?.(`step ${step}: ${tool}`);
    const result = await work().catch((error: Error) => error);
    const ended = this.context.signal?.aborted && result instanceof Error ? this.context.signal.reason : undefined;
    const receipt = 'outcome' in result ? String(result.outcome) : tool === 'browser_navigate' ? 'navigated' : 'read';
    const outcome = result instanceof Error ? toFailure(ended ?? result).code : receipt;
    const done = { step, subTask: this.#task?.id ?? '', tool, action, outcome, url: this.url };
    this.history.push(done);
    await this.emit({ type: 'step', step: done });
    if (ended || (result instanceof Error && isFinal(result))) throw ended ?? result;
    return result;
  }

  /** A look at the page is tried twice, since a page that was busy or between two documents may answer by now. */
  look<Result>(read: () => Promise<Result>): Promise<Result> {
    return read().catch((error) =>
      hasCode(error, 'timeout', 'disconnected', 'page_unreadable') ? read() : Promise.reject(error),
    );
  }

  #requireRoom(): void {
    this.context.signal?.throwIfAborted();
    if (this.listen()) throw new Interruption();
    const { maxSteps } = this.#parts;
    if (this.history.length >= maxSteps)
      fail('over_budget', `The run has used its ${maxSteps} steps.`, 'Allow more steps, or narrow the goal.');
    if (this.#task && this.#taskSteps++ >= this.#task.stepBudget) throw new Setback('it ran out of steps');
  }
}
