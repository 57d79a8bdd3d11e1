import { grantSite } from '../guard/task-grants.ts';
import type { Lease } from '../tabs/lease.ts';
import type { Tab } from '../tabs/tab.ts';

export const isLent = (lease: Lease, tab: Tab): boolean => lease.recordOf(tab)?.lent ?? false;
export const isTouched = (lease: Lease, tab: Tab): boolean => lease.recordOf(tab)?.touched ?? false;

export function flagTab(lease: Lease, tab: Tab, flag: 'lent' | 'touched'): void {
  const record = lease.recordOf(tab);
  if (record) record[flag] = true;
}

export function beginLoan(lease: Lease, tabId: number, host: string): Tab {
  const tab = lease.add(tabId);
  grantSite(lease, host, tabId);
  flagTab(lease, tab, 'lent');
  tab.lastUsed = lease.record.lastUsed = Date.now();
  return tab;
}
