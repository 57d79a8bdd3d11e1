import { fail, hasCode } from '../../../shared/failure.ts';
import { siteOfUrl } from '../../../shared/guard/hosts.ts';
import type { Loan } from '../../../shared/page-model.ts';
import { onChange } from '../changes.ts';
import { askUser, refused } from '../guard/questions.ts';
import { shownHeader } from '../guard/withheld.ts';
import { holderOf } from '../tabs/leases.ts';
import { headerOf } from '../tabs/list.ts';
import type { Tab } from '../tabs/tab.ts';
import { viewedTab } from '../users-tab.ts';
import type { Errand } from '../work.ts';
import { lend, type Offer, offeredTab, takeOffer } from './lending.ts';
import { isLent } from './loans.ts';
import { readSelection, unannounced } from './selection.ts';

const WAITING = "waiting for the user to lend their tab, in Tabsight's popup";

/**
 * A question's progress and failure name its site, so this one has words of its own. It is withdrawn if the user
 * lends a tab from the popup instead.
 */
async function agrees(
  { lease, signal, onProgress }: Errand,
  { tabId, site = '' }: Offer,
  title = '',
): Promise<boolean> {
  const [overtaken, before] = [new AbortController(), lease.tabs];
  const stop = onChange(() => {
    if (offeredTab() !== undefined || lease.tabs.some((tab) => !before.includes(tab) && isLent(lease, tab)))
      overtaken.abort();
  });
  const asker = {
    lease,
    signal: AbortSignal.any([signal, overtaken.signal]),
    onProgress: (_text: string, holdMs?: number): void => onProgress(WAITING, holdMs),
  };
  try {
    const answer = await askUser(asker, { kind: 'lend', site, action: 'borrow your tab', detail: title, tabId });
    return answer === 'yes' || refused('borrow their tab');
  } catch (error) {
    if (overtaken.signal.aborted) return false;
    if (!hasCode(error, 'needs_approval')) throw error;
    const next = "Tell them that they lend it in Tabsight's popup, then repeat the call.";
    return fail('needs_approval', 'The user did not answer whether you may borrow their tab.', next);
  } finally {
    stop();
  }
}

/** Undefined if things changed while the user was asked. */
async function obtain(errand: Errand): Promise<Tab | undefined> {
  const { lease } = errand;
  const waiting = lease.tabs.findLast((tab) => unannounced.has(tab));
  if (waiting) return waiting;
  const offer = takeOffer();
  if (offer) return lend(lease, offer);
  const { id: tabId, url = '', title } = (await viewedTab()) ?? {};
  const [held, site] = [holderOf(tabId), siteOfUrl(url)];
  if (held?.lease === lease) return held.tab;
  if (tabId === undefined || held || !site) {
    const next = 'Ask them to show the page that they mean, or open it with browser_navigate.';
    fail('no_tab', 'The user is not looking at a web page that can be lent.', next);
  }
  return (await agrees(errand, { tabId, site }, title)) ? lend(lease, { tabId, site }) : undefined;
}

/** In a launched browser every tab is the agent's, so the current one is its own. */
export async function borrow(errand: Errand): Promise<Loan> {
  const { lease, link, signal } = errand;
  let tab = link.kind === 'launched' ? lease.tab() : undefined;
  for (; !tab; signal.throwIfAborted()) tab = await obtain(errand);
  lease.record.current = tab.number;
  unannounced.delete(tab);
  const selection = isLent(lease, tab) ? await readSelection({ ...errand, tab }) : undefined;
  return { tab: tab.number, url: (await shownHeader(lease, await headerOf(tab))).url, selection };
}
