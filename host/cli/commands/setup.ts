import { Command } from 'commander';
import { fail } from '../../../shared/failure.ts';
import { CLIENT_NAMES, type ClientName } from '../../setup/clients/table.ts';
import { expandPath } from '../../store/places.ts';
import { SETTING_TABLE } from '../../store/setting-table.ts';
import { repeated } from '../flag-values.ts';
import { print } from '../output.ts';

interface Flags {
  client?: string[];
  userDataDir?: string[];
  skill?: boolean;
  wait: boolean;
  timeout: string;
}

function toClient(typed: string): ClientName {
  const folded = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');
  return (
    CLIENT_NAMES.find((name) => folded(name) === folded(typed)) ??
    fail('invalid_argument', `There is no client "${typed.trim()}".`, `Choose from ${CLIENT_NAMES.join(', ')}.`)
  );
}

function toFolder(typed: string): string {
  const next = 'Give the folder that the browser is started with.';
  return typed.trim() ? expandPath(typed) : fail('invalid_argument', '--user-data-dir is empty.', next);
}

function toMs(typed: string): number {
  const { data, error } = SETTING_TABLE.navigationTimeout.schema.safeParse(typed);
  const cause = `--timeout is "${typed}": ${error?.issues[0]?.message}.`;
  return data ?? fail('invalid_argument', cause, 'Correct it or leave it out.');
}

export const setupCommand = (): Command =>
  new Command('setup')
    .description('Install the extension and its host, register them with your browsers, and add Tabsight to clients')
    .option('--client <names>', `Add the server to these clients: ${CLIENT_NAMES.join(', ')}`, repeated)
    .option('--user-data-dir <folder>', 'Also register with a browser that is started with this data folder', repeated)
    .option('--skill', 'Also install the skill that teaches Claude Code to test with Tabsight')
    .option('--no-wait', 'Do not wait for the extension to connect')
    .option('--timeout <time>', 'How long to wait for the extension', '5m')
    .action(async ({ client = [], userDataDir = [], skill, wait, timeout }: Flags) => {
      const clients = [...new Set(client.flatMap((names) => names.replace(/,\s*$/, '').split(',')).map(toClient))];
      const [userDataDirs, timeoutMs] = [userDataDir.map(toFolder), toMs(timeout)];
      const { setUp } = await import('../../setup/setup.ts');
      await setUp({ clients, userDataDirs, skill, waitMs: wait ? timeoutMs : undefined }, print);
    });
