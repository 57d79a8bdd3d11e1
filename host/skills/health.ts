import type { Health } from '../../shared/flows.ts';
import type { Settings } from '../store/setting-table.ts';
import type { Skill } from './format.ts';

/** A stale skill is not used, but learned again. A stale flow runs only when it is named. */
export function healthOf({ successes, failuresInRow }: Skill, { staleFailures }: Settings): Health {
  if (failuresInRow >= staleFailures) return 'stale';
  if (failuresInRow) return 'failing';
  return successes ? 'working' : 'new';
}

/** A skill after one more use. `data` replaces what it holds. */
export const afterUse = (skill: Skill, worked: boolean, data?: unknown): Skill => ({
  ...skill,
  usedAt: new Date().toISOString(),
  data: data ?? skill.data,
  ...(worked
    ? { successes: skill.successes + 1, failuresInRow: 0 }
    : { failures: skill.failures + 1, failuresInRow: skill.failuresInRow + 1 }),
});
