import { fail } from '../../shared/failure.ts';
import { SETTING_NAMES, type Settings } from '../store/setting-table.ts';
import { loadSettings, type SettingOptions } from '../store/settings.ts';
import { requireKnown } from './arguments.ts';
import type { BrowserSession } from './handle.ts';

export async function loadGiven(given: SettingOptions): Promise<Settings> {
  requireKnown(given, [...SETTING_NAMES, 'envFile'], 'docs/settings.md lists the settings.');
  return loadSettings(given);
}

/**
 * The settings of a new session. The function that was called chooses the kind of browser, whatever the environment
 * or config.json would choose for the command line.
 */
export async function settingsFor(kind: BrowserSession['kind'], given: SettingOptions): Promise<Settings> {
  const loaded = await loadGiven(given);
  // A name that was set for the command line would make all of a program's sessions one.
  const settings = { ...loaded, session: given.session ? loaded.session : undefined };
  if (kind === 'attached') return settings;
  if (given.cdpUrl) fail('not_allowed', 'cdpUrl names another browser.', 'Use attach.');
  const own = { ...settings, cdpUrl: undefined };
  if (kind === 'launched') return { ...own, headless: !settings.headed };
  const forLaunch =
    (['proxy', 'storageState'] as const).find((name) => settings[name]) ??
    (['headless', 'headed', 'savedProfile'] as const).find((name) => given[name]);
  if (forLaunch) fail('not_allowed', `${forLaunch} is only for a launched browser.`, 'Use launch, or leave it out.');
  return { ...own, headless: false, headed: false, savedProfile: undefined };
}
