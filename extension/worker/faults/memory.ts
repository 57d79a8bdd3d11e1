import { fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { worthKeeping } from '../tabs/closing.ts';
import type { Lease } from '../tabs/lease.ts';
import { allLeases } from '../tabs/leases.ts';
import { discard } from '../tabs/recovery.ts';
import type { Tab } from '../tabs/tab.ts';

const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

/** Frees a tab's page, unless someone would miss it. The tab stays, and its next call loads it again. */
async function unloadIfIdle(lease: Lease, tab: Tab): Promise<boolean> {
  const isIdle = (): boolean => lease.isIdle(tab, LIMITS.idleTabMs);
  const { active, discarded } = await chrome.tabs.get(tab.id);
  if (!isIdle() || active || discarded || (await worthKeeping(lease, tab))) return false;
  return isIdle() && tab.queue.run(() => discard(lease, tab));
}

/**
 * Refuses another tab when memory is short. Chrome's figure leaves out cache that Linux could free, and Node's
 * leaves out cache on macOS, so both must be low. On a healthy machine Chrome is not even asked.
 */
export async function requireMemory({ memory }: Lease): Promise<void> {
  if (!memory || memory.available >= memory.floor) return;
  const available = Math.max(memory.available, (await chrome.system.memory.getInfo()).availableCapacity);
  if (available >= memory.floor) return;
  const unloading = allLeases().flatMap((lease) =>
    lease.tabs.map((tab) => unloadIfIdle(lease, tab).catch(() => false)),
  );
  const freed = (await Promise.all(unloading)).filter(Boolean).length;
  const relief = freed
    ? `${freed} idle ${freed === 1 ? 'tab was' : 'tabs were'} unloaded, so try again, or use`
    : 'Use';
  fail(
    'low_memory',
    `Only ${megabytes(available)} of memory is available, and a new tab needs ${megabytes(memory.floor)} (--min-memory).`,
    `${relief} a tab that is open, or ask the user to close some programs.`,
  );
}
