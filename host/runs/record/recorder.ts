import { type Failure, fail, TabsightError, toFailure } from '../../../shared/failure.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import type { Capture, CapturedAction } from '../../../shared/protocol/recording-methods.ts';
import { redactUrlPasswords } from '../../../shared/secrets/credentials.ts';
import type { StorageState } from '../../../shared/storage-state.ts';
import {
  type ActionEntry,
  type AssertEntry,
  type MockRule,
  RUN_FILES,
  type TestEntry,
  type TestResult,
  type TestVerdict,
} from '../../../shared/test-runs.ts';
import type { Session } from '../../browser/session.ts';
import type { RunContext } from '../context.ts';
import { RunFolder } from '../run-folder.ts';
import { deleteRun, runsFolder } from '../store.ts';
import { artifactsIn, pack } from './artifacts.ts';
import { actionEntry, callEntry, errorEntry, resultEntry } from './entries.ts';
import { CLOSED, unwritable } from './failures.ts';
import { Feed } from './feed.ts';
import { Keeper } from './keeper.ts';
import { Pictures } from './pictures.ts';
import { Secrecy } from './secrecy.ts';

export interface RecordOptions {
  /** With no password in it. */
  goal: string;
  /** Where the run begins. The caller goes there, and that is its first action. */
  url?: string;
  mocks?: MockRule[];
  /** What the browser was given, which is kept for replays. */
  state?: StorageState;
  replayOf?: string;
  onEntry?(entry: TestEntry): void;
}

type Unnumbered<Entry> = Entry extends unknown ? Omit<Entry, 'step'> : never;

const recorders = new WeakMap<Session, Recorder>();

export const recorderOf = (session: Session): Recorder | undefined => recorders.get(session);

const GAP = 'The link to the browser broke and came back. What happened meanwhile is missing from this run.';

/** Keeps all that happens in a session's tabs as a run, from `start` to `finish`. */
export class Recorder {
  readonly folder: RunFolder;
  readonly #context: RunContext;
  readonly #options: RecordOptions;
  readonly #began = Date.now();
  readonly #broken = new AbortController();
  readonly #secrecy = new Secrecy();
  readonly #keeper: Keeper;
  readonly #pictures: Pictures;
  readonly #feed: Feed;
  readonly #copying: Promise<unknown>[] = [];
  #steps = 0;
  #calls = 0;
  #healed?: string;
  /** Why nothing more is written. */
  #unwritable?: Failure;
  #result?: Promise<TestResult>;
  #ended = false;

  private constructor(context: RunContext, folder: RunFolder, options: RecordOptions) {
    [this.#context, this.folder, this.#options] = [context, folder, options];
    this.#keeper = new Keeper(folder, this.#secrecy, context.settings.bodyBudget * 2 ** 20);
    const append = (entry: TestEntry): Promise<void> => this.append(entry);
    this.#pictures = new Pictures({ folder, context, append, signal: this.signal, secrecy: this.#secrecy });
    this.#feed = new Feed(context, {
      acting: (params) => this.#acting(params),
      hear: (capture) => this.#hear(capture),
      closing: async () => void (await this.#end()),
      onGap: () => this.#write({ type: 'note', text: GAP }),
      onLoss: (error) => this.#broken.abort(error),
    });
    folder.onFailure = (error) => {
      this.#unwritable ??= unwritable(error, runsFolder(context.settings));
      this.#broken.abort(new TabsightError(this.#unwritable));
    };
  }

  static async start(context: RunContext, options: RecordOptions): Promise<Recorder> {
    const { session, settings } = context;
    const { goal, url, replayOf, mocks = [], state } = options;
    const folder = await RunFolder.create(settings, goal, {
      kind: 'test',
      url: url && redactUrlPasswords(url),
      replayOf,
    }).catch((error) => Promise.reject(new TabsightError(unwritable(error, runsFolder(settings)))));
    const recorder = new Recorder(context, folder, options);
    try {
      if (recorders.has(session))
        fail('invalid_argument', 'This session is being recorded already.', 'Finish that run first.');
      recorders.set(session, recorder);
      if (mocks.length) await folder.save(RUN_FILES.mocks, JSON.stringify(mocks, null, 2));
      if (state) await folder.save(RUN_FILES.state, JSON.stringify(state));
      await recorder.#feed.open(mocks);
      return recorder;
    } catch (error) {
      if (recorders.get(session) === recorder) recorders.delete(session);
      await deleteRun(settings, folder.id);
      throw recorder.#unwritable ? new TabsightError(recorder.#unwritable) : error;
    }
  }

  /** Aborted when the run cannot go on: the disk is full, the user has stopped it, or its browser or session has ended. */
  get signal(): AbortSignal {
    return this.#broken.signal;
  }

