import browser from 'webextension-polyfill';
import { requireMemory } from '../faults/memory.ts';
import { AFTERMATH_MS } from '../guard/user-visits.ts';
import type { LinkKind } from '../link/link.ts';
import { createTab } from '../profiles/windows.ts';
import { joinGroup } from './groups.ts';
import type { Lease } from './lease.ts';
import { holderOf, saveLeases } from './leases.ts';
import type { Tab } from './tab.ts';

/** What the user was looking at when each tab's latest action began. */
const userViews = new WeakMap<Tab, Promise<browser.Windows.Window[]>>();

/** Opens a blank tab behind the user's. In a launched browser there is no user to disturb, and a watcher wants to see. */
export async function openTab(lease: Lease, link: LinkKind, { behind = false } = {}): Promise<Tab> {
  lease.requireRoom();
  await requireMemory(lease);
  const launched = link.kind === 'launched';
  // A launched browser is made incognito as a whole, by its profile.
  const incognito = !launched && lease.record.incognito === true;
  const tab = lease.add(await createTab({ incognito, launched, inFront: launched && !behind }));
  lease.record.current = tab.number;
  saveLeases();
  if (link.kind === 'native') await joinGroup(tab.id);
  return tab;
}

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

/** Adds a tab that a leased page opened to the same lease. */
export async function adoptTab(sourceTabId: number, tabId: number, link: LinkKind['kind']): Promise<void> {
  const held = holderOf(sourceTabId);
  if (!held || holderOf(tabId) || !(held.tab.busy || Date.now() - held.tab.lastUsed < AFTERMATH_MS)) return;
  const tab = held.lease.add(tabId);
  [tab.lastUsed, tab.openedBy] = [Date.now(), held.tab.number];
  saveLeases();
  if (link === 'native') await restoreUserView(held.tab, tabId).catch(() => {});
  held.tab.opened.push(tab);
  if (link === 'native') await joinGroup(tabId);
}
