import browser from 'webextension-polyfill';
import { fail } from '../../../shared/failure.ts';
import { siteOfUrl } from '../../../shared/guard/hosts.ts';
import type { Job } from '../../../shared/job.ts';
import { POPUP_CLIENT } from '../../../shared/runner.ts';
import { isStopped } from '../oversight/stop.ts';
import { lend, type Offer } from '../sharing/lending.ts';
import { unannounced } from '../sharing/selection.ts';
import { handBack, releaseTabs } from '../tabs/closing.ts';
import { forgetLease, leaseFor, leaseOf, saveLeases } from '../tabs/leases.ts';

/** The runner works as a session like any other. The extension names it, lends it a tab, and clears up after it. */

const PREFIX = 'popup:';

export const newSession = (): string => PREFIX + crypto.randomUUID();
export const isPopups = (session: string): boolean => session.startsWith(PREFIX);

export function requireNotStopped(): void {
  if (isStopped()) fail('stopped', 'Tabsight is stopped.', 'Press Resume first.');
}

/** The session's number for the tab; undefined if it has closed, or no longer shows the site that the user saw. */
export async function lendTo(session: string, offer: Offer): Promise<number | undefined> {
  const tab = await lend(leaseFor({ session, name: POPUP_CLIENT }), offer);
  if (tab) unannounced.delete(tab);
  return tab?.number;
}

/** Lends the tab that the popup showed as the user's when they pressed. */
export const lendViewed = async (session: string, { id, url }: { id: number; url: string }): Promise<number> =>
  (await lendTo(session, { tabId: id, site: siteOfUrl(url) })) ??
  fail('no_tab', 'That tab has closed, gone to another site or gone to an agent.', 'Look at it, and try again.');

/** Ends the session. With `keep`, the tab of that number, or else its current one, stays open for the user. */
export async function vacate(session: string, keep?: { number?: number }): Promise<Job['tab']> {
  const lease = leaseOf(session);
  if (!lease) return undefined;
  const last = keep && lease.find(keep.number);
  const { url = '' } = (last && (await browser.tabs.get(last.id).catch(() => undefined))) ?? {};
  const site = siteOfUrl(url);
  if (last && site) await handBack(lease, last);
  await releaseTabs(lease);
  forgetLease(lease);
  saveLeases();
  return last && site ? { id: last.id, site } : undefined;
}
