import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { type Failure, TabsightError } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { abortable, within } from '../../../shared/waiting.ts';
import type { Fence } from '../../browser/fence.ts';
import { Session } from '../../browser/session.ts';
import { REMOVAL } from '../../store/files.ts';
import type { Settings } from '../../store/setting-table.ts';
import { createDispatcher, type Dispatch } from '../../tools/dispatcher.ts';
import { closePreview } from '../../tools/preview.ts';
import type { Jobs } from '../jobs.ts';
import { createMcpServer, type ServerOptions } from '../server.ts';
import { confine, withoutScratchFolders, withoutWhatIsOff } from './confinement.ts';

/** How long cancelled work may take to let go of its files and browsers. */
const SETTLE_MS = 3_000;

const ENDED: Failure = { code: 'cancelled', message: 'The session was ended.', next: 'Open a new one.' };

export const SHUTTING_DOWN: Failure = {
  code: 'shutting_down',
  message: 'The service is shutting down.',
  next: 'Open a new session once it is back.',
};

/** One MCP session, with all that is its own: settings, browser, folder and jobs. */
export class Tenant {
  readonly id: string = randomUUID();
  readonly #settings: Settings;
  readonly #fence: Fence;
  readonly #session: Session;
  readonly #transport: StreamableHTTPServerTransport;
  readonly #connected: Promise<void>;
  readonly #jobs?: Jobs;
  readonly #work = new Set<Promise<unknown>>();
  readonly #stop = new AbortController();
  readonly #idle: NodeJS.Timeout;
  readonly #onGone: () => void;
  #draining = false;
  #ending?: Promise<void>;

  constructor(given: Settings, folder: string, options: ServerOptions, onGone: () => void) {
    const { settings, fence } = confine(given, folder);
    [this.#settings, this.#fence, this.#onGone] = [settings, fence, onGone];
    this.#session = new Session(settings, { clientName: 'MCP client', orLaunch: false });
    this.#transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => this.id,
      onsessionclosed: () => this.end(),
      maxRequestBodySize: LIMITS.requestBytes,
    });
    const dispatch = this.#watched(createDispatcher(this.#session, settings, options.tools));
    const { server, jobs } = createMcpServer(this.#session, settings, dispatch, {
      ...options,
      shown: (tools) => withoutWhatIsOff(tools, settings),
      worded: settings.allowFiles ? undefined : withoutScratchFolders,
    });
    this.#jobs = jobs;
    this.#connected = server.connect(this.#transport);
    // Work that ends starts the timer again.
    this.#idle = setTimeout(() => this.#work.size || this.end(), settings.idleTimeout);
  }

  get isOpen(): boolean {
    return !this.#ending;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // A client opens its GET stream again by itself, so that is no sign of use.
    if (request.method === 'POST') this.#idle.refresh();
    try {
      await this.#connected;
      await this.#transport.handleRequest(request, response);
    } finally {
      if (!this.#transport.sessionId) await this.end();
    }
  }

  /** Takes no more calls, but for those that wait for a job, and ends once the client has all outcomes or `patience` ends. */
  async drain(patience: Promise<unknown>): Promise<void> {
    this.#draining = true;
    const done = Promise.allSettled(this.#work).then(() => this.#jobs?.collected());
    await Promise.race([abortable(done, this.#stop.signal).catch(() => {}), patience]);
    await this.end(SHUTTING_DOWN);
  }

  end(reason: Failure = ENDED): Promise<void> {
    this.#ending ??= this.#clearOut(reason).catch(console.error).finally(this.#onGone);
    return this.#ending;
  }

  #watched(dispatch: Dispatch): Dispatch {
    return async (name, args, call) => {
      if (this.#draining) throw new TabsightError(SHUTTING_DOWN);
      this.#stop.signal.throwIfAborted();
      const signal = AbortSignal.any([this.#stop.signal, call?.signal ?? []].flat());
      const work = dispatch(name, args, { ...call, signal });
      const done = (): void => {
        this.#work.delete(work);
        if (this.isOpen) this.#idle.refresh();
      };
      this.#work.add(work);
      work.then(done, done);
      return abortable(work, signal);
    };
  }

  async #clearOut(reason: Failure): Promise<void> {
    clearTimeout(this.#idle);
    this.#stop.abort(new TabsightError(reason));
    // The last replies go out before their streams close.
    await nextTurn();
    await this.#transport.close();
    const settled = Promise.allSettled(this.#work);
    await Promise.allSettled([this.#session.close(), closePreview(this.#session), within(SETTLE_MS, settled)]);
    const remove = (): Promise<unknown> => Promise.all([this.#fence.close(), rm(this.#settings.home, REMOVAL)]);
    // Work that is slow to stop may write once more.
    if (this.#work.size) settled.then(remove).catch(console.error);
    await remove();
  }
}
