import type { Settings } from '../store/setting-table.ts';
import type { Skill } from './format.ts';

export type Health = 'new' | 'working' | 'failing' | 'stale';

/** A stale skill is not used, but learned again. */
export function healthOf({ successes, failuresInRow }: Skill, { staleFailures }: Settings): Health {
  if (failuresInRow >= staleFailures) return 'stale';
  if (failuresInRow) return 'failing';
  return successes ? 'working' : 'new';
}
