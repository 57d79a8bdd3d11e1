import { randomUUID } from 'node:crypto';
import { fail, hasCode } from '../../../shared/failure.ts';
import type { MockRule } from '../../../shared/test-runs.ts';
import { abortable, LONGEST_WAIT_MS } from '../../../shared/waiting.ts';
import type { Tap } from '../../browser/session.ts';
import type { RunContext } from '../context.ts';

export interface Listener extends Tap {
  /** The link broke, and the recording has been taken up again. */
  onGap(): void;
  /** The recording has ended by itself, or its end could not be had. */
  onLoss(error: unknown): void;
}

const FLUSH_MS = 30_000;

/** The extension's side of a recording. It lasts as long as one request, which is sent again after a break of the link. */
export class Feed {
  /** Whether the paths that the browser names are this machine's. */
  local = false;
  readonly #context: RunContext;
  readonly #listener: Listener;
  readonly #leaving = new AbortController();
  #linked = true;
  #closing = false;

  constructor(context: RunContext, listener: Listener) {
    [this.#context, this.#listener] = [context, listener];
  }

  /** Resolves once the extension is recording. */
  async open(mocks: MockRule[]): Promise<void> {
    const { session, settings, signal = new AbortController().signal } = this.#context;
    const listener = this.#listener;
    const place = await abortable(session.place(), signal);
    this.local = place.kind !== 'attached';
    const params = {
      id: randomUUID(),
      bodies: settings.recordBodies,
      bodyBytes: settings.bodyBudget * 2 ** 20,
      credentials: settings.recordCredentials,
      mocks,
      secrets: [] as string[],
    };
    const beginning = new Promise<void>((resolve, reject) => {
      let begun = false;
      const hear: Tap['hear'] = (capture) => {
        if (capture.is === 'secret') params.secrets.push(capture.text);
        if (capture.is !== 'begun') return listener.hear(capture);
        if (begun) listener.onGap();
        begun = true;
        resolve();
      };
      session.tap = { ...listener, hear };
      session
        .request('record', params, LONGEST_WAIT_MS, { signal: this.#leaving.signal })
        .then(() =>
          fail('cancelled', 'Another client began to record this session.', 'Give each client its own --session.'),
        )
        .catch((error) => {
          this.#linked = hasCode(error, 'stopped');
          if (!begun) reject(error);
          else if (!this.#closing) listener.onLoss(error);
        });
    });
    await abortable(beginning, signal).catch((error) => {
      this.#leave();
      throw error;
    });
  }

  /** Waits for the last captures. A browser that has gone is not asked, since that could launch another. */
  async close(): Promise<void> {
    this.#closing = true;
    // A slow end costs only the last captures, and is no reason to fail the run.
    const unlessSlow = (error: unknown): unknown => hasCode(error, 'timeout') || this.#listener.onLoss(error);
    if (this.#linked) await this.#context.session.request('endRecording', {}, FLUSH_MS).catch(unlessSlow);
    this.#leave();
  }

  #leave(): void {
    this.#leaving.abort();
    this.#context.session.tap = undefined;
  }
}