  async append(given: TestEntry): Promise<void> {
    if (this.#ended) return;
    const entry = this.#secrecy.entry(given);
    if (!this.#unwritable) await this.folder.append(entry).catch(() => {});
    if (this.#unwritable) throw new TabsightError(this.#unwritable);
    this.#options.onEntry?.(entry);
  }

  /** Gives the step its number, and an assert with no screenshot one of the page as it is now. */
  async addStep(entry: Unnumbered<ActionEntry | AssertEntry>): Promise<number> {
    const screenshot = entry.screenshot ?? (entry.type === 'assert' ? await this.#pictures.take(entry.tab) : undefined);
    const step = ++this.#steps;
    await this.append({ ...entry, screenshot, step });
    return step;
  }

  /** A replay says how it found the element of its next action, where the first selector failed. */
  markHealed(how?: string): void {
    this.#healed = how;
  }

  /** Keeps these out of the run, as if they had been typed into a password field. */
  conceal(secrets: string[]): void {
    if (!this.#secrecy.learn(secrets)) return;
    this.#keeper.maskEarlier();
    const { goal, url } = this.#options;
    void this.folder.amend({
      goal: this.#secrecy.text(goal),
      ...this.#secrecy.entry({ details: { url: url && redactUrlPasswords(url) } }).details,
    });
  }

  /** Runs a tool's call, and records it with its result or its error. */
  async call<Reply extends { text: string }>(tool: string, args: unknown, run: () => Promise<Reply>): Promise<Reply> {
    // Its asserts and its verdict have entries of their own.
    if (tool === 'record_run') return run();
    if (this.#unwritable) throw new TabsightError(this.#unwritable);
    const [call, began] = [++this.#calls, Date.now()];
    this.#write(callEntry(call, tool, args, this.#secrecy));
    try {
      const reply = await run();
      this.#write(resultEntry(call, began, this.#secrecy.text(reply.text)));
      return reply;
    } catch (error) {
      this.#healed = undefined;
      this.#write(errorEntry(call, began, error));
      throw error;
    }
  }

  /** A run that could not be carried out has an `error`, and no `finish` in its transcript. */
  finish(ending: Omit<TestVerdict, 'durationMs'>): Promise<TestResult> {
    return this.#end(ending);
  }

  /** With no ending, the run is left as interrupted. */
  #end(ending?: Omit<TestVerdict, 'durationMs'>): Promise<TestResult> {
    this.#result ??= this.#conclude(ending);
    if (!ending) this.#broken.abort(new TabsightError(CLOSED));
    return this.#result;
  }

  async #conclude(ending?: Omit<TestVerdict, 'durationMs'>): Promise<TestResult> {
    const { folder } = this;
    const { session, settings } = this.#context;
    const durationMs = Date.now() - this.#began;
    await this.#feed.close();
    await Promise.all([...this.#copying, this.#pictures.finish()]);
    await folder.written();
    recorders.delete(session);
    const verdictNow = (): TestVerdict => {
      const error = this.#unwritable ?? (this.signal.aborted ? toFailure(this.signal.reason) : undefined);
      const broken = error && { passed: false, summary: error.message, error };
      return this.#secrecy.entry({ passed: false, summary: '', ...ending, ...broken, durationMs });
    };
    const { passed, summary, error } = verdictNow();
    if (!error) await this.append({ type: 'finish', passed, summary }).catch(() => {});
    this.#ended = true;
    await folder.amend(ending ? { verdict: verdictNow() } : { interrupted: true }).catch(() => {});
    if (ending && folder.path && !this.#unwritable) await pack(settings, folder.id, this.#options.replayOf);
    return { id: folder.id, ...verdictNow(), artifacts: artifactsIn(folder.path) };
  }

  /** For what nobody waits for. A failure reaches the run through `signal`. */
  #write(entry: TestEntry): void {
    this.append(entry).catch(() => {});
  }

  #acting(params: Params<'act'>): Params<'act'> {
    const { protection, files, labels = [] } = params;
    if (protection) this.conceal(protection.values);
    if (!files) return params;
    const copies = files.map((each) => (each.length ? each.map((file) => this.#keeper.upload(file)) : undefined));
    return { ...params, labels: copies.map((copied, index) => ({ ...labels[index], files: copied })) };
  }

  #hear(capture: Capture): void {
    if (capture.is === 'secret') {
      this.conceal([capture.text]);
      this.#secrecy.beginTyping(capture.text);
    }
    if (this.#unwritable) return;
    if (capture.is === 'action') this.#act(capture.action);
    else if (capture.is === 'picture') this.#pictures.hear(capture.event);
    else if (capture.is === 'console') this.#keeper.console(capture.entry);
    else if (capture.is === 'request') this.#keeper.request(capture);
    else if (capture.is === 'viewport') void this.folder.amend({ viewport: capture.viewport });
    else if (capture.is === 'download')
      this.#copying.push(
        this.#keeper
          .download(capture, this.#feed.local)
          .then((entry) => this.append(entry))
          .catch(() => {}),
      );
  }

  #act(action: CapturedAction): void {
    const healed = this.#healed ?? action.healed;
    this.#healed = undefined;
    this.#secrecy.countAction();
    this.addStep({ ...actionEntry(action), healed }).catch(() => {});
  }
}
