import { Command } from 'commander';
import { type SavedSession, SessionRecords } from '../../browser/saved/records.ts';
import { closeSaved } from '../../browser/saved/saving.ts';
import { SETTING_TABLE } from '../../store/setting-table.ts';
import { columns, print } from '../output.ts';
import { settingsOf } from '../with-session.ts';

const withHome = (name: string): Command => new Command(name).option('--home <folder>', SETTING_TABLE.home.description);

function row({ name, kind, savedAt = '', alive, problem = '' }: SavedSession): string[] {
  return [name, kind ?? 'unreadable', savedAt, alive === undefined ? problem : alive ? 'running' : 'gone'];
}

const listCommand = (): Command =>
  withHome('list')
    .description('List the saved sessions')
    .option('--json', 'Print them as JSON')
    .action(async ({ json }: { json?: boolean }, command: Command) => {
      const sessions = await SessionRecords.in((await settingsOf(command)).home).list();
      if (json) print(JSON.stringify({ sessions }));
      else
        print(
          sessions.length
            ? columns([['name', 'browser', 'saved', 'state'], ...sessions.map(row)])
            : 'No session is saved.',
        );
    });

const closeCommand = (): Command =>
  withHome('close')
    .description("Close a saved session's tabs, end its browser if Tabsight launched it, and forget it")
    .argument('<name>', 'Its name')
    .action(async (name: string, _flags: unknown, command: Command) => {
      const settings = await settingsOf(command);
      await closeSaved({ records: SessionRecords.in(settings.home), name }, settings);
      print(`Closed the session "${name}".`);
    });

export const sessionsCommand = (): Command =>
  new Command('sessions')
    .description('List and close the sessions that outlive a process')
    .addCommand(listCommand())
    .addCommand(closeCommand());
