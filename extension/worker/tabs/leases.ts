import type { Client } from '../../../shared/protocol/messages.ts';
import { announceChange } from '../changes.ts';
import { Lease } from './lease.ts';
import { readLeases, writeLeases } from './lease-store.ts';
import type { Tab } from './tab.ts';

/** Every session's lease. */
const leases = new Map<string, Lease>();

export async function loadLeases(): Promise<void> {
  for (const record of await readLeases()) leases.set(record.session, new Lease(record));
}

export function saveLeases(): void {
  writeLeases(() => allLeases().map((lease) => lease.record));
  announceChange();
}

export const allLeases = (): Lease[] => [...leases.values()];

export const leaseOf = (session: string): Lease | undefined => leases.get(session);

export function leaseFor({ session, name, incognito, sites, memory, counts = { ref: 0, tab: 0 } }: Client): Lease {
  const lease =
    leases.get(session) ??
    new Lease({
      session,
      client: name,
      incognito,
      granted: [],
      tabs: [],
      lastTab: counts.tab,
      nextRef: counts.ref + 1,
      ranges: [],
      lastUsed: 0,
    });
  leases.set(session, lease);
  lease.record.client = name || lease.record.client;
  lease.record.sites = sites;
  lease.memory = memory;
  lease.record.lastTab = Math.max(lease.record.lastTab, counts.tab);
  lease.record.nextRef = Math.max(lease.record.nextRef, counts.ref + 1);
  lease.record.lastUsed = Date.now();
  return lease;
}

export function countsOf(session: string): Client['counts'] {
  const record = leases.get(session)?.record;
  return record && { ref: record.nextRef - 1, tab: record.lastTab };
}

export function forgetLease(lease: Lease): void {
  leases.delete(lease.record.session);
}

/** Who holds one of Chrome's tabs, if anyone does. */
export function holderOf(tabId: number | undefined): { lease: Lease; tab: Tab } | undefined {
  for (const lease of leases.values()) {
    const tab = lease.tabs.find(({ id }) => id === tabId);
    if (tab) return { lease, tab };
  }
  return undefined;
}
