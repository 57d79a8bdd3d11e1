import type { Settings } from '../../store/setting-table.ts';
import { loadSettings, type SettingOptions } from '../../store/settings.ts';
import { layoutOf } from '../layout.ts';
import { thisMachine } from '../machine.ts';
import { emptyRecord, readRecord } from '../record.ts';
import { checkClients } from './client-checks.ts';
import { type Finding, ok, RUN_SETUP, tested } from './finding.ts';
import { checkHost, checkInstall, checkNode, checkRegistrations } from './install-checks.ts';
import { checkFallback, checkProfiles } from './link-checks.ts';
import { checkModel } from './model-check.ts';

/** Tests each hop from Node to the extension, in the order in which faults should be fixed. */
export async function* examine(options: SettingOptions): AsyncGenerator<Finding> {
  const machine = thisMachine();
  const layout = layoutOf(machine);
  let record = emptyRecord();
  let settings = undefined as Settings | undefined;

  const recordRead = await tested('Setup record', RUN_SETUP, async () => {
    record = await readRecord(layout.record);
    return ok('Setup record', layout.record);
  });
  yield checkNode(machine, record);
  if (recordRead.status === 'fault') yield recordRead;
  yield await tested('Settings', 'Correct them.', async () => {
    settings = await loadSettings(options);
    return ok('Settings', `valid, with the home folder ${settings.home}`);
  });
  // The other hops can still be tested with the defaults; the staging folder never holds a config.json.
  settings ??= await loadSettings({ home: layout.staging, llmProvider: 'none' }, {});

  const needsFallback = settings.headless || settings.headed || settings.savedProfile !== undefined;
  if (!needsFallback) {
    yield await checkInstall(machine);
    if (machine.exists(layout.app)) {
      yield await checkHost(machine);
      yield* await checkRegistrations(machine, record);
    }
    yield* await checkProfiles(machine, settings);
  }
  yield* await checkClients(machine, record);
  const fallback = await checkFallback(settings);
  yield fallback.status === 'fault' && !needsFallback ? { ...fallback, status: 'warning' } : fallback;
  yield await checkModel(settings);
}
