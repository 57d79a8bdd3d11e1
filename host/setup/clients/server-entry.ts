import { rm } from 'node:fs/promises';
import { attempt } from '../changing.ts';
import { manualEntry } from '../guide.ts';
import { clientCommand } from '../layout.ts';
import type { Machine } from '../machine.ts';
import type { SetupRecord } from '../record.ts';
import { checkWritable, type FileChange, readConfig, writeConfig } from './config-file.ts';
import { ConfigText } from './config-text.ts';
import { CLIENT_NAMES, type ClientFile, configFileOf } from './table.ts';

/** The start of the entry's command line, if it runs the installed copy. On Windows any Node may come first. */
export function installedCommand(machine: Machine, { words }: ConfigText): string[] | undefined {
  const ours = clientCommand(machine);
  const start = words.slice(0, ours.length);
  return start.at(-1) === ours.at(-1) ? start : undefined;
}

export const runsInstalledCopy = async (machine: Machine, client: ClientFile): Promise<boolean> =>
  installedCommand(machine, new ConfigText(client, (await readConfig(client.file)) ?? '')) !== undefined;

/** The configs that setup has changed, and those in the usual places that speak of a server named Tabsight. */
export async function clientFiles(machine: Machine, record: SetupRecord): Promise<ClientFile[]> {
  const found = [...record.clients];
  for (const name of CLIENT_NAMES) {
    const client = { name, file: configFileOf(machine, name) };
    if (found.some(({ file }) => file === client.file)) continue;
    const hasEntry = async (): Promise<unknown> => new ConfigText(client, (await readConfig(client.file)) ?? '').entry;
    if (await hasEntry().catch(() => false)) found.push(client);
  }
  return found;
}

/** The text that the config should have, or undefined if it has it. Fails if the file cannot be edited. */
export async function planAddition(machine: Machine, client: ClientFile): Promise<string | undefined> {
  const text = (await readConfig(client.file)) ?? '';
  const wanted = new ConfigText(client, text).withServer(clientCommand(machine));
  if (wanted === text) return undefined;
  const next = `Make it a file that you can write, or leave out --client and add this server yourself: ${manualEntry(machine)}`;
  await checkWritable(client.file, next);
  return wanted;
}

export async function addServer(machine: Machine, client: ClientFile): Promise<FileChange | undefined> {
  const text = await planAddition(machine, client);
  return text === undefined ? undefined : writeConfig(client.file, text);
}

/** Takes out an entry that runs the installed copy; one that the user has pointed elsewhere is theirs. */
export async function removeServer(machine: Machine, client: ClientFile): Promise<FileChange | undefined> {
  const { file, backup } = client;
  const text = (await readConfig(file)) ?? '';
  const config = new ConfigText(client, text);
  const command = installedCommand(machine, config);
  if (!command) return undefined;
  await checkWritable(file, 'Remove the entry yourself.');

  // If ours is the only change since the backup, the file goes back to just what it was.
  const original = backup ? await readConfig(backup) : '';
  const before = original === undefined ? undefined : new ConfigText(client, original);
  if (!before || installedCommand(machine, before) || before.withServer(command) !== text) {
    return writeConfig(file, config.withoutServer());
  }
  if (backup) await writeConfig(file, original ?? '', { keepBackup: false });
  await attempt(`remove ${backup ?? file}`, () => rm(backup ?? file));
  return { folders: [] };
}
