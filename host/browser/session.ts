import { randomUUID } from 'node:crypto';
import { freemem } from 'node:os';
import { type Failure, fail, hasCode, messageOf, TabsightError } from '../../shared/failure.ts';
import { BROWSER_RUN } from '../../shared/protocol/door.ts';
import { mismatch, ownHello } from '../../shared/protocol/handshake.ts';
import type { Client, LinkEvent } from '../../shared/protocol/messages.ts';
import type { Method, Params, Results } from '../../shared/protocol/methods.ts';
import { type CallOptions, Peer } from '../../shared/protocol/peer.ts';
import type { Capture } from '../../shared/protocol/recording-methods.ts';
import { abortable, Queue } from '../../shared/waiting.ts';
import type { Settings } from '../store/setting-table.ts';
import { isCi } from '../store/surroundings.ts';
import { chooseLink, type Link, type Place } from './choose-link.ts';
import { deliver } from './deliver.ts';
import { rememberProfile } from './last-profile.ts';
import { endOwned, START_ANEW } from './owner/client.ts';
import { readStateFile } from './state-file.ts';

/** What another process needs to find a session's tabs and refs. */
export interface Whereabouts {
  id: string;
  place: Place;
  /** Tells the browser from one that is started later in the same place. */
  run: string;
  counts?: Client['counts'];
}

export interface SessionOptions {
  /** How the client is named in the popup and the log. */
  clientName: string;
  /** Launch a browser when none is connected. By default only in CI. */
  orLaunch?: boolean;
  /** The session only tests the link, so its profile is not remembered as the user's choice. */
  probing?: boolean;
  /** The session may be saved, so an owner keeps a browser that it launches. It never moves to a fresh one. */
  keepable?: boolean;
  resume?: Whereabouts;
  /** The session's id and its way to the browser, where these are settled already. */
  given?: { id: string; link(): Promise<Link> };
  onEvent?: (event: LinkEvent) => void;
}

/** A recorder's hold on a session. */
export interface Tap {
  /** Sees each batch of steps before it is sent, and may add to it. */
  acting(params: Params<'act'>): Params<'act'>;
  hear(capture: Capture): void;
  /** The link stays open until this is done. */
  closing(): Promise<void>;
}

const CLOSED: Failure = { code: 'disconnected', message: 'The session is closed.', next: 'Open a new one.' };
const RELEASE_MS = 2_000;
const IMPORT_MS = 120_000;
const ASK_MS = 30_000;

const folderOf = (place?: Place): string | undefined => (place?.kind === 'launched' ? place.folder : undefined);

/** A client's hold on a browser. It connects on first use, and again after a break, and finds its tabs as it left them. */
export class Session {
  clientName: string;
  tap?: Tap;
  readonly #id: string;
  readonly #settings: Settings;
  readonly #options: SessionOptions;
  readonly #connecting = new Queue();
  #peer?: Peer;
  /** The browser that served this session; it never moves from the user's profile to another one or to the fallback. */
  #place?: Place;
  #line?: Link['channel'];
  #run?: string;
  /** One for each record that the session is saved in. */
  readonly #drops: (() => Promise<void>)[] = [];
  #counts: Client['counts'];
  #brokeAt?: number;
  #released = false;
  readonly #closing = new AbortController();

