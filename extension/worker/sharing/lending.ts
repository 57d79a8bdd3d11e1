import browser from 'webextension-polyfill';
import { type Failure, fail, toFailure } from '../../../shared/failure.ts';
import { hostOf, siteOfUrl } from '../../../shared/guard/hosts.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { announceChange } from '../changes.ts';
import { verdictOn } from '../guard/access.ts';
import { logActivity } from '../oversight/activity.ts';
import { describeFailureCode } from '../oversight/wording.ts';
import { handBack } from '../tabs/closing.ts';
import type { Lease } from '../tabs/lease.ts';
import { holderOf, leaseOf, saveLeases } from '../tabs/leases.ts';
import type { Tab } from '../tabs/tab.ts';
import { beginLoan } from './loans.ts';
import { unannounced } from './selection.ts';

/** A tab, and the site that it showed when the user was asked about it or offered it. */
export interface Offer {
  tabId: number;
  site?: string;
}

const TAKEN_BACK: Failure = {
  code: 'refused',
  message: 'The user took the tab back; the call may be partly done.',
  next: 'Go on without it, or ask them what they want.',
};

let offer: (Offer & { at: number }) | undefined;

/** Chrome's id of the tab that is on offer, if one is. */
export const offeredTab = (): number | undefined =>
  offer && Date.now() - offer.at < LIMITS.leaseIdleMs ? offer.tabId : undefined;

export function takeOffer(): Offer | undefined {
  const taken = offeredTab() === undefined ? undefined : offer;
  offer = undefined;
  announceChange();
  return taken;
}

/** Undefined if the tab has closed, gone to another site or gone to another session since the user agreed. */
export async function lend(lease: Lease, { tabId, site }: Offer): Promise<Tab | undefined> {
  const { url = '' } = await browser.tabs.get(tabId).catch(() => ({ url: '' }));
  const host = hostOf(url);
  if (!host || siteOfUrl(url) !== site) return undefined;
  if ((await verdictOn(lease, url)) === 'never')
    fail('site_denied', "The user's tab shows a site that you may not use.", 'Do without it, and tell them so.');
  const held = holderOf(tabId);
  if (held) return held.lease === lease ? held.tab : undefined;
  lease.requireRoom();
  const tab = beginLoan(lease, tabId, host);
  unannounced.add(tab);
  // A task that is under way keeps its own tab, or its next navigation would take the user's page away.
  lease.record.current ??= tab.number;
  saveLeases();
  return tab;
}

/** The user lends one of their tabs: to the given session, or else to the next one that asks for `tab: "current"`. */
export async function lendTab(tabId: number, session?: string): Promise<void> {
  const site = siteOfUrl((await browser.tabs.get(tabId)).url ?? '');
  const lease = session === undefined ? undefined : leaseOf(session);
  const logRefusal = (error: unknown): void =>
    logActivity({
      client: lease?.record.client,
      site,
      what: 'Borrow your tab',
      ...describeFailureCode(toFailure(error).code),
    });
  if (lease) await lend(lease, { tabId, site }).catch(logRefusal);
  else if (session === undefined && site && !holderOf(tabId)) offer = { tabId, site, at: Date.now() };
  announceChange();
}

/** Ends a loan or withdraws an offer, or takes one of the agent's own tabs from it. The tab stays open. */
export async function takeBack(tabId: number): Promise<void> {
  if (offer?.tabId === tabId) takeOffer();
  const held = holderOf(tabId);
  held?.tab.interrupt(TAKEN_BACK);
  if (held) await handBack(held.lease, held.tab);
}
