import type { Protocol } from 'devtools-protocol';
import { getDomain } from 'tldts';
import type { CdpEvent } from './cdp.ts';

export interface Exchange {
  method: string;
  url: string;
  /** It asks for data or a document, rather than for a script or a style sheet. */
  asks: boolean;
  sameSite: boolean;
  startedAt: number;
  /** The page has made the same request before. */
  repeats: boolean;
  /** When the last of it arrived. */
  heardAt?: number;
  ended: boolean;
  status?: number;
  error?: string;
}

/** Requests that a page may be waiting for. Beacons, streams, images and media are not among them. */
const AWAITED = new Set(['XHR', 'Fetch', 'Document', 'Script', 'Stylesheet']);
/** Chrome reports no end for a response whose body the page never reads. */
const BODY_SILENCE_MS = 80;
/** Another site's request is most often an advertisement or a tracker, and not worth a long wait. */
const FOREIGN_MS = 1_500;
const KEPT = 500;

const siteOf = (url: string): string =>
  getDomain(url, { allowPrivateDomains: true }) ?? URL.parse(url)?.hostname ?? url;

/** The same address, asked from the same place in the code. A click that fetches a poll's address differs in the latter. */
function signatureOf({ request, initiator }: Protocol.Network.RequestWillBeSentEvent): string {
  const stack = initiator.stack?.callFrames.slice(0, 6).map((frame) => `${frame.lineNumber}:${frame.columnNumber}`);
  // One endpoint may serve a poll and a save alike, so what is asked counts too, less its clocks and counters.
  const [path = '', query = ''] = request.url.split('?', 2);
  const asked = `${query} ${request.postData?.slice(0, 300) ?? ''}`.replace(/[\w.-]+/g, (word) =>
    /\d/.test(word) ? '' : word,
  );
  return `${request.method} ${path.replace(/\d{4,}/g, '')} ${asked} ${stack}`;
}

/** Tells the requests that an action started from those that the page makes by itself. */
export class Traffic {
  #exchanges = new Map<string, Exchange>();
  #idleCounts = new Map<string, number>();
  #known = new Set<string>();
  /** Set while an action or a navigation is being watched. */
  #actionCounts?: Map<string, number>;

  /** Starts afresh: only requests from now on count. */
  begin(): void {
    this.#exchanges = new Map();
    this.#actionCounts = new Map();
  }

  end(): void {
    this.#actionCounts = undefined;
  }

  forget(): void {
    this.#exchanges.clear();
  }

  get all(): Exchange[] {
    return [...this.#exchanges.values()];
  }

  /** How long nothing has been on its way; 0 while something is. No request is waited for longer than `patienceMs`. */
  quietMs(patienceMs: number): number {
    const now = Date.now();
    const lastHeard = ({ ended, heardAt, startedAt, sameSite }: Exchange): number => {
      const natural = heardAt === undefined ? now : ended ? heardAt : Math.min(now, heardAt + BODY_SILENCE_MS);
      return Math.min(natural, startedAt + (sameSite ? patienceMs : Math.min(patienceMs, FOREIGN_MS)));
    };
    return now - Math.max(0, ...this.all.map(lastHeard));
  }

  hear({ method, params, session }: CdpEvent): void {
    if (method === 'Page.frameNavigated' && !session && !params.frame.parentId) {
      this.#idleCounts.clear();
      this.#known.clear();
      this.#exchanges.clear();
    }
    if (method === 'Network.requestWillBeSent') this.#start(params);
    const exchange =
      params && 'requestId' in params && params.requestId ? this.#exchanges.get(params.requestId) : undefined;
    if (!exchange || exchange.ended) return;
    if (method === 'Network.responseReceived') {
      exchange.status = params.response.status;
      exchange.ended = params.response.mimeType === 'text/event-stream';
    } else if (method === 'Network.loadingFinished') exchange.ended = true;
    else if (method === 'Network.loadingFailed') {
      exchange.ended = true;
      if (!params.canceled) exchange.error = params.errorText || params.blockedReason;
      // What the page's own policy blocked never left, so nothing follows from it.
      if (params.blockedReason === 'csp') this.#exchanges.delete(params.requestId);
    } else if (method !== 'Network.dataReceived') return;
    exchange.heardAt = Date.now();
  }

  #start(event: Protocol.Network.RequestWillBeSentEvent): void {
    const { requestId, request, type = '', documentURL, redirectResponse } = event;
    if (redirectResponse || !AWAITED.has(type) || !request.url.startsWith('http') || request.isLinkPreload) return;
    const signature = signatureOf(event);
    const repeats = this.#known.has(signature);
    if (this.#known.add(signature).size > KEPT) this.#known.clear();
    const counts = this.#actionCounts ?? this.#idleCounts;
    if (counts.size > KEPT) counts.clear();
    counts.set(signature, (counts.get(signature) ?? 0) + 1);
    const polls = (this.#idleCounts.get(signature) ?? 0) >= 2 || (counts.get(signature) ?? 0) > 4;
    if (polls || !this.#actionCounts || this.#exchanges.size >= KEPT) return;
    const sameSite = siteOf(request.url) === siteOf(documentURL);
    const asks = type !== 'Script' && type !== 'Stylesheet';
    this.#exchanges.set(requestId, {
      method: request.method,
      url: request.url,
      asks,
      sameSite,
      repeats,
      startedAt: Date.now(),
      ended: false,
    });
  }
}