  constructor(settings: Settings, options: SessionOptions) {
    this.clientName = options.clientName;
    // Under one name, an incognito session must not find the tabs of an ordinary one.
    const named = settings.session && `${settings.incognito ? 'incognito' : 'named'}:${settings.session}`;
    const { id = options.given?.id ?? (named || randomUUID()), place, run, counts } = options.resume ?? {};
    [this.#id, this.#place, this.#run, this.#counts] = [id, place && { ...place }, run, counts];
    this.#settings = settings;
    this.#options = options;
  }

  /** Whether the session is in a browser that Tabsight launched. */
  get launched(): boolean {
    return this.#place?.kind === 'launched';
  }

  get saved(): boolean {
    return this.#drops.length > 0;
  }

  async request<Name extends Method>(
    method: Name,
    given: Params<Name>,
    timeoutMs: number,
    options: CallOptions = {},
  ): Promise<Results[Name]> {
    const params = method === 'act' && this.tap ? this.tap.acting(given as Params<'act'>) : given;
    const connect = (): Promise<Peer> => this.#connected(options.signal);
    const peer = await connect();
    const [id, client, deadline] = [randomUUID(), this.#client, Date.now() + timeoutMs];
    const request = { type: 'request', id, client, deadline, method, params } as const;
    // A browser with no owner ends with its link, and the next one knows nothing of the request.
    const answer = this.#endsWithLink ? peer.forward(request, options) : deliver(peer, request, options, connect);
    return (await (this.#settings.tenancy?.fence.explain(answer) ?? answer)) as Results[Name];
  }

  /** Connects, and says to what. */
  async place(): Promise<Place> {
    await this.#connected();
    return { ...(this.#place as Place) };
  }

  async whereabouts(): Promise<Whereabouts> {
    const run = (await (await this.#connected()).ask(this.#client, BROWSER_RUN, {}, ASK_MS)) as string;
    this.#run = run;
    return { id: this.#id, place: await this.place(), run, counts: this.#counts };
  }

  /** The session is saved, so it no longer keeps this process alive. `drop` removes its record once it is closed. */
  keep(drop: () => Promise<void>): void {
    this.#drops.push(drop);
    this.#line?.unref?.();
  }

  /** Only disconnects from a saved session, and closes any other. */
  async leave(): Promise<void> {
    if (!this.saved) return this.close();
    if (this.tap) await this.tap.closing();
    this.#closing.abort(new TabsightError(CLOSED));
    await this.#connecting.run(async () => this.#peer?.close());
  }

  /** Gives up the tabs, unless the session is unsaved and has a name to be resumed by, and ends a launched browser. */
  async close(): Promise<void> {
    if (this.tap) await this.tap.closing();
    this.#closing.abort(new TabsightError(CLOSED));
    await this.#connecting.run(async () => {
      const givesUp = this.saved || !this.#settings.session;
      if (this.#peer && !this.launched && givesUp && !this.#released) {
        this.#released = true;
        // The host may have been replaced since the last call. A browser that has gone is not waited for.
        const peer = await this.#link(AbortSignal.abort()).catch(() => undefined);
        await peer?.ask({ session: this.#id, name: '' }, 'release', {}, RELEASE_MS).catch(() => {});
      }
      await this.#peer?.close();
      const folder = folderOf(this.#place);
      if (folder) await endOwned(folder);
      for (const drop of this.#drops.splice(0)) await drop();
    });
  }

  get #endsWithLink(): boolean {
    return this.launched && !folderOf(this.#place);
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

  #connected(signal?: AbortSignal): Promise<Peer> {
    const connecting = this.#connecting.run(() => this.#connect());
    return signal ? abortable(connecting, signal) : connecting;
  }

  async #connect(): Promise<Peer> {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    try {
      return await this.#link(signal).catch((error) => {
        // A host or an owner may die between being found and saying hello.
        const again = hasCode(error, 'disconnected') && this.#place && !this.#endsWithLink && !signal.aborted;
        return again ? this.#link(signal) : Promise.reject(error);
      });
    } catch (error) {
      if (!this.saved || !hasCode(error, 'not_connected', 'attach_failed', 'extension_missing')) throw error;
      return fail('browser_gone', `The session's browser is not there. ${messageOf(error)}`, START_ANEW);
    }
  }

  async #link(signal: AbortSignal): Promise<Peer> {
    if (this.#peer && !this.#peer.closed) return this.#peer;
    await this.#peer?.close();
    const { keepable, probing } = this.#options;
    const orLaunch = this.#options.orLaunch ?? isCi();
    const { storageState } = this.#settings;
    const fresh = !this.#place || this.#endsWithLink;
    const state = fresh && storageState && (await readStateFile(storageState));
    const choice = { orLaunch, keepable, at: this.#place, brokeAt: this.#brokeAt, signal };
    const { channel, place } = await (this.#options.given?.link() ?? chooseLink(this.#settings, choice));
    const onClose = (): void => {
      if (place.kind === 'connected') this.#brokeAt = Date.now();
    };
    const peer = new Peer(channel, { hello: ownHello(), onEvent: (event) => this.#heard(event), onClose });
    try {
      const problem = mismatch(await peer.greeted, 'installed host');
      if (problem) throw new TabsightError(problem);
      if (place.kind !== 'launched' && (this.#run || (keepable && place.kind === 'attached')))
        await this.#recognise(peer);
      if (state) await peer.ask(this.#client, 'importState', state, IMPORT_MS);
    } catch (error) {
      await peer.close();
      const folder = fresh && folderOf(place);
      if (folder) await endOwned(folder);
      throw error;
    }
    if (place.kind === 'connected' && this.#settings.profile && !this.#peer && !probing)
      await rememberProfile(this.#settings.home, place.profile);
    [this.#place, this.#peer, this.#line] = [place, peer, channel];
    if (this.saved) channel.unref?.();
    return peer;
  }

  /** A reload of the extension begins a new run too, but leaves the session its tabs. */
  async #recognise(peer: Peer): Promise<void> {
    const run = (await peer.ask(this.#client, BROWSER_RUN, {}, ASK_MS)) as string;
    if (this.#run && this.#run !== run) {
      const { tabs } = (await peer.ask(this.#client, 'tabs', { action: 'list' }, ASK_MS)) as Results['tabs'];
      if (!tabs.length)
        fail('browser_gone', "The session's browser has ended, and another runs in its place.", START_ANEW);
    }
    this.#run = run;
  }

  #heard(event: LinkEvent): void {
    if (event.name === 'identity' && this.#place?.kind === 'connected') this.#place.profile = event.identity.profile;
    if (event.name === 'counts') this.#counts = event.counts;
    if (event.name === 'captured') this.tap?.hear(event.capture);
    else this.#options.onEvent?.(event);
  }
}
