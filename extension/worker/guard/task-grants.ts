import { siteOf } from '../../../shared/guard/hosts.ts';
import type { Lease } from '../tabs/lease.ts';
import { holderOf } from '../tabs/leases.ts';

/** A session's leave to read and act on a site: for its whole task, or for as long as a tab is lent to it. */

const sourceOf = (lentTabId?: number): string => (lentTabId === undefined ? 'site' : `loan:${lentTabId}`);

export function grantSite({ record }: Lease, host: string, lentTabId?: number): void {
  const grant = `${sourceOf(lentTabId)} ${siteOf(host)}`;
  if (!record.granted.includes(grant)) record.granted.push(grant);
}

/** A lent tab that the user closes is never handed back, so its grant counts only while the tab is held. */
export const isGranted = ({ record }: Lease, host: string): boolean =>
  record.granted.some((grant) => {
    const [, lentTabId, site] = /^(?:site|loan:(\d+)) (.*)/.exec(grant) ?? [];
    return site === siteOf(host) && (lentTabId === undefined || holderOf(Number(lentTabId)) !== undefined);
  });

/** Those that the popup offers to revoke. A loan is ended by taking its tab back. */
export const answeredGrants = ({ record }: Lease): string[] =>
  record.granted.filter((grant) => !grant.startsWith('loan:'));

export function endLoan({ record }: Lease, lentTabId: number): void {
  record.granted = record.granted.filter((grant) => !grant.startsWith(`${sourceOf(lentTabId)} `));
}
