import type { Protocol } from 'devtools-protocol';
import { LIMITS } from '../../../../shared/limits.ts';
import type { CdpEvent } from '../../tabs/cdp.ts';
import { type ConsoleEntry, consoleEntryOf } from './console.ts';

export interface RequestEntry {
  id: number;
  requestId: string;
  /** Where it was made and where it ended, which differ for the document of a frame that gets its own process. */
  session?: string;
  endSession?: string;
  type: string;
  request: Pick<Protocol.Network.Request, 'method' | 'url' | 'headers' | 'hasPostData' | 'postData'>;
  response?: Pick<Protocol.Network.Response, 'status' | 'headers'> & { mimeType?: string };
  frame?: string;
  /** Seconds, on the browser's own clock. */
  startedAt?: number;
  endedAt?: number;
  bytes?: number;
  error?: string;
  redirected?: boolean;
}

export type MessageEntry = ConsoleEntry & { id: number };

/** A longer request body is left with Chrome, which gives it on request. */
const KEPT_BODY_CHARS = 10_000;

export const whyFailed = (event: Protocol.Network.LoadingFailedEvent): string =>
  event.canceled ? 'cancelled' : (event.corsErrorStatus?.corsError ?? event.blockedReason ?? event.errorText);

/** Keeps a tab's latest requests and messages. It hears every event, so redacting and writing are left to the reader. */
export class Recorder {
  readonly requests: RequestEntry[] = [];
  readonly messages: MessageEntry[] = [];
  /** Requests and messages share one count. */
  last = 0;
  /** The last ids before the present page. Undefined if that page began before the recording did. */
  before?: { request: number; message: number };
  /** The id of the latest entry that made way for a newer one. */
  dropped = 0;
  readonly #open = new Map<string, RequestEntry>();
  #mainFrame?: string;

  hear(event: CdpEvent): void {
    const { method, params, session } = event;
    switch (method) {
      case 'Network.requestWillBeSent':
        this.#start(params, session);
        break;
      case 'Network.responseReceived':
      case 'Network.webSocketHandshakeResponseReceived':
        this.#update(params.requestId, { response: params.response, endSession: session });
        break;
      case 'Network.loadingFinished':
        this.#update(params.requestId, {
          endedAt: params.timestamp,
          bytes: params.encodedDataLength,
          endSession: session,
        });
        break;
      case 'Network.loadingFailed':
        this.#update(params.requestId, { endedAt: params.timestamp, error: whyFailed(params) });
        break;
      case 'Network.webSocketCreated': {
        const request = { method: 'GET', url: params.url, headers: {} };
        this.#add({ id: ++this.last, requestId: params.requestId, session, type: 'WebSocket', request });
        break;
      }
      case 'Network.webSocketFrameError':
        this.#update(params.requestId, { error: params.errorMessage });
        break;
      case 'Page.frameNavigated':
        if (!session && !params.frame.parentId) this.#turnPage(params.frame);
        break;
      default: {
        const message = consoleEntryOf(event);
        if (message) this.#keep(this.messages, { id: ++this.last, ...message });
      }
    }
  }

  #start(event: Protocol.Network.RequestWillBeSentEvent, session?: string): void {
    const { requestId, request: sent, type = 'Other', timestamp, redirectResponse: response } = event;
    const { method, url, headers, hasPostData, postData = '' } = sent;
    if (!url.startsWith('http')) return;
    if (response) this.#update(requestId, { response, endedAt: timestamp, redirected: true });
    const request = { method, url, headers, hasPostData, postData: postData.length > KEPT_BODY_CHARS ? '' : postData };
    const frame = this.#mainFrame && event.frameId && event.frameId !== this.#mainFrame ? event.documentURL : undefined;
    this.#add({ id: ++this.last, requestId, session, type, request, frame, startedAt: timestamp });
  }

  #add(entry: RequestEntry): void {
    this.#open.set(entry.requestId, entry);
    const old = this.#keep(this.requests, entry);
    if (old && !old.redirected) this.#open.delete(old.requestId);
  }

  #update(requestId: string, change: Partial<RequestEntry>): void {
    const entry = this.#open.get(requestId);
    if (entry) Object.assign(entry, change);
  }

  #keep<Entry extends { id: number }>(entries: Entry[], entry: Entry): Entry | undefined {
    const old = entries.push(entry) > LIMITS.logEntries ? entries.shift() : undefined;
    if (old) this.dropped = Math.max(this.dropped, old.id);
    return old;
  }

  /** A page begins with the request for it, redirects included, which comes well before it is shown. */
  #turnPage({ id, loaderId }: Protocol.Page.Frame): void {
    const first = this.requests.find(({ requestId }) => requestId === loaderId);
    this.#mainFrame = id;
    this.before = { request: first ? first.id - 1 : this.last, message: this.last };
  }
}
