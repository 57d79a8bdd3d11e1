import { randomUUID } from 'node:crypto';
import { fail, TabsightError } from '../../shared/failure.ts';
import { mismatch, ownHello } from '../../shared/protocol/handshake.ts';
import type { Client, LinkEvent } from '../../shared/protocol/messages.ts';
import type { Method, Params, Results } from '../../shared/protocol/methods.ts';
import { type CallOptions, Peer } from '../../shared/protocol/peer.ts';
import { abortable, Queue } from '../../shared/waiting.ts';
import type { Settings } from '../store/setting-table.ts';
import { chooseLink } from './choose-link.ts';
import { readStateFile } from './state-file.ts';

export interface SessionOptions {
  /** How the client is named in the popup and the log. */
  clientName: string;
  /** Launch a browser when none is connected. Always so when `CI` is true. */
  orLaunch?: boolean;
  onEvent?: (event: LinkEvent) => void;
}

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
  /** The user's profile that served this session; it never moves to another one or to the fallback. */
  #profile?: string;
  #counts: Client['counts'];
  #closed = false;

  constructor(settings: Settings, options: SessionOptions) {
    this.clientName = options.clientName;
    // Under one name, an incognito session must not find the tabs of an ordinary one.
    this.#id = settings.session ? `${settings.incognito ? 'incognito' : 'named'}:${settings.session}` : randomUUID();
    this.#settings = settings;
    this.#options = options;
  }

  /** Whether the session is in a browser that Tabsight launched. */
  get launched(): boolean {
    return this.#peer !== undefined && this.#profile === undefined;
  }

  async request<Name extends Method>(
    method: Name,
    params: Params<Name>,
    timeoutMs: number,
    options: CallOptions = {},
  ): Promise<Results[Name]> {
    const connecting = this.#connecting.run(() => this.#connect());
    const peer = await (options.signal ? abortable(connecting, options.signal) : connecting);
    return (await peer.ask(this.#client, method, params, timeoutMs, options)) as Results[Name];
  }

  /** Gives up the tabs, unless the session has a name by which it can be resumed, and ends a launched browser. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#connecting.run(async () => {
      if (this.#profile !== undefined && !this.#settings.session) {
        await this.#peer?.ask({ session: this.#id, name: '' }, 'release', {}, RELEASE_MS).catch(() => {});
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
    };
  }

  async #connect(): Promise<Peer> {
    if (this.#closed) fail('disconnected', 'The session is closed.', 'Open a new one.');
    if (this.#peer && !this.#peer.closed) return this.#peer;
    await this.#peer?.close();
    const orLaunch = Boolean(this.#options.orLaunch) || /^(true|1)$/i.test(process.env.CI ?? '');
    const { storageState } = this.#settings;
    const state = storageState && (await readStateFile(storageState));
    const link = await chooseLink({ ...this.#settings, profile: this.#profile ?? this.#settings.profile }, orLaunch);
    const peer = new Peer(link.channel, { hello: ownHello(), onEvent: (event) => this.#heard(event) });
    try {
      const problem = mismatch(await peer.greeted, 'installed host');
      if (problem) throw new TabsightError(problem);
      if (state) await peer.ask(this.#client, 'importState', state, IMPORT_MS);
    } catch (error) {
      await peer.close();
      throw error;
    }
    this.#profile = link.profile;
    this.#peer = peer;
    return peer;
  }

  #heard(event: LinkEvent): void {
    if (event.name === 'identity' && this.#profile !== undefined) this.#profile = event.identity.profile;
    if (event.name === 'counts') this.#counts = event.counts;
    this.#options.onEvent?.(event);
  }
}
