/** The flags and the table of the commands that work on stored runs. */
import type { Command } from 'commander';
import type { ListedRun } from '../../shared/audits.ts';
import type { TestStatus } from '../../shared/test-runs.ts';
import { clip, tidy } from '../../shared/text.ts';
import { SETTING_TABLE } from '../store/setting-table.ts';
import { columns } from './output.ts';

const STATUSES = ['passed', 'failed', 'interrupted', 'running'] as const;
const GOAL_CHARS = 60;

export const RUN_ID = "The run's id, the start of it, or last";

export type FilterFlags = Partial<Record<TestStatus, boolean>> & { host?: string; json?: boolean };

/** The settings that say where runs are kept. */
export const addStoreFlags = (command: Command): Command =>
  command
    .option('--home <folder>', SETTING_TABLE.home.description)
    .option('--project', SETTING_TABLE.project.description)
    .option('--runs-folder <folder>', SETTING_TABLE.runsFolder.description);

export const addFilterFlags = (command: Command, running: string): Command =>
  command
    .option('--passed', 'Runs that passed')
    .option('--failed', 'Runs that failed')
    .option('--interrupted', 'Runs that were killed before their end')
    .option('--running', running)
    .option('--host <host>', 'Runs that began on this host, or host:port');

export const statusesIn = (flags: FilterFlags): TestStatus[] => STATUSES.filter((status) => flags[status]);

function row({ id, status, startedAt, durationMs, url = '', goal, replayOf }: ListedRun): string[] {
  // Swedish writes dates as ISO 8601 does, and this is the machine's own time.
  const began = new Date(startedAt).toLocaleString('sv').slice(0, 16);
  const took = durationMs === undefined ? '' : `${(durationMs / 1_000).toFixed(1)} s`;
  const host = URL.canParse(url) ? new URL(url).host : '';
  return [id, status, began, took, host, clip(tidy(replayOf ? `(replay) ${goal}` : goal), GOAL_CHARS)];
}

export const runTable = (runs: ListedRun[]): string =>
  columns([['id', 'status', 'began', 'took', 'host', 'goal'], ...runs.map(row)]);
