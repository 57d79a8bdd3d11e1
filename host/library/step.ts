import { fail } from '../../shared/failure.ts';
import type { ToolInput, ToolName } from '../../shared/tools/index.ts';
import { abortable } from '../../shared/waiting.ts';
import type { Data, ToolContext } from '../tools/handler.ts';
import { announce, type Diagnostics, type StepStart } from './diagnostics.ts';
import { type BrowserSession, inside, insideOf } from './handle.ts';
import { failed, type Result } from './result.ts';

export interface StepOptions {
  /** Ends the call with the error `cancelled`. */
  signal?: AbortSignal;
}

/** It can be passed to `session.request` as its options, and to a tool's handler as its context. */
export interface StepContext extends ToolContext {
  /** Runs a tool with the step's signal and model. */
  call<Name extends ToolName>(name: Name, args: ToolInput<Name>): Promise<Data<Name>>;
}

/** The function's name, or that and what else the hooks may hear. */
type About = string | Omit<StepStart, 'id'>;

const described = (about: About): Omit<StepStart, 'id'> => (typeof about === 'string' ? { name: about } : about);

/** A bare signal is the likely mistake. */
export const areOptions = (given: unknown): boolean =>
  typeof (given ?? {}) === 'object' && !(given instanceof AbortSignal);

function signalOf(options: StepOptions | undefined): AbortSignal | undefined {
  if (!areOptions(options)) {
    fail('invalid_argument', 'The options are not a plain object.', 'Write them like {signal}, or leave them out.');
  }
  const signal = options?.signal ?? undefined;
  if (signal === undefined || signal instanceof AbortSignal) return signal;
  return fail('invalid_argument', 'signal is not an AbortSignal.', "Pass an AbortController's `signal`.");
}

/**
 * A call that has no session yet, or needs none. It never rejects. `work` is waited for even once the signal has
 * aborted, so that it can clean up. Read the caller's arguments inside it, since they may be anything.
 */
export async function attempt<Value extends object>(
  about: About,
  options: (StepOptions & { diagnostics?: Diagnostics }) | undefined,
  work: (signal?: AbortSignal) => Promise<Value>,
  diagnostics: Diagnostics | undefined = options?.diagnostics,
): Promise<Result<Value>> {
  const ended = announce(diagnostics, described(about));
  let signal: AbortSignal | undefined;
  try {
    signal = signalOf(options);
    signal?.throwIfAborted();
    const value = await work(signal);
    ended();
    return { success: true, ...value };
  } catch (error) {
    // A signal's reason may be anything.
    const result = failed(signal?.aborted ? new DOMException('', 'AbortError') : error);
    ended(result.error);
    return result;
  }
}

/** A call on a session. It never rejects, and ends as soon as the signal aborts. */
export function step<Value extends object>(
  about: About,
  handle: BrowserSession,
  options: StepOptions | undefined,
  work: (context: StepContext) => Promise<Value>,
): Promise<Result<Value>> {
  const held = insideOf(handle);
  const run = (signal?: AbortSignal): Promise<Value> => {
    const { session, settings, dispatch, model } = inside(handle);
    const call: StepContext['call'] = async (name, args) =>
      (await dispatch(name, args, { signal, model })).data as never;
    const working = work({ session, settings, model, signal, call });
    return signal ? abortable(working, signal) : working;
  };
  return attempt({ ...described(about), ...(held && { session: handle.id }) }, options, run, held?.diagnostics);
}
