import type { Protocol } from 'devtools-protocol';
import { gateOf } from '../guard/gate.ts';
import { type Paused, send } from '../tabs/cdp.ts';
import { command, type Page } from '../work.ts';

/** While `during` runs, the tab's requests that fit the pattern wait for `answer`. Only for a spare tab: its gate stays down. */
export async function intercept<T>(
  page: Page,
  pattern: Protocol.Fetch.RequestPattern,
  answer: (paused: Paused) => Promise<unknown>,
  during: () => Promise<T>,
): Promise<T> {
  const hear = ({ tabId }: chrome.debugger.Debuggee, method: string, params?: object): void => {
    if (tabId === page.tab.id && method === 'Fetch.requestPaused') answer(params as Paused).catch(() => {});
  };
  chrome.debugger.onEvent.addListener(hear);
  gateOf(page.tab).bypassed = true;
  try {
    // A site's service worker would answer before the debugger is asked.
    await command(page, 'Network.setBypassServiceWorker', { bypass: true });
    await command(page, 'Fetch.enable', { patterns: [pattern] });
    return await during();
  } finally {
    chrome.debugger.onEvent.removeListener(hear);
  }
}

export const refuse = ({ tab }: Page, { requestId }: Paused): Promise<unknown> =>
  send(tab.id, 'Fetch.failRequest', { requestId, errorReason: 'ConnectionRefused' });
