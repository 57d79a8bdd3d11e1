import type { Lease } from '../tabs/lease.ts';

const holds = new WeakMap<Lease, number>();

export const isHeld = (lease: Lease): boolean => Boolean(holds.get(lease));

/** Meanwhile the lease does not expire, and the debugger stays on its tabs. Its idle time starts afterwards. */
export async function holding<T>(lease: Lease, run: () => Promise<T>): Promise<T> {
  holds.set(lease, (holds.get(lease) ?? 0) + 1);
  try {
    return await run();
  } finally {
    holds.set(lease, (holds.get(lease) ?? 1) - 1);
    lease.record.lastUsed = Date.now();
  }
}
