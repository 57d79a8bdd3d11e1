import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fail, messageOf } from '../../shared/failure.ts';
import { NATIVE_HOST_NAME } from '../../shared/identity.ts';
import { findHubs } from '../bridge/find-hubs.ts';
import { emptyKeychain } from '../secrets/store/change.ts';
import { REMOVAL } from '../store/files.ts';
import { hostLogFile, hubsFolder } from '../store/places.ts';
import { loadSettings } from '../store/settings.ts';
import { hostPlaces } from './browsers.ts';
import { attempt, removeEmptyFolders, type Say } from './changing.ts';
import { clientFiles, removeServer } from './clients/server-entry.ts';
import { describeProfile } from './connection.ts';
import { layoutOf } from './layout.ts';
import { type Machine, thisMachine } from './machine.ts';
import { readRecord, type SetupRecord } from './record.ts';
import { unregister } from './registration.ts';
import { removeSkill } from './skill.ts';

/** Undoes what lies outside our folder: all that the record names, and the usual places in case it was lost. */
async function undoOutside(machine: Machine, record: SetupRecord, say: Say): Promise<string[]> {
  const problems: string[] = [];
  const note = (error: unknown): undefined => void problems.push(messageOf(error));
  for (const client of await clientFiles(machine, record)) {
    const change = await removeServer(machine, client).catch(note);
    if (change) say(`Removed Tabsight from ${client.file}.`);
    if (change?.backup) say(`  The file as it was: ${change.backup}`);
  }
  const recorded = record.manifests.filter((path) => basename(path) === `${NATIVE_HOST_NAME}.json`);
  const places = [
    ...recorded.map((manifest) => ({ manifest, key: undefined })),
    ...hostPlaces(machine, record.userDataDirs),
  ];
  for (const place of places) if (await unregister(place).catch(note)) say(`Removed ${place.key ?? place.manifest}.`);
  await removeSkill(machine, record, say).catch(note);
  await removeEmptyFolders(record.folders);
  return problems;
}

/** A damaged file must not keep the user from deleting it. */
async function purgeKeychain(home: string, say: Say): Promise<void> {
  const notes = await loadSettings({ home }, {})
    .then(emptyKeychain)
    .catch((error) => [`${messageOf(error)} Any secrets in the keychain are left there.`]);
  for (const note of notes) say(note);
}

/** Undoes setup. The user's own data in our folder stays unless `purge` is set. */
export async function uninstall({ purge }: { purge: boolean }, say: Say): Promise<void> {
  const machine = thisMachine();
  const layout = layoutOf(machine);
  const problems = await undoOutside(machine, await readRecord(layout.record), say);
  if (problems.length) {
    const next = 'Put that right and run `tabsight uninstall` again; the installed copy stays until then.';
    fail('setup_failed', problems.join(' '), next);
  }

  if (purge) await purgeKeychain(layout.root, say);

  // A running hub keeps its record, which it removes itself: without it a later setup would never find that browser.
  const connected = await findHubs();
  const installed = machine.exists(layout.app);
  const ours = [layout.bin, layout.app, layout.extension, layout.staging, dirname(hostLogFile()), layout.record];
  const everything = (): string[] => machine.list(layout.root).map((name) => join(layout.root, name));
  const doomed = (purge ? everything() : [...ours, hubsFolder()]).filter(
    (path) => path !== hubsFolder() || !connected.length,
  );
  for (const path of doomed) await attempt(`remove ${path}`, () => rm(path, REMOVAL));
  await removeEmptyFolders([layout.root]);

  say(installed ? `Removed the installed copy from ${layout.root}.` : `There is no installed copy in ${layout.root}.`);
  const kept = everything().filter((path) => path !== hubsFolder());
  if (kept.length) say(`Kept your data there (${kept.map((path) => basename(path)).join(', ')}); --purge deletes it.`);
  if (installed || connected.length) say('One step is yours: remove Tabsight at chrome://extensions.');
  for (const hub of connected) say(`  Until then, ${describeProfile(hub)} stays connected.`);
}
