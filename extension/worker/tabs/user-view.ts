import browser from 'webextension-polyfill';
import type { Tab } from './tab.ts';

/** What the user was looking at when each tab's latest action began. */
const userViews = new WeakMap<Tab, Promise<browser.Windows.Window[]>>();

export function rememberUserView(tab: Tab): void {
  userViews.set(
    tab,
    browser.windows.getAll({ populate: true }).catch(() => []),
  );
}

/** Chrome brings a tab forward for `window.open` and for "Leave site?", whatever it is told, so the user's view is put back. */
export async function restoreUserView(opener: Tab, tabId: number): Promise<void> {
  const [windows = [], opened] = await Promise.all([userViews.get(opener), browser.tabs.get(tabId)]);
  const sameWindow = windows.find((window) => window.id === opened.windowId);
  const shown = sameWindow?.tabs?.find((tab) => tab.active)?.id;
  if (opened.active && shown !== undefined) await browser.tabs.update(shown, { active: true });
  const focused = windows.find((window) => window.focused)?.id;
  if (focused !== undefined && focused !== opened.windowId) await browser.windows.update(focused, { focused: true });
}
