import { requireMemory } from '../faults/memory.ts';
import { AFTERMATH_MS } from '../guard/user-visits.ts';
import type { LinkKind } from '../link/link.ts';
import { createTab } from '../profiles/windows.ts';
import { joinGroup } from './groups.ts';
import type { Lease } from './lease.ts';
import { holderOf, saveLeases } from './leases.ts';
import type { Tab } from './tab.ts';
import { restoreUserView } from './user-view.ts';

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
