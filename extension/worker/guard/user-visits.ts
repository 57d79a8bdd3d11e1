import browser from 'webextension-polyfill';
import { hostOf } from '../../../shared/guard/hosts.ts';
import { holderOf } from '../tabs/leases.ts';
import type { Tab } from '../tabs/tab.ts';
import { unattended } from './circumstances.ts';
import { noteUserVisit } from './signed-in.ts';

/** What a page does this soon after a call, such as opening a tab or moving on, is taken for the agent's doing. */
export const AFTERMATH_MS = 3_000;

/** When a call that can set a page off last ended in each tab. */
const stirredAt = new WeakMap<Tab, number>();

export const noteStirred = (tab: Tab): void => void stirredAt.set(tab, Date.now());

/** Whether a navigation in one of an agent's tabs is the user's own. */
export async function userDrives(tab: Tab): Promise<boolean> {
  if (tab.busy || unattended() || Date.now() - (stirredAt.get(tab) ?? 0) < AFTERMATH_MS) return false;
  const { active, windowId = -1 } = await browser.tabs.get(tab.id);
  return active && (await browser.windows.get(windowId)).focused;
}

export function followUserVisits(ready: Promise<unknown>): void {
  const hear = async (tabId: number, url = ''): Promise<void> => {
    const [host, wasAgents] = [hostOf(url), holderOf(tabId)];
    await ready;
    if (host && !wasAgents && !holderOf(tabId)) noteUserVisit(host);
  };
  browser.tabs.onUpdated.addListener((tabId, { url, title, status }, tab) => {
    if (url ?? title ?? status) void hear(tabId, tab.url);
  });
  browser.tabs.onActivated.addListener(({ tabId }) => {
    browser.tabs.get(tabId).then(
      ({ url }) => hear(tabId, url),
      () => {},
    );
  });
  // The user can sign in with no key pressed, by a password manager or another site's account.
  browser.webNavigation.onCommitted.addListener(async ({ tabId, frameId, url }) => {
    await ready;
    const [host, tab] = [hostOf(url), holderOf(tabId)?.tab];
    if (frameId === 0 && host && tab && (await userDrives(tab).catch(() => false))) noteUserVisit(host);
  });
}
