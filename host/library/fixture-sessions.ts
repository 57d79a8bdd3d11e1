import { fail } from '../../shared/failure.ts';
import { checkedName, DEFAULT_NAME } from '../browser/saved/records.ts';
import { withOptions } from './arguments.ts';
import { type BrowserSession, seenBy } from './handle.ts';
import type { OpenOptions } from './open.ts';
import { unwrap } from './result.ts';
import type { SaveOptions, SessionStore } from './sessions.ts';
import { status } from './status.ts';
import { attempt, type StepOptions, step } from './step.ts';

/** A session store in memory. It writes no file, and its sessions end with the process as unsaved ones do. */
export function fixtureSessionStore(): SessionStore {
  const saved = new Map<string, { session: BrowserSession; savedAt: string }>();
  return {
    save(session, first, second) {
      const [given = DEFAULT_NAME, options] = withOptions<string, SaveOptions>(first, second);
      return step('saveSession', session, options, async () => {
        const name = checkedName(given);
        saved.set(name, { session, savedAt: new Date().toISOString() });
        return { name, path: `memory:${name}` };
      });
    },
    load(first, second) {
      const [given = DEFAULT_NAME, options] = withOptions<string, OpenOptions>(first, second);
      return attempt('loadSession', options, async (signal) => {
        const name = checkedName(given);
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
    delete(first, second) {
      const [given = DEFAULT_NAME, options] = withOptions<string, StepOptions>(first, second);
      return attempt('deleteSession', options, async () => {
        saved.delete(checkedName(given));
        return {};
      });
    },
  };
}
