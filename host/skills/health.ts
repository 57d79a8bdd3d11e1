import type { Health } from '../../shared/flows.ts';
import type { Settings } from '../store/setting-table.ts';
import type { Skill } from './format.ts';

/** A stale skill is not used, but learned again. A stale flow runs only when it is named. */
export function healthOf({ successes, failuresInRow }: Skill, { staleFailures }: Settings): Health {
  if (failuresInRow >= staleFailures) return 'stale';
  if (failuresInRow) return 'failing';
  return successes ? 'working' : 'new';
}
