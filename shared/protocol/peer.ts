import { type Failure, fail, TabsightError, toFailure } from '../failure.ts';
import { abortable } from '../waiting.ts';
import {
  type Channel,
  type Client,
  type Hello,
  type LinkEvent,
  type Message,
  message,
  type Request,
} from './messages.ts';

export interface CallOptions {
  signal?: AbortSignal;
  /** With `holdMs`, the request is waiting for the user, and its deadline moves on by that much. */
  onProgress?: (text: string, holdMs?: number) => void;
}

export interface PeerOptions {
  hello: Hello;
  /** Answers the other end. The signal aborts on cancellation, at the deadline, and when the channel closes. */
  onRequest?: (request: Request, options: Required<CallOptions>) => Promise<unknown>;
  onEvent?: (event: LinkEvent) => void;
  onClose?: () => void;
  /** The last step before anything is sent. */
  outgoing?: (message: Message) => Message;
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress(text: string, holdMs?: number): void;
}

/** The answering end knows what it was waiting for, so it gets this long past the deadline to say so. */
const GRACE_MS = 2_000;

export const DISCONNECTED: Failure = {
  code: 'disconnected',
  message: 'The link to the browser broke, so the call may or may not have been carried out.',
  next: 'Observe the page before you repeat an action; `tabsight doctor` tests the link.',
};

const TIMED_OUT: Failure = {
  code: 'timeout',
  message: 'The browser did not finish in time.',
  next: 'Observe the page to see where it stands; if it is frozen, navigate to "reload".',
};

/** A timer for a deadline that can be put off. */
function alarmAt(deadline: number, ring: () => void): { putOff(ms?: number): void; clear(): void } {
  let timer = setTimeout(ring, deadline - Date.now());
  let due = deadline;
  const clear = (): void => clearTimeout(timer);
  const putOff = (ms = 0): void => {
    clear();
    due += ms;
    timer = setTimeout(ring, due - Date.now());
  };
  return { putOff, clear };
}

/** One end of a link. Both ends are alike: each can ask, answer, cancel and send events. */
export class Peer {
  /** The other end's hello. Rejects if the channel closes first. */
  readonly greeted: Promise<Hello>;
  readonly #channel: Channel;
  readonly #options: PeerOptions;
  readonly #asked = new Map<string, Pending>();
  readonly #answering = new Map<string, AbortController>();
  #closed = false;

  constructor(channel: Channel, options: PeerOptions) {
    this.#channel = channel;
    this.#options = options;
    this.greeted = new Promise((resolve, reject) => {
      channel.listen(
        (data) => this.#receive(data, resolve),
        () => {
          reject(new TabsightError(DISCONNECTED));
          this.#end();
        },
      );
    });
    this.greeted.catch(() => {});
    this.#send(options.hello);
  }

  get closed(): boolean {
    return this.#closed;
  }

  ask(client: Client, method: string, params: unknown, timeoutMs: number, options?: CallOptions): Promise<unknown> {
    const deadline = Date.now() + timeoutMs;
    return this.forward({ type: 'request', id: crypto.randomUUID(), client, deadline, method, params }, options);
  }

  /** Sends a request as it is, keeping its id, client and deadline. */
  async forward(request: Request, { signal, onProgress }: CallOptions = {}): Promise<unknown> {
    signal?.throwIfAborted();
    if (this.#closed) throw new TabsightError(DISCONNECTED);
    const { id } = request;
    let alarm: ReturnType<typeof alarmAt> | undefined;
    const hear = (text: string, holdMs?: number): void => {
      if (holdMs) alarm?.putOff(holdMs);
      onProgress?.(text, holdMs);
    };
    const answer = new Promise((resolve, reject) => {
      this.#asked.set(id, { resolve, reject, onProgress: hear });
      alarm = alarmAt(request.deadline + GRACE_MS, () => reject(new TabsightError(TIMED_OUT)));
      this.#send(request);
    });
    try {
      return await (signal ? abortable(answer, signal) : answer);
    } finally {
      alarm?.clear();
      const unanswered = this.#asked.delete(id);
      if (unanswered) this.#send({ type: 'cancel', id });
    }
  }

  emit(event: LinkEvent): void {
    this.#send(event);
  }

  async close(): Promise<void> {
    this.#end();
    await this.#channel.close();
  }

  #send(outgoing: Message): void {
    if (!this.#closed) this.#channel.send(this.#options.outgoing?.(outgoing) ?? outgoing);
  }

  #receive(data: unknown, greet: (hello: Hello) => void): void {
    // What does not parse is dropped: it may be an event of a later release.
    const incoming = message.safeParse(data).data;
    if (incoming?.type === 'hello') greet(incoming);
    else if (incoming?.type === 'request') void this.#answer(incoming);
    else if (incoming?.type === 'cancel') this.#answering.get(incoming.id)?.abort();
    else if (incoming?.type === 'reply') {
      const pending = this.#asked.get(incoming.id);
      this.#asked.delete(incoming.id);
      if (incoming.error) pending?.reject(new TabsightError(incoming.error));
      else pending?.resolve(incoming.result);
    } else if (incoming?.name === 'progress')
      this.#asked.get(incoming.request)?.onProgress(incoming.text, incoming.holdMs);
    else if (incoming) this.#options.onEvent?.(incoming);
  }

  async #answer(request: Request): Promise<void> {
    const { id } = request;
    const controller = new AbortController();
    const alarm = alarmAt(request.deadline, () => controller.abort(new TabsightError(TIMED_OUT)));
    const onProgress = (text: string, holdMs?: number): void => {
      if (holdMs && this.#answering.has(id)) alarm.putOff(holdMs);
      this.emit({ type: 'event', name: 'progress', request: id, text, holdMs });
    };
    this.#answering.set(id, controller);
    try {
      const answer =
        this.#options.onRequest ?? fail('unknown_tool', 'This end answers no requests.', 'Update Tabsight.');
      this.#send({ type: 'reply', id, result: await answer(request, { signal: controller.signal, onProgress }) });
    } catch (error) {
      this.#send({ type: 'reply', id, error: toFailure(error) });
    } finally {
      alarm.clear();
      this.#answering.delete(id);
    }
  }

  #end(): void {
    if (this.#closed) return;
    this.#closed = true;
    for (const pending of this.#asked.values()) pending.reject(new TabsightError(DISCONNECTED));
    for (const controller of this.#answering.values()) controller.abort(new TabsightError(DISCONNECTED));
    this.#options.onClose?.();
  }
}
