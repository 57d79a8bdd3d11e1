import { remembering } from '../../shared/collections.ts';
import type { PageAnswer, PageCall, PageMessage } from '../../shared/protocol/page-calls.ts';
import { send } from './tabs/cdp.ts';
import type { Tab } from './tabs/tab.ts';

/** The calls that change a page. One that had to wait for a busy page may be that of a request that has ended since. */
const ACTING: PageCall[] = [
  'setValue',
  'enterSecret',
  'choose',
  'upload',
  'dropFiles',
  'paste',
  'scroll',
  'domMouse',
  'domKey',
];
const FRESH_MS = 250;
const THAW_MS = 1_000;

/** Chrome freezes tabs that have long been hidden, and such a page answers nothing. */
export function thaw(tab: Tab): void {
  send(tab.id, 'Page.setWebLifecycleState', { state: 'active' }).catch(() => {});
}

/** An open port to one document's page script. A single message would have the browser set one up for every call. */
class PagePort {
  readonly commits: number;
  closed = false;
  readonly #port: chrome.runtime.Port;
  readonly #waiting = new Map<number, PromiseWithResolvers<PageAnswer | undefined>>();
  #lastId = 0;

  constructor(tab: Tab, frameId: number) {
    this.commits = tab.loading.commits;
    this.#port = chrome.tabs.connect(tab.id, { frameId });
    this.#port.onMessage.addListener(({ id, answer }: { id: number; answer?: PageAnswer }) => {
      this.#waiting.get(id)?.resolve(answer);
      this.#waiting.delete(id);
    });
    this.#port.onDisconnect.addListener(() => {
      this.closed = true;
      const cause = new Error(chrome.runtime.lastError?.message ?? 'The document went away.');
      for (const { reject } of this.#waiting.values()) reject(cause);
    });
  }

  /** Undefined if the page got to it only after `expires`, and so did nothing. */
  ask(message: PageMessage, expires?: number): Promise<PageAnswer | undefined> {
    const [id, reply] = [++this.#lastId, Promise.withResolvers<PageAnswer | undefined>()];
    this.#waiting.set(id, reply);
    this.#port.postMessage({ id, message, expires });
    return reply.promise;
  }
}

const portsOf = remembering<Tab, Map<number, PagePort>>(() => new Map(), new WeakMap());

export async function askFrame(
  tab: Tab,
  frameId: number,
  message: PageMessage,
  signal: AbortSignal,
): Promise<PageAnswer> {
  const open = portsOf(tab);
  for (const [id, each] of open) if (each.closed || each.commits !== tab.loading.commits) open.delete(id);
  const port = open.get(frameId) ?? new PagePort(tab, frameId);
  open.set(frameId, port);
  const timer = setTimeout(thaw, THAW_MS, tab);
  try {
    for (let freshMs = FRESH_MS; ; freshMs *= 2) {
      const answer = await port.ask(message, ACTING.includes(message.call) ? Date.now() + freshMs : undefined);
      if (answer) return answer;
      signal.throwIfAborted();
    }
  } finally {
    clearTimeout(timer);
  }
}
