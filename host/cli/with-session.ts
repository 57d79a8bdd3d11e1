import { constants } from 'node:os';
import { type Command, Option } from 'commander';
import { Session, type SessionOptions } from '../browser/session.ts';
import { END_SIGNALS } from '../store/processes.ts';
import type { SettingSpec } from '../store/setting-kinds.ts';
import { flagOf, SETTING_NAMES, SETTING_TABLE, type Settings } from '../store/setting-table.ts';
import { loadSettings } from '../store/settings.ts';
import { closePreview } from '../tools/preview.ts';
import { repeated } from './flag-values.ts';
import { namedSession } from './named-session.ts';

/** Gives a command a flag for every setting. */
export function addSettingFlags(command: Command): Command {
  for (const name of SETTING_NAMES) {
    const {
      value,
      description,
      default: fallback,
      repeats,
      flagless,
      command: only,
    }: SettingSpec = SETTING_TABLE[name];
    if (flagless || (only && only !== command.name())) continue;
    const help = value && fallback ? `${description} (default: ${fallback})` : description;
    const option = new Option(value ? `${flagOf(name)} <${value}>` : flagOf(name), help).helpGroup('Settings:');
    command.addOption(repeats ? option.argParser(repeated) : option);
  }
  return command;
}

/** The settings that a command's flags, the environment and the files add up to. */
export const settingsOf = (command: Command): Promise<Settings> => loadSettings(command.optsWithGlobals());

export const HEADLESS_NOTICE =
  'No browser is connected, so a headless one is used, signed in nowhere. `tabsight setup` connects yours.';

export const launchedUnasked = (session: Session, { headless, headed, savedProfile }: Settings): boolean =>
  session.launched && !session.saved && !headless && !headed && !savedProfile;

interface Use extends SessionOptions {
  onStop?: () => Promise<void>;
  /** What the settings' session name does about records. By default a saved session is picked up. */
  record?: 'ignore' | 'pick up or save';
}

/** Runs `work` with a session, which is left afterwards and when the process is told to end, after `onStop`. */
export async function withSession(
  settings: Settings,
  { onStop, record, ...options }: Use,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  const named = record === 'ignore' ? undefined : await namedSession(settings, options, record !== undefined);
  const session = named ?? new Session(settings, options);
  for (const signal of END_SIGNALS) {
    process.on(signal, async () => {
      await Promise.allSettled([onStop?.(), session.leave()]);
      process.exit(128 + constants.signals[signal]);
    });
  }
  try {
    await work(session);
  } finally {
    await closePreview(session);
    await session.leave();
  }
}
