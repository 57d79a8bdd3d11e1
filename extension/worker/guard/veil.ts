import { within } from '../../../shared/waiting.ts';
import type { Page } from '../work.ts';
import { type Need, permits, verdictOn } from './access.ts';
import { unattended } from './circumstances.ts';

/** What is hidden draws nothing and takes neither clicks nor focus. A user's `!important` beats any of the page's. */
const CSS = ':root { opacity: 0 !important } * { visibility: hidden !important }';
/** A frame that is too busy to take the style is too busy for input, which queues behind it. */
const PATIENCE_MS = 1_000;

const styleFor = (tabId: number, documentId: string): chrome.scripting.CSSInjection => ({
  target: { tabId, documentIds: [documentId] },
  css: CSS,
  origin: 'USER',
});

/** Input and screenshots pass the page script by, so frames that they must not reach are hidden meanwhile. */
export class Veil {
  readonly #veiled: chrome.scripting.CSSInjection[] = [];

  async cover({ lease, tab }: Page, need: Need): Promise<void> {
    // There, whatever frame has loaded is allowed.
    if (unattended()?.throwAway) return;
    const frames = (await chrome.webNavigation.getAllFrames({ tabId: tab.id })) ?? [];
    const covering = frames.map(async (frame) => {
      const { frameId, url, documentId, errorOccurred } = frame;
      const done = this.#veiled.some(({ target }) => target.documentIds?.[0] === documentId);
      if (!frameId || errorOccurred || done || permits(await verdictOn(lease, url), need)) return;
      const style = styleFor(tab.id, documentId);
      this.#veiled.push(style);
      await chrome.scripting.insertCSS(style);
    });
    await within(PATIENCE_MS, Promise.allSettled(covering));
  }

  lift(): void {
    for (const style of this.#veiled.splice(0)) chrome.scripting.removeCSS(style).catch(() => {});
  }
}
