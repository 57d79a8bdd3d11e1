import type { AssertRequest } from '../../shared/assert-request.ts';
import { fail, hasCode, toFailure } from '../../shared/failure.ts';
import type { AssertEntry, TestResult, TestVerdict } from '../../shared/test-runs.ts';
import { callTool, type RunContext } from '../runs/context.ts';
import { Recorder, type RecordOptions } from '../runs/record/recorder.ts';
import { describeActual } from './assert-words.ts';
import { answer, parseAssert, type Question } from './asserts.ts';
import { keepPictures } from './screenshot-assert.ts';

const LEAST_KEY_CHARS = 8;

export interface TestOptions extends RecordOptions {
  /** Screenshots become the baselines, instead of being compared with them. */
  updateBaselines?: boolean;
  /** Its own first step opens `url`, as a replay's does. */
  opensItself?: boolean;
}

export type Ending = Omit<TestVerdict, 'durationMs'>;

/** The ending of a test that could not be carried out. */
export function endingOf(thrown: unknown): Ending {
  const error = toFailure(thrown);
  return { passed: false, summary: error.message, error };
}

/** A run that is being recorded, with its asserts and its verdict. Actions are tool calls made with its `context`. */
export class TestSession {
  readonly recorder: Recorder;
  /** Its signal also ends when the recording breaks or the user stops it. */
  readonly context: RunContext & { signal: AbortSignal };
  readonly #options: TestOptions;
  #firstFalse?: AssertEntry;
  #asserts = 0;
  #finishing?: Promise<TestResult>;

  private constructor(context: RunContext, recorder: Recorder, options: TestOptions) {
    const signal = AbortSignal.any([recorder.signal, context.signal ?? []].flat());
    [this.context, this.recorder, this.#options] = [{ ...context, signal }, recorder, options];
  }

  /** Starts the recording, and opens nothing. */
  static async begin(context: RunContext, options: TestOptions): Promise<TestSession> {
    const recorder = await Recorder.start(context, options);
    // A model's server may quote the key in an error. A local one takes any short word, which is no secret.
    const { llmApiKey: key = '' } = context.settings;
    if (key.length >= LEAST_KEY_CHARS) recorder.conceal([key]);
    return new TestSession(context, recorder, options);
  }

  /** Starts the recording and opens `url`. If that fails, the run ends with the error, which is thrown. */
  static async start(context: RunContext, options: TestOptions): Promise<TestSession> {
    const test = await TestSession.begin(context, options);
    try {
      await test.open();
      return test;
    } catch (error) {
      await test.finish(endingOf(error));
      throw error;
    }
  }

  get id(): string {
    return this.recorder.folder.id;
  }

  /** How many asserts have been recorded. */
  get asserts(): number {
    return this.#asserts;
  }

  /** An error page stays open, and may be the very thing to test. */
  async open(): Promise<void> {
    const { url, opensItself } = this.#options;
    if (url === undefined || opensItself) return;
    await callTool(this.context, 'browser_navigate', { url, observe: false }).catch((error) =>
      hasCode(error, 'http_error') ? undefined : Promise.reject(error),
    );
  }

  /** Judges as `assert` does, and records nothing. */
  async check(request: AssertRequest): Promise<Omit<AssertEntry, 'step'>> {
    const { pictures: _pictures, note: _note, ...entry } = await answer(this.context, parseAssert(request));
    return entry;
  }

  /** Waits for the condition, and records whether it held. It throws, and records nothing, if it cannot be judged. */
  async assert(request: AssertRequest): Promise<AssertEntry> {
    return this.put(parseAssert(request));
  }

  /** The same for a question that needs no checking. */
  async put(question: Question): Promise<AssertEntry> {
    if (this.#finishing) fail('invalid_argument', `The run ${this.id} has finished.`, 'Start another.');
    const { recorder } = this;
    const { pictures, note, ...judged } = await answer(this.context, question, this.#options.updateBaselines);
    const unnumbered = { ...judged, ...(pictures && (await keepPictures(recorder.folder, pictures))) };
    const entry = { ...unnumbered, step: await recorder.addStep(unnumbered) };
    if (note) await recorder.append({ type: 'note', text: note });
    this.#asserts++;
    if (!entry.passed) this.#firstFalse ??= entry;
    return entry;
  }

  /** A run with a false assert fails, whatever is claimed. Finishing again gives the first result. */
  finish(ending: Ending): Promise<TestResult> {
    const wrong = this.#firstFalse;
    const overruled = wrong && ending.passed && { passed: false, summary: describeFalse(wrong) };
    this.#finishing ??= this.recorder.finish({ ...ending, ...overruled });
    return this.#finishing;
  }
}

const describeFalse = (entry: AssertEntry): string =>
  `Step ${entry.step} is false: ${entry.what}; ${describeActual(entry)}.`;

/** Opens `url`, does `work`, and finishes the run however that ends. */
export async function carryOut(
  context: RunContext,
  options: TestOptions,
  work: (test: TestSession) => Promise<Ending>,
): Promise<TestResult> {
  const test = await TestSession.begin(context, options);
  const { signal } = test.context;
  const ending = await test
    .open()
    .then(() => work(test))
    .catch(endingOf);
  // What broke the run says more than the cancelled call that followed from it.
  return test.finish(signal.aborted ? { ...ending, ...endingOf(signal.reason) } : ending);
}
