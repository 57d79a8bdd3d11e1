import { siteOf } from '../../../shared/guard/hosts.ts';
import type { Lease } from '../tabs/lease.ts';
import type { Tab } from '../tabs/tab.ts';

/** The grant that a loan brought with it, which ends with it. */
const grants = new WeakMap<Tab, string>();

const recordOf = ({ record }: Lease, tab: Tab): Lease['record']['tabs'][number] | undefined =>
  record.tabs.find(({ id }) => id === tab.id);

export const isLent = (lease: Lease, tab: Tab): boolean => recordOf(lease, tab)?.lent ?? false;
export const isTouched = (lease: Lease, tab: Tab): boolean => recordOf(lease, tab)?.touched ?? false;

export function markTab(lease: Lease, tab: Tab, mark: 'lent' | 'touched'): void {
  const record = recordOf(lease, tab);
  if (record) record[mark] = true;
}

/** Counts as the answer "For this task". Gives the grant if it is new. */
export function grantSite({ record }: Lease, host: string): string | undefined {
  const grant = `site ${siteOf(host)}`;
  if (record.granted.includes(grant)) return undefined;
  record.granted.push(grant);
  return grant;
}

export function beginLoan(lease: Lease, tabId: number, host: string): Tab {
  const tab = lease.add(tabId);
  const grant = grantSite(lease, host);
  if (grant) grants.set(tab, grant);
  markTab(lease, tab, 'lent');
  tab.lastUsed = lease.record.lastUsed = Date.now();
  return tab;
}

/** A tab that was lent without a grant of its own may rest on this one, and inherits it. */
export function endLoan(lease: Lease, tab: Tab): void {
  const grant = grants.get(tab);
  if (!grant) return;
  const heir = lease.tabs.find((other) => other !== tab && isLent(lease, other) && !grants.has(other));
  if (heir) grants.set(heir, grant);
  else lease.record.granted = lease.record.granted.filter((each) => each !== grant);
}
