import { type Failure, fail, messageOf } from '../../shared/failure.ts';
import type { StorageState } from '../../shared/storage-state.ts';
import { VIEWPORT } from '../browser/launch-plan.ts';
import { Session } from '../browser/session.ts';
import { readStateFile } from '../browser/state-file.ts';
import type { RunContext } from '../runs/context.ts';
import { writePrivate } from '../store/files.ts';
import { expandPath } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import { hasDisplay, isCi } from '../store/surroundings.ts';
import { type AppOptions, startApp } from './app/start.ts';

export type Base = Omit<RunContext, 'session'>;

export interface BrowserOptions {
  app?: AppOptions;
  /** The file for the cookies and storage that the browser has in the end. */
  saveState?: string;
  /** The caller has named a profile or a browser for this very test, so the settings' one is used. */
  named?: boolean;
}

export interface TestBrowser {
  context: RunContext;
  /** What `storageState` gave it. */
  state?: StorageState;
  /** Writes `saveState`, if there is one. */
  saveState(): Promise<void>;
  /** Ends the browser and the app. */
  close(): Promise<void>;
}

const getsWindow = ({ headed, headless }: Settings): boolean => headed || (!headless && !isCi() && hasDisplay());

/** A profile or a browser that was set for everyday work must not get a test's clicks. */
function settingsForTest(given: Settings, named?: boolean): Settings {
  const settings = { ...given, session: undefined, incognito: false };
  if (named && settings.storageState)
    fail('not_allowed', 'A state is loaded only into a throw-away browser.', 'Leave out the state, or the profile.');
  if (named && !settings.savedProfile) return settings;
  const headed = getsWindow(settings);
  const launched = {
    ...settings,
    headed,
    headless: !headed,
    dropsDownloads: true,
    viewport: settings.viewport ?? VIEWPORT,
  };
  return {
    ...launched,
    profile: undefined,
    cdpUrl: undefined,
    savedProfile: named ? settings.savedProfile : undefined,
  };
}

export const exportState = async ({ session, settings }: RunContext): Promise<StorageState> =>
  JSON.parse(decodeURIComponent(await session.request('exportState', {}, settings.navigationTimeout)));

async function saveState(context: RunContext, file: string): Promise<void> {
  const [path, state] = [expandPath(file), await exportState(context)];
  await writePrivate(path, JSON.stringify(state, null, 2)).catch((error) =>
    fail('save_failed', `${path} could not be written (${messageOf(error)}).`, 'Name a file in a writable folder.'),
  );
}

/** Starts the app, and a throw-away browser that has a window where there is a display and no CI. */
export async function openTestBrowser(base: Base, options: BrowserOptions = {}): Promise<TestBrowser> {
  const settings = settingsForTest(base.settings, options.named);
  const state = settings.storageState ? await readStateFile(settings.storageState) : undefined;
  const app = options.app && (await startApp(options.app, base.signal));
  const session = new Session(settings, { clientName: 'test', orLaunch: false });
  const signal = AbortSignal.any([base.signal ?? [], app?.signal ?? []].flat());
  const context = { ...base, session, settings, signal };
  const close = (): Promise<void> => session.close().finally(() => app?.stop());
  await session.place().catch(async (error) => {
    await close();
    throw error;
  });
  const file = options.saveState;
  return { context, state, close, saveState: async () => (file ? saveState(context, file) : undefined) };
}

export async function withTestBrowser<T extends { error?: Failure }>(
  base: Base,
  options: BrowserOptions,
  work: (context: RunContext, state?: StorageState) => Promise<T>,
): Promise<T> {
  const browser = await openTestBrowser(base, options);
  try {
    const result = await work(browser.context, browser.state);
    if (!result.error) await browser.saveState();
    return result;
  } finally {
    await browser.close();
  }
}
