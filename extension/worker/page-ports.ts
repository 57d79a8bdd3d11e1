import type { PageAnswer, PageMessage } from '../../shared/protocol/page-calls.ts';
import type { Tab } from './tabs/tab.ts';

/** An open port to one document's page script. A single message would have the browser set one up for every call. */
class PagePort {
  readonly commits: number;
  closed = false;
  readonly #port: chrome.runtime.Port;
  readonly #waiting = new Map<number, PromiseWithResolvers<PageAnswer>>();
  #lastId = 0;

  constructor(tab: Tab, frameId: number) {
    this.commits = tab.loading.commits;
    this.#port = chrome.tabs.connect(tab.id, { frameId });
    this.#port.onMessage.addListener(({ id, answer }: { id: number; answer: PageAnswer }) => {
      this.#waiting.get(id)?.resolve(answer);
      this.#waiting.delete(id);
    });
    this.#port.onDisconnect.addListener(() => {
      this.closed = true;
      const cause = new Error(chrome.runtime.lastError?.message ?? 'The document went away.');
      for (const { reject } of this.#waiting.values()) reject(cause);
    });
  }

  ask(message: PageMessage): Promise<PageAnswer> {
    const [id, reply] = [++this.#lastId, Promise.withResolvers<PageAnswer>()];
    this.#waiting.set(id, reply);
    this.#port.postMessage({ id, message });
    return reply.promise;
  }
}

const ports = new WeakMap<Tab, Map<number, PagePort>>();

export async function askFrame(tab: Tab, frameId: number, message: PageMessage): Promise<PageAnswer> {
  const open = ports.get(tab) ?? new Map<number, PagePort>();
  for (const [id, each] of open) if (each.closed || each.commits !== tab.loading.commits) open.delete(id);
  const port = open.get(frameId) ?? new PagePort(tab, frameId);
  ports.set(tab, open.set(frameId, port));
  return port.ask(message);
}
