import { Command, Option } from 'commander';
import { fail } from '../../../shared/failure.ts';
import { deleteSecret, type Source, setSecret } from '../../secrets/store/change.ts';
import { listSecrets, type SecretEntry } from '../../secrets/store/secrets.ts';
import { readValue } from '../../secrets/store/value.ts';
import { repeated } from '../flag-values.ts';
import { columns, print } from '../output.ts';
import { addSettingFlags, settingsOf } from '../with-session.ts';

interface SetFlags {
  origin?: string[];
  page?: string[];
  fromEnv?: string;
  fromCommand?: boolean;
}

const NAME = 'Name of the secret, such as shop-password';
const PLACES: Record<SecretEntry['source'], string> = {
  keychain: 'in the keychain',
  env: 'read from its variable',
  command: 'read from its command',
};

function printNotes(notes: string[]): void {
  for (const note of notes) print(`Note: ${note}`, process.stderr);
}

async function askValue(name: string): Promise<string> {
  if (!process.stdin.isTTY) return readValue(process.stdin);
  const { password } = await import('@clack/prompts');
  const answer = await password({ message: `Value of ${name}`, output: process.stderr });
  if (typeof answer === 'symbol') fail('cancelled', 'Nothing was changed.', 'Run it again to store a value.');
  return answer ?? '';
}

function sourceOf(name: string, words: string[], { fromEnv, fromCommand }: SetFlags): Source {
  if (fromCommand) return { command: words };
  if (words.length) {
    const next = 'Type the value at the prompt or pipe it in, and give each origin its own --origin.';
    fail('invalid_argument', 'Only the name is an argument: other users and the shell history can see those.', next);
  }
  return fromEnv === undefined ? { ask: () => askValue(name) } : { variable: fromEnv };
}

async function set(name: string, words: string[], flags: SetFlags, command: Command): Promise<void> {
  const source = sourceOf(name, words, flags);
  const origins =
    flags.origin ?? fail('invalid_argument', 'A secret needs an origin.', 'Add one: --origin https://shop.example');
  const binding = { name, origins, pageOrigins: flags.page };
  const { entry, replaced, notes } = await setSecret(binding, source, await settingsOf(command));
  const pages = entry.pageOrigins ? ` within ${entry.pageOrigins.join(', ')}` : '';
  print(
    `${replaced ? 'Replaced' : 'Added'} ${name}, ${PLACES[entry.source]}, for ${entry.origins.join(', ')}${pages}.`,
  );
  printNotes(notes);
}

async function list({ json }: { json?: boolean }, command: Command): Promise<void> {
  const entries = await listSecrets(await settingsOf(command));
  if (json) return print(JSON.stringify(entries));
  if (!entries.length) return print('No secrets yet. `tabsight secrets set` adds one.');
  const rows = entries.map(({ name, source, origins, pageOrigins }) => [
    name,
    source,
    origins.join(' '),
    pageOrigins?.join(' ') ?? 'any',
  ]);
  print(columns([['name', 'source', 'origins', 'pages'], ...rows]));
}

async function remove(name: string, _flags: object, command: Command): Promise<void> {
  const notes = await deleteSecret(name, await settingsOf(command));
  print(`Deleted ${name}.`);
  printNotes(notes);
}

export function secretsCommand(): Command {
  const secrets = new Command('secrets').description('Keep values that an agent may fill in but never sees');
  secrets
    .command('set')
    .description('Add or replace a secret; its value is asked for, or read from standard input')
    .argument('<name>', NAME)
    .argument('[command...]', 'With --from-command, after --: the program and its arguments')
    .option('--origin <url>', 'Origin of a page or frame that may get it; repeat it for more', repeated)
    .option('--page <url>', 'Origin that the top page must have as well; repeat it for more', repeated)
    .option('--from-env <variable>', 'Read the value from this variable at each use')
    .addOption(new Option('--from-command', 'Run a command for the value at each use').conflicts('fromEnv'))
    .action(set);
  secrets
    .command('list')
    .description('List names, sources and origins, and never a value')
    .option('--json', 'Print JSON')
    .action(list);
  secrets.command('delete').description('Forget a secret').argument('<name>', NAME).action(remove);
  return addSettingFlags(secrets);
}
