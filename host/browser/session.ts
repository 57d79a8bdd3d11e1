import { randomUUID } from 'node:crypto';
import { freemem } from 'node:os';
import { type Failure, hasCode, TabsightError } from '../../shared/failure.ts';
import { mismatch, ownHello } from '../../shared/protocol/handshake.ts';
import type { Client, LinkEvent } from '../../shared/protocol/messages.ts';
import type { Method, Params, Results } from '../../shared/protocol/methods.ts';
import { type CallOptions, Peer } from '../../shared/protocol/peer.ts';
import { abortable, Queue } from '../../shared/waiting.ts';
import type { Settings } from '../store/setting-table.ts';
import { chooseLink, type Place } from './choose-link.ts';
import { deliver } from './deliver.ts';
import { rememberProfile } from './last-profile.ts';
import { readStateFile } from './state-file.ts';

export interface SessionOptions {
  /** How the client is named in the popup and the log. */
  clientName: string;
  /** Launch a browser when none is connected. Always so when `CI` is true. */
  orLaunch?: boolean;
  /** The session only tests the link, so its profile is not remembered as the user's choice. */
  probing?: boolean;
  onEvent?: (event: LinkEvent) => void;
}

const CLOSED: Failure = { code: 'disconnected', message: 'The session is closed.', next: 'Open a new one.' };
const RELEASE_MS = 2_000;
const IMPORT_MS = 120_000;

/** A client's hold on a browser. It connects on first use, and again after a break, and finds its tabs as it left them. */
export class Session {
  clientName: string;
  readonly #id: string;
  readonly #settings: Settings;
  readonly #options: SessionOptions;
  readonly #connecting = new Queue();
  #peer?: Peer;
  /** The browser that served this session; it never moves from the user's profile to another one or to the fallback. */
  #place?: Place;
  #counts: Client['counts'];
  #brokeAt?: number;
  #released = false;
  readonly #closing = new AbortController();

  constructor(settings: Settings, options: SessionOptions) {
    this.clientName = options.clientName;
    // Under one name, an incognito session must not find the tabs of an ordinary one.
    this.#id = settings.session ? `${settings.incognito ? 'incognito' : 'named'}:${settings.session}` : randomUUID();
    this.#settings = settings;
    this.#options = options;
  }

  /** Whether the session is in a browser that Tabsight launched. */
  get launched(): boolean {
    return this.#place?.kind === 'launched';
  }

  async request<Name extends Method>(
    method: Name,
    params: Params<Name>,
    timeoutMs: number,
    options: CallOptions = {},
  ): Promise<Results[Name]> {
    const connect = (): Promise<Peer> => {
      const connecting = this.#connecting.run(() => this.#connect());
      return options.signal ? abortable(connecting, options.signal) : connecting;
    };
    const peer = await connect();
    const [id, client, deadline] = [randomUUID(), this.#client, Date.now() + timeoutMs];
    const request = { type: 'request', id, client, deadline, method, params } as const;
    // A launched browser ends with its link, and the next one knows nothing of the request.
    const answer = this.launched ? peer.forward(request, options) : deliver(peer, request, options, connect);
    return (await answer) as Results[Name];
  }

  /** Gives up the tabs, unless the session has a name by which it can be resumed, and ends a launched browser. */
  async close(): Promise<void> {
    this.#closing.abort(new TabsightError(CLOSED));
    await this.#connecting.run(async () => {
      if (this.#place && !this.launched && !this.#settings.session && !this.#released) {
        this.#released = true;
        // The host may have been replaced since the last call. A browser that has gone is not waited for.
        const peer = await this.#link(AbortSignal.abort()).catch(() => undefined);
        await peer?.ask({ session: this.#id, name: '' }, 'release', {}, RELEASE_MS).catch(() => {});
      }
      await this.#peer?.close();
    });
  }

  get #client(): Client {
    return {
      session: this.#id,
      name: this.clientName.slice(0, 100),
      incognito: this.#settings.incognito,
      counts: this.#counts,
      sites: { allow: this.#settings.onlySites, deny: this.#settings.denySites },
      memory: { floor: this.#settings.minMemory * 2 ** 20, available: freemem() },
    };
  }

  async #connect(): Promise<Peer> {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    return this.#link(signal).catch((error) => {
      // A host may die between being found and saying hello.
      const again = hasCode(error, 'disconnected') && this.#place?.kind === 'connected' && !signal.aborted;
      return again ? this.#link(signal) : Promise.reject(error);
    });
  }

  async #link(signal: AbortSignal): Promise<Peer> {
    if (this.#peer && !this.#peer.closed) return this.#peer;
    await this.#peer?.close();
    const orLaunch = Boolean(this.#options.orLaunch) || /^(true|1)$/i.test(process.env.CI ?? '');
    const { storageState } = this.#settings;
    const state = storageState && this.#place?.kind !== 'attached' && (await readStateFile(storageState));
    const profile = this.#place?.kind === 'connected' ? this.#place.profile : this.#settings.profile;
    const link = await chooseLink({ ...this.#settings, profile }, { orLaunch, brokeAt: this.#brokeAt, signal });
    const onClose = (): void => {
      if (link.place.kind === 'connected') this.#brokeAt = Date.now();
    };
    const peer = new Peer(link.channel, { hello: ownHello(), onEvent: (event) => this.#heard(event), onClose });
    try {
      const problem = mismatch(await peer.greeted, 'installed host');
      if (problem) throw new TabsightError(problem);
      if (state) await peer.ask(this.#client, 'importState', state, IMPORT_MS);
    } catch (error) {
      await peer.close();
      throw error;
    }
    if (link.place.kind === 'connected' && this.#settings.profile && !this.#peer && !this.#options.probing)
      await rememberProfile(this.#settings.home, link.place.profile);
    this.#place = link.place;
    this.#peer = peer;
    return peer;
  }

  #heard(event: LinkEvent): void {
    if (event.name === 'identity' && this.#place?.kind === 'connected') this.#place.profile = event.identity.profile;
    if (event.name === 'counts') this.#counts = event.counts;
    this.#options.onEvent?.(event);
  }
}
