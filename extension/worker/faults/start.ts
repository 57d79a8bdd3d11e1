import type { LinkKind } from '../link/link.ts';
import { followBareTabs } from './bare-loading.ts';
import { openJournal } from './journal.ts';
import { startWatchdog } from './watchdog.ts';

export function watchFaults(kind: LinkKind['kind']): void {
  followBareTabs();
  // A launched browser ends with its link, so nothing is ever sent to it again.
  if (kind === 'launched') return;
  void openJournal();
  startWatchdog();
}
