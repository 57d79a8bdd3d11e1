import { fail } from '../../shared/failure.ts';
import { DEFAULT_NAME, type SavedSession, SessionRecords } from '../browser/saved/records.ts';
import { resume, save } from '../browser/saved/saving.ts';
import { expandPath } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import { loadSettings, type SettingOptions } from '../store/settings.ts';
import { requireKnown, withOptions } from './arguments.ts';
import { type BrowserSession, handleOn } from './handle.ts';
import type { Opened, OpenOptions } from './open.ts';
import type { Result } from './result.ts';
import { settingsFor } from './settings-for.ts';
import { placeOf } from './status.ts';
import { attempt, type StepOptions, step } from './step.ts';

export type { SavedSession };

export interface SaveOptions extends StepOptions, Pick<SettingOptions, 'idleTimeout'> {}

export interface SessionStore {
  /** After this the session no longer keeps the process alive, and `close` drops the record. */
  save(
    session: BrowserSession,
    name?: string | SaveOptions,
    options?: SaveOptions,
  ): Promise<Result<{ name: string; path: string }>>;
  /** The same tabs and refs, in this process or a later one. */
  load(name?: string | OpenOptions, options?: OpenOptions): Promise<Result<Opened>>;
  list(options?: StepOptions): Promise<Result<{ sessions: SavedSession[] }>>;
  /** Removes only the record, even one that cannot be read. A launched browser then ends at its idle time-out. */
  delete(name?: string | StepOptions, options?: StepOptions): Promise<Result>;
}

/** Saved sessions in a folder of your own, or else in `sessions` in the home folder. */
export function createSessionStore(where?: { folder?: string }): SessionStore {
  // Now, since the working folder may change.
  const given: unknown = typeof where === 'object' || where === undefined ? where?.folder : null;
  const folder = typeof given === 'string' && given.trim() ? expandPath(given) : undefined;

  async function recordsFor(settings?: Settings): Promise<SessionRecords> {
    if (typeof where === 'object') requireKnown(where, ['folder']);
    if (folder) return new SessionRecords(folder);
    if (given !== undefined)
      fail('invalid_argument', 'The store has no folder.', "Write createSessionStore({folder: 'sessions'}).");
    return SessionRecords.in((settings ?? (await loadSettings())).home);
  }

  return {
    save(handle, first, second) {
      const [name = DEFAULT_NAME, options] = withOptions<string, SaveOptions>(first, second);
      return step('saveSession', handle, options, async ({ session, settings }) => {
        requireKnown(options, ['idleTimeout', 'signal']);
        const asked = options?.idleTimeout;
        const idleMs =
          asked === undefined ? asked : (await loadSettings({ home: settings.home, idleTimeout: asked })).idleTimeout;
        const records = await recordsFor(settings);
        await save(session, settings, { records, name }, { provider: handle.provider, idleMs });
        return { name, path: records.pathOf(name) };
      });
    },
    load(first, second) {
      const [name = DEFAULT_NAME, options] = withOptions<string, OpenOptions>(first, second);
      return attempt('loadSession', options, async () => {
        const { model, diagnostics, signal, ...rest } = options ?? {};
        // As with attach, no choice of browser is checked: here the record makes it.
        const loaded = await settingsFor('attached', rest);
        const records = await recordsFor(loaded);
        const record = await records.read(name);
        const { session, settings } = resume(record, { records, name }, loaded, { clientName: 'library' });
        try {
          const { url, title } = await placeOf({ session, settings, signal });
          const face = { kind: record.place.kind, provider: record.provider, model, diagnostics };
          return { session: handleOn(settings, face, session), url, title };
        } catch (error) {
          await session.leave();
          throw error;
        }
      });
    },
    list: (options) => attempt('listSessions', options, async () => ({ sessions: await (await recordsFor()).list() })),
    delete(first, second) {
      const [name = DEFAULT_NAME, options] = withOptions<string, StepOptions>(first, second);
      return attempt('deleteSession', options, async () => (await recordsFor()).delete(name).then(() => ({})));
    },
  };
}

/** Saves a session in the default store, so that a later process can load it. */
export const saveSession: SessionStore['save'] = (...given) => createSessionStore().save(...given);

/** Picks up a session from the default store. */
export const loadSession: SessionStore['load'] = (...given) => createSessionStore().load(...given);
