import { fail } from '../../shared/failure.ts';
import { folderName } from '../store/setting-table.ts';
import { withOptions } from './arguments.ts';
import { type BrowserSession, seenBy } from './handle.ts';
import type { OpenOptions } from './open.ts';
import { unwrap } from './result.ts';
import type { SaveOptions, SessionStore } from './sessions.ts';
import { status } from './status.ts';
import { attempt, step } from './step.ts';

const checked = (name = 'default'): string =>
  folderName.safeParse(name).data ??
  fail(
    'invalid_argument',
    'That cannot be the name of a session.',
    'Use up to 64 letters, digits, spaces, dots or dashes.',
  );

/** A session store in memory. It writes no file, and its sessions end with the process as unsaved ones do. */
export function fixtureSessionStore(): SessionStore {
  const saved = new Map<string, { session: BrowserSession; savedAt: string }>();
  return {
    save(session, first, second) {
      const [given, options] = withOptions<string, SaveOptions>(first, second);
      return step('saveSession', session, options, async () => {
        const name = checked(given);
        saved.set(name, { session, savedAt: new Date().toISOString() });
        return { name, path: `memory:${name}` };
      });
    },
    load(first, second) {
      const [given, options] = withOptions<string, OpenOptions>(first, second);
      return attempt('loadSession', options, async (signal) => {
        const name = checked(given);
        const { session } =
          saved.get(name) ?? fail('unknown_session', `No session "${name}" is saved.`, 'Save it first.');
        const { alive, url, title } = unwrap(await status(seenBy(session, { diagnostics: {} }), { signal }));
        if (!alive) fail('browser_gone', `The session "${name}" has ended.`, 'Open a new one.');
        return { session: seenBy(session, { ...options }), url, title };
      });
    },
    list: (options) =>
      attempt('listSessions', options, async () => ({
        sessions: [...saved]
          .map(([name, { session, savedAt }]) => ({ name, kind: session.kind, provider: session.provider, savedAt }))
          .sort((a, b) => (a.name < b.name ? -1 : 1)),
      })),
    delete: (name, options) =>
      attempt('deleteSession', options, async () => {
        saved.delete(checked(name));
        return {};
      }),
  };
}
