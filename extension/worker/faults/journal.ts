import { LIMITS } from '../../../shared/limits.ts';

/**
 * The ids of the requests that have lately been begun. They are in session storage, so a new worker can tell a
 * request that never arrived from one that its predecessor may have carried out.
 */

const SINCE = 'journalSince';
const PREFIX = 'begun:';
export const REMEMBERED_MS = 2 * LIMITS.reconnectMs;

const storage = (): chrome.storage.StorageArea => chrome.storage.session;
let sweeping = false;

async function sweep(): Promise<void> {
  sweeping = false;
  const entries = Object.entries(await storage().get<Record<string, number>>(null)).filter(([key]) =>
    key.startsWith(PREFIX),
  );
  const old = entries.filter(([, at]) => at < Date.now() - REMEMBERED_MS);
  await storage().remove(old.map(([key]) => key));
  if (old.length < entries.length) sweepLater();
}

function sweepLater(): void {
  if (!sweeping) setTimeout(sweep, REMEMBERED_MS);
  sweeping = true;
}

/** A reload of the extension empties the storage, so the journal says from when on it is whole. */
export async function openJournal(): Promise<void> {
  if (!(await storage().get(SINCE))[SINCE]) await storage().set({ [SINCE]: Date.now() });
  sweepLater();
}

/** Needs no wait: Chrome takes a worker's calls in order, so the note is stored before any input is sent. */
export function noteBegun(id: string): void {
  void storage().set({ [PREFIX + id]: Date.now() });
  sweepLater();
}

export async function surelyNotBegun(id: string, sentAt: number): Promise<boolean> {
  const stored = await storage().get<Record<string, number>>([SINCE, PREFIX + id]);
  return !stored[PREFIX + id] && sentAt > Math.max(stored[SINCE] ?? Date.now(), Date.now() - REMEMBERED_MS);
}
