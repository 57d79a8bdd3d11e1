import { hasCode } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { CallOptions } from '../../../shared/protocol/peer.ts';
import { suspend } from './suspension.ts';

export type Caller = Required<CallOptions>;

/** Until then the session's other calls stand still too, so it is shorter than the client's patience. */
const ORPHAN_MS = LIMITS.reconnectMs / 2;

/** The one run of a request. It outlives a broken link, and goes on for the caller that comes back with its id. */
export class Attempt {
  readonly result: Promise<unknown>;
  /** Its caller did not come back in time, so it was ended part of the way. */
  abandoned = false;
  readonly #session: string;
  readonly #controller = new AbortController();
  #caller: Caller;
  #running = true;
  #endSuspension = (): void => {};

  constructor(session: string, caller: Caller, run: (caller: Caller) => Promise<unknown>) {
    this.#session = session;
    this.#caller = caller;
    this.#heed(caller);
    const onProgress: Caller['onProgress'] = (text, holdMs) => this.#caller.onProgress(text, holdMs);
    this.result = run({ signal: this.#controller.signal, onProgress }).finally(() => {
      this.#running = false;
      this.#endSuspension();
    });
  }

  rejoin(caller: Caller): Promise<unknown> {
    this.#caller = caller;
    this.#endSuspension();
    this.#heed(caller);
    return this.result;
  }

  #heed(caller: Caller): void {
    const { signal } = caller;
    const lose = (): void => {
      if (!this.#running || caller !== this.#caller) return;
      if (hasCode(signal.reason, 'disconnected')) this.#awaitCaller(signal.reason);
      else this.#controller.abort(signal.reason);
    };
    if (signal.aborted) lose();
    else signal.addEventListener('abort', lose);
  }

  #awaitCaller(reason: unknown): void {
    const resume = suspend(this.#session);
    const timer = setTimeout(() => {
      this.abandoned = true;
      this.#controller.abort(reason);
      resume();
    }, ORPHAN_MS);
    this.#endSuspension = (): void => {
      clearTimeout(timer);
      resume();
    };
  }
}
