import { LIMITS } from '../../shared/limits.ts';
import type { HistoryEntry } from '../../shared/runner.ts';
import { listRuns } from '../runs/goal-runs.ts';
import type { Settings } from '../store/setting-table.ts';
import { listResearch } from './research.ts';

/** Goals and research together, the newest first. */
export async function history(settings: Settings): Promise<HistoryEntry[]> {
  const goals = (await listRuns(settings, LIMITS.historyRuns)).map((run): HistoryEntry => ({ ...run, kind: 'goal' }));
  return [...goals, ...(await listResearch(settings, LIMITS.historyRuns))]
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt))
    .slice(0, LIMITS.historyRuns);
}
