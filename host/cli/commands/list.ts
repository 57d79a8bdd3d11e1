import { Command } from 'commander';
import { listSessions } from '../../runs/listing.ts';
import { runsFolder } from '../../runs/store.ts';
import { wholeNumber } from '../flag-values.ts';
import { print } from '../output.ts';
import { addFilterFlags, addStoreFlags, type FilterFlags, runTable, statusesIn } from '../run-flags.ts';
import { settingsOf } from '../with-session.ts';

const TABLE_ROWS = 20;

export const listCommand = (): Command =>
  addStoreFlags(
    addFilterFlags(new Command('list').description('List the runs, the newest first'), 'Runs that are still at work')
      .option('--since <age>', 'Runs that began since then: 2h, 7d or a date')
      .option('--limit <count>', `The most to list (default: ${TABLE_ROWS}, and all with --json)`, wholeNumber)
      .option('--json', 'Print them as a JSON array'),
  ).action(async (flags: FilterFlags & { since?: string; limit?: number }, command: Command) => {
    const { host, since, json, limit = json ? undefined : TABLE_ROWS } = flags;
    const settings = await settingsOf(command);
    const statuses = statusesIn(flags);
    const { runs, total } = await listSessions(settings, { statuses, host, since }, limit);
    if (json) return print(JSON.stringify(runs));
    const isFiltered = statuses.length || host || since;
    if (!total) return print(`No runs in ${runsFolder(settings)} ${isFiltered ? 'match.' : 'yet.'}`);
    print(runTable(runs));
    if (total > runs.length) print(`${total - runs.length} more; --limit ${total} lists them.`, process.stderr);
  });
