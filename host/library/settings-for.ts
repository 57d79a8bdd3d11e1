import { fail } from '../../shared/failure.ts';
import { SETTING_NAMES, type Settings } from '../store/setting-table.ts';
import { loadSettings, type SettingOptions } from '../store/settings.ts';
import type { BrowserSession } from './handle.ts';

/**
 * The settings of a new session. The function that was called chooses the kind of browser, whatever the environment
 * or config.json would choose for the command line.
 */
export async function settingsFor(kind: BrowserSession['kind'], given: SettingOptions): Promise<Settings> {
  // A misspelt `proxy` must not pass for none.
  const unknown = Object.keys(given).find((name) => ![...SETTING_NAMES, 'envFile'].includes(name));
  if (unknown !== undefined) {
    fail('invalid_argument', `There is no option ${JSON.stringify(unknown)}.`, 'docs/settings.md lists the settings.');
  }
  const settings = await loadSettings(given);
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
