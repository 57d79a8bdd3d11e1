import { siteOf } from '../../../shared/guard/hosts.ts';
import type { Lease } from '../tabs/lease.ts';
import { unattended } from './circumstances.ts';

/** Whether the profile held cookies or storage for the host's site before the agent first went there. */
export async function isSignedIn(_lease: Lease, host: string): Promise<boolean> {
  if (unattended()?.throwAway) return false;
  return (await chrome.cookies.getAll({ domain: siteOf(host) })).length > 0;
}

/** The user has worked on the site themselves, so its cookies may now be theirs. */
export function noteUserVisit(_host: string): void {}
