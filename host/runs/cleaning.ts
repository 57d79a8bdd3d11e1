import { fail } from '../../shared/failure.ts';
import type { TestSummary } from '../../shared/test-runs.ts';
import type { Settings } from '../store/setting-table.ts';
import { momentOf, type RunFilter, selectRuns } from './selection.ts';

export interface CleanRequest extends Omit<RunFilter, 'since'> {
  /** An age, such as `7d`, or a date. */
  olderThan?: string;
  /** How many of the newest runs with those statuses and that host are spared. */
  keepLast?: number;
  /** No filter is needed, and the statuses narrow nothing. */
  all?: boolean;
}

/** The runs that `clean` deletes, and the live ones that it would have if `running` had been among the statuses. */
export async function runsToClean(
  settings: Settings,
  { statuses = [], host, olderThan, keepLast, all }: CleanRequest,
): Promise<{ doomed: TestSummary[]; live: TestSummary[] }> {
  if (!all && !statuses.length && [host, olderThan, keepLast].every((given) => given === undefined))
    fail('invalid_argument', 'No runs were chosen.', 'Give --older-than, --keep-last, --host, a status or --all.');
  if (all && statuses.some((status) => status !== 'running'))
    fail('invalid_argument', '--all goes with no status but --running.', 'Leave one of them out.');
  const cutOff = olderThan === undefined ? Infinity : momentOf(olderThan);
  const isOld = ({ startedAt }: TestSummary): boolean => Date.parse(startedAt) < cutOff;
  const isSpared = ({ status }: TestSummary): boolean => status === 'running' && !statuses.includes(status);
  const chosen = await selectRuns(settings, { statuses: all ? [] : statuses, host });
  const ended = chosen.filter((run) => !isSpared(run));
  return { doomed: ended.slice(keepLast).filter(isOld), live: chosen.filter(isSpared).filter(isOld) };
}
