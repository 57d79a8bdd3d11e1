import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Protocol } from 'devtools-protocol';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { TabsightError } from '../../shared/failure.ts';
import { DISCONNECTED } from '../../shared/protocol/peer.ts';
import { tryJson } from '../../shared/text.ts';

type Commands = ProtocolMapping.Commands;

/** Carries the texts of the DevTools protocol. */
export interface Wire {
  send(text: string): void;
  listen(onText: (text: string) => void, onClose: () => void): void;
}

interface Incoming {
  id?: number;
  sessionId?: string;
  result?: unknown;
  error?: { message: string };
  method?: string;
  params?: { sessionId?: string };
}

/** A pipe that a killed owner was reading starts in the middle of a message. */
const parsed = (text: string): Incoming => tryJson(text) ?? {};

/**
 * A DevTools session with a browser or one of its targets. It attaches to nothing unasked, so no dialog is answered
 * and no focus faked. It emits the protocol's events, and `close`.
 */
export class Cdp extends EventEmitter {
  closed = false;
  readonly #wire: Wire;
  readonly #waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  /** Not from zero, since such a pipe may also hold answers to that owner. */
  #lastId = randomInt(2 ** 30);

  constructor(wire: Wire) {
    super();
    this.setMaxListeners(0);
    this.#wire = wire;
    wire.listen(
      (text) => this.#hear(parsed(text)),
      () => this.#end(),
    );
  }

  send<Name extends keyof Commands>(
    method: Name,
    params?: Commands[Name]['paramsType'][0],
  ): Promise<Commands[Name]['returnType']> {
    if (this.closed) return Promise.reject(new TabsightError(DISCONNECTED));
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastId, { resolve: resolve as (result: unknown) => void, reject });
      this.#wire.send(JSON.stringify({ id: this.#lastId, method, params }));
    });
  }

  /** The value of an expression in this target, or undefined if it throws. */
  async evaluate(expression: string, awaitPromise = false): Promise<unknown> {
    return (await this.send('Runtime.evaluate', { expression, awaitPromise })).result.value;
  }

  /** A session with a target. `detach` ends it. */
  async attach(targetId: string): Promise<Cdp & { detach(): Promise<unknown> }> {
    const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
    const target = new Cdp({
      send: (text) => this.#wire.send(`{"sessionId":${JSON.stringify(sessionId)},${text.slice(1)}`),
      listen() {},
    });
    const hear = (message: Incoming): void => target.#hear({ ...message, sessionId: undefined });
    const end = (): void => target.#end();
    const detached = (event: Protocol.Target.DetachedFromTargetEvent): unknown =>
      event.sessionId === sessionId && end();
    this.on(sessionId, hear).on('close', end).on('Target.detachedFromTarget', detached);
    target.once('close', () => this.off(sessionId, hear).off('close', end).off('Target.detachedFromTarget', detached));
    if (this.closed) end();
    const detach = (): Promise<unknown> => this.send('Target.detachFromTarget', { sessionId }).catch(() => {});
    return Object.assign(target, { detach });
  }

  #hear(message: Incoming): void {
    const { id = 0, sessionId, result, error, method, params } = message;
    if (sessionId) return void this.emit(sessionId, message);
    if (method) return void this.emit(method, params);
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) waiting?.reject(new Error(error.message));
    else waiting?.resolve(result);
  }

  #end(): void {
    if (this.closed) return;
    this.closed = true;
    for (const { reject } of this.#waiting.values()) reject(new TabsightError(DISCONNECTED));
    this.emit('close');
  }
}
