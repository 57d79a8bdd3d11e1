import type { Protocol } from 'devtools-protocol';
import { whyFailed } from '../inspection/logs/recorder.ts';
import type { CdpEvent } from '../tabs/cdp.ts';
import type { Tab } from '../tabs/tab.ts';
import { type Exchange, tellExchange } from './exchanges.ts';
import { meanwhile, type Recording } from './recordings.ts';

type Headers = Protocol.Network.Headers;

/** Chrome tells some facts apart from their request, and sometimes before it. Each redirect has its own. */
interface Extras {
  sent: Headers[];
  received: Headers[];
  mocked?: boolean;
}

/** Requests that never end, such as those whose answer the page does not read, must not pile up. */
const MOST_OPEN = 1_000;

/** Follows a recording's requests from Chrome's events, and tells of each when it ends. */
export class Network {
  readonly #recording: Recording;
  readonly #open = new Map<string, Exchange>();
  readonly #extras = new Map<string, Extras>();

  constructor(recording: Recording) {
    this.#recording = recording;
  }

  hear(tab: Tab, { method, params, session }: CdpEvent): void {
    switch (method) {
      case 'Network.requestWillBeSent':
        this.#start(tab, params, session);
        break;
      case 'Network.requestWillBeSentExtraInfo':
        this.#extrasOf(params.requestId).sent.push(params.headers);
        break;
      case 'Network.responseReceivedExtraInfo':
        this.#extrasOf(params.requestId).received.push(params.headers);
        break;
      case 'Network.responseReceived':
        Object.assign(this.#open.get(params.requestId) ?? {}, { response: params.response, endSession: session });
        break;
      case 'Network.loadingFinished': {
        const { timestamp: endedAt, encodedDataLength: bytes } = params;
        this.#end(params.requestId, { endedAt, bytes, endSession: session, whole: true });
        break;
      }
      case 'Network.loadingFailed':
        this.#end(params.requestId, { endedAt: params.timestamp, error: whyFailed(params) });
        break;
      case 'Network.webSocketCreated': {
        const { requestId, url } = params;
        const request = { method: 'GET', url, headers: {} };
        this.#add({ tab, requestId, request, type: 'WebSocket', at: Date.now(), page: tab.loading.url });
        break;
      }
      case 'Network.webSocketWillSendHandshakeRequest':
        this.#extrasOf(params.requestId).sent.push(params.request.headers);
        Object.assign(this.#open.get(params.requestId) ?? {}, { startedAt: params.timestamp });
        break;
      case 'Network.webSocketHandshakeResponseReceived':
        this.#end(params.requestId, { response: params.response, endedAt: params.timestamp });
        break;
      case 'Network.webSocketFrameError':
        this.#end(params.requestId, { error: params.errorMessage, endedAt: params.timestamp });
    }
  }

  markMocked(requestId: string): void {
    this.#extrasOf(requestId).mocked = true;
  }

  /** Tells of those that have not ended. */
  flush(): void {
    for (const requestId of this.#open.keys()) this.#end(requestId, {});
  }

  #start(tab: Tab, event: Protocol.Network.RequestWillBeSentEvent, session?: string): void {
    const { requestId, request, type = 'Other', timestamp: startedAt, documentURL: frame } = event;
    const { redirectResponse: response, wallTime } = event;
    if (response) this.#end(requestId, { response, endedAt: startedAt }, true);
    if (!request.url.startsWith('http')) return;
    // The page that is being left has no part in the request for the next one.
    const page = type === 'Document' && event.frameId === tab.loading.frameId ? undefined : tab.loading.url;
    this.#add({ tab, requestId, request, type, session, page, frame, at: wallTime * 1_000, startedAt });
  }

  #add(exchange: Exchange): void {
    const [oldest = ''] = this.#open.set(exchange.requestId, exchange).keys();
    if (this.#open.size > MOST_OPEN) this.#end(oldest, {});
  }

  #extrasOf(requestId: string): Extras {
    const extras = this.#extras.get(requestId) ?? { sent: [], received: [] };
    const [oldest = ''] = this.#extras.set(requestId, extras).keys();
    if (this.#extras.size > 2 * MOST_OPEN) this.#extras.delete(oldest);
    return extras;
  }

  #end(requestId: string, ending: Partial<Exchange>, redirected = false): void {
    const exchange = this.#open.get(requestId);
    if (!exchange) return;
    const extras = this.#extrasOf(requestId);
    const onWire = { sentHeaders: extras.sent.shift(), receivedHeaders: extras.received.shift() };
    const ended = { ...exchange, ...onWire, mocked: extras.mocked, ...ending };
    extras.mocked = undefined;
    this.#open.delete(requestId);
    if (!redirected) this.#extras.delete(requestId);
    meanwhile(this.#recording, tellExchange(this.#recording, ended));
  }
}
