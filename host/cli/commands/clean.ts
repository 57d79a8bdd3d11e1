import { Command } from 'commander';
import { counted } from '../../../shared/text.ts';
import { type CleanRequest, runsToClean } from '../../runs/cleaning.ts';
import { readComments } from '../../runs/comments.ts';
import { sizeOfRun } from '../../runs/run-files.ts';
import { deleteRun } from '../../runs/store.ts';
import type { Settings } from '../../store/setting-table.ts';
import { wholeNumber } from '../flag-values.ts';
import { print, sizeText } from '../output.ts';
import { addFilterFlags, addStoreFlags, type FilterFlags, runTable, statusesIn } from '../run-flags.ts';
import { settingsOf } from '../with-session.ts';

/** Memory keeps what it has from a deleted run, but can no longer gather from one. */
async function remember(settings: Settings, ids: string[]): Promise<void> {
  for (const id of ids) {
    if (!(await readComments(settings, id)).some(({ addressed }) => addressed)) continue;
    await (await import('../../tester/memory.ts')).rebuildMemory(settings);
    return;
  }
}

async function clean(flags: FilterFlags & CleanRequest & { dryRun?: boolean }, command: Command): Promise<void> {
  const { dryRun = false, json } = flags;
  const settings = await settingsOf(command);
  const { doomed, live } = await runsToClean(settings, { ...flags, statuses: statusesIn(flags) });
  const ids = doomed.map(({ id }) => id);
  if (!dryRun) await remember(settings, ids);
  let bytes = 0;
  for (const id of ids) {
    bytes += await sizeOfRun(settings, id);
    if (!dryRun) await deleteRun(settings, id);
  }
  if (json) return print(JSON.stringify({ dryRun, runs: ids, bytes, live: live.map(({ id }) => id) }));
  if (dryRun && doomed.length) print(runTable(doomed.map((run) => ({ ...run, ...run.verdict }))));
  print(`${dryRun ? 'Would delete' : 'Deleted'} ${counted(ids.length, 'run')}, ${sizeText(bytes)}.`);
  if (live.length) print(`Left ${counted(live.length, 'live run')} alone.`);
}

export const cleanCommand = (): Command =>
  addStoreFlags(
    addFilterFlags(
      new Command('clean').description('Delete the runs that match every filter given'),
      'Runs that are still at work, which are otherwise never deleted',
    )
      .option('--older-than <age>', 'Runs that began before then: 12h, 7d or a date')
      .option('--keep-last <count>', 'Spare this many of the newest with that status and host', wholeNumber)
      .option('--all', 'Every run that has ended')
      .option('--dry-run', 'List them, and delete nothing')
      .option('--json', 'Print JSON'),
  ).action(clean);
