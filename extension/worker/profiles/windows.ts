import browser from 'webextension-polyfill';
import { fail } from '../../../shared/failure.ts';
import { Queue } from '../../../shared/waiting.ts';

/**
 * The first tab of a window that Tabsight opens for itself. In a launched browser it keeps the window open, since
 * Chrome drops cookies that have no expiry when the last one closes. In incognito it stays in front, so that a
 * session's tab is never taken for one that the user is looking at.
 */
export const PLACEHOLDER = 'about:blank#tabsight';

/** Tabs asked for together must share a window, and none may be put into one that is about to close. */
const arranging = new Queue();

interface Placement {
  incognito: boolean;
  launched: boolean;
  inFront: boolean;
}

async function requireIncognito(): Promise<void> {
  if (await browser.extension.isAllowedIncognitoAccess()) return;
  const next = `Ask the user to turn on "Allow in Incognito" at chrome://extensions/?id=${browser.runtime.id}, or add --headless.`;
  fail('not_allowed', 'Tabsight is not allowed in incognito windows.', next);
}

async function place({ incognito, launched, inFront }: Placement): Promise<browser.Tabs.Tab | undefined> {
  if (incognito) await requireIncognito();
  const windows = await browser.windows.getAll({ windowTypes: ['normal'] });
  const usable = windows.filter((window) => window.incognito === incognito);
  const url = 'about:blank';
  if (!usable.length && !incognito && !launched)
    return (await browser.windows.create({ url, focused: false })).tabs?.[0];
  const home =
    usable.find((window) => window.focused) ??
    usable[0] ??
    (await browser.windows.create({ url: PLACEHOLDER, incognito, focused: launched }));
  return browser.tabs.create({ url, windowId: home.id, active: inFront });
}

/** Makes a blank tab in a window of the right kind, and gives its id. */
export async function createTab(placement: Placement): Promise<number> {
  const tab = await arranging.run(() => place(placement));
  return tab?.id ?? fail('internal', 'Chrome opened no tab.', 'Try again.');
}

/** An incognito window of ours goes with its last real tab, so that Chrome forgets what was done there. */
export function closeEmptiedWindows(): void {
  browser.tabs.onRemoved.addListener((removed, { windowId }) => {
    const closeIfEmptied = async (): Promise<void> => {
      const [only, ...others] = (await browser.tabs.query({ windowId })).filter(({ id }) => id !== removed);
      if (only?.incognito && !others.length && (only.pendingUrl ?? only.url) === PLACEHOLDER)
        await browser.windows.remove(windowId);
    };
    arranging.run(closeIfEmptied).catch(() => {});
  });
}
