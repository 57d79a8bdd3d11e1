import { abortable } from '../../../shared/waiting.ts';
import { allowAhead, allowedHosts, forgetAllowed } from '../guard/circumstances.ts';
import { closeTab } from '../tabs/closing.ts';
import { forgetLease, leaseFor, saveLeases } from '../tabs/leases.ts';
import { openTab } from '../tabs/opening.ts';
import type { Errand, Work } from '../work.ts';

/**
 * Does `use` in a tab that is closed afterwards, whatever happens. The tab has a lease of its own, so the session
 * never sees it, and its current tab, tab numbers and refs stay as they were.
 */
export async function withSpareTab<T>(errand: Errand, use: (work: Work) => Promise<T>): Promise<T> {
  const { client: name, incognito, sites, granted } = errand.lease.record;
  const lease = leaseFor({ session: crypto.randomUUID(), name, incognito, sites });
  lease.record.granted = granted;
  allowAhead(lease.record.session, allowedHosts(errand.lease));
  try {
    const tab = await openTab(lease, errand.link, { behind: true });
    tab.busy = true;
    saveLeases();
    await abortable(tab.attach(errand.link), errand.signal);
    return await use({ ...errand, lease, tab });
  } finally {
    await Promise.all(lease.tabs.map((tab) => closeTab(lease, tab)));
    forgetLease(lease);
    forgetAllowed(lease.record.session);
  }
}
