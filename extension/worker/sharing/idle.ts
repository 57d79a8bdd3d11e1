import { LIMITS } from '../../../shared/limits.ts';
import { abortable } from '../../../shared/waiting.ts';
import type { Lease } from '../tabs/lease.ts';
import { allLeases } from '../tabs/leases.ts';
import { letGo } from '../tabs/recovery.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Errand } from '../work.ts';
import { holding, isHeld } from './holds.ts';

const isIdle = (lease: Lease, tab: Tab): boolean =>
  lease.tabs.includes(tab) && !isHeld(lease) && lease.isIdle(tab, LIMITS.debuggerIdleMs);

/** Chrome shows its debugging bar for as long as any tab is attached. */
export function detachIdleTabs(): void {
  for (const lease of allLeases()) {
    for (const tab of lease.tabs.filter((each) => isIdle(lease, each)))
      void tab.queue.run(async () => isIdle(lease, tab) && letGo(tab));
  }
}

/** A run may think for a long time between two calls. The hold ends with its request, so a dead client keeps none. */
export const hold = ({ lease, signal }: Errand): Promise<never> =>
  holding(lease, () => abortable(new Promise<never>(() => {}), signal));
