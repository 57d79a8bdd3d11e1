import { siteOf } from '../../../shared/guard/hosts.ts';
import type { Lease } from '../tabs/lease.ts';

/** A session's leave to read and act on a site: for its whole task, or for as long as a tab is lent to it. */

const sourceOf = (lentTabId?: number): string => (lentTabId === undefined ? 'site' : `loan:${lentTabId}`);

export function grantSite({ record }: Lease, host: string, lentTabId?: number): void {
  const grant = `${sourceOf(lentTabId)} ${siteOf(host)}`;
  if (!record.granted.includes(grant)) record.granted.push(grant);
}

export const isGranted = ({ record }: Lease, host: string): boolean =>
  record.granted.some((grant) => /^(?:site|loan:\d+) (.*)/.exec(grant)?.[1] === siteOf(host));

export function endLoan({ record }: Lease, lentTabId: number): void {
  record.granted = record.granted.filter((grant) => !grant.startsWith(`${sourceOf(lentTabId)} `));
}
