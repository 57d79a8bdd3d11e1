import type { SettingOptions } from '../store/settings.ts';
import { act } from './act.ts';
import { withOptions } from './arguments.ts';
import { extract } from './extract.ts';
import { fill } from './fill.ts';
import { type BrowserSession, type Injected, insideOf, seenBy } from './handle.ts';
import { navigate } from './navigate.ts';
import { observe } from './observe.ts';
import { attach, close, connect, type LaunchOptions, launch, type OpenOptions } from './open.ts';
import { failed } from './result.ts';
import { screenshot } from './screenshot.ts';
import { loadSession, saveSession } from './sessions.ts';
import { status } from './status.ts';
import { areOptions } from './step.ts';

/** The functions that take the session first. */
const ON_SESSION = { navigate, observe, act, fill, extract, screenshot, status, saveSession, close };

/** Settings are the defaults of the sessions that the client opens. */
export interface ClientOptions extends Injected, Omit<SettingOptions, 'headless'>, Pick<LaunchOptions, 'headless'> {}

export type Client = typeof ON_SESSION & {
  connect: typeof connect;
  launch: typeof launch;
  attach: typeof attach;
  loadSession: typeof loadSession;
};

/** The library's functions, with your own model and hooks. These also hold for a session that was opened elsewhere. */
export function createClient(defaults?: ClientOptions): Client {
  const bind =
    (run: (session: BrowserSession, ...rest: never[]) => unknown) =>
    async (session: BrowserSession, ...rest: never[]): Promise<unknown> => {
      try {
        return await run(insideOf(session) ? seenBy(session, { ...defaults }) : session, ...rest);
      } catch (error) {
        return failed(error);
      }
    };
  const bound = Object.entries(ON_SESSION).map(([name, run]) => [name, bind(run)]);
  // What is no object of options goes on as it is, to be refused.
  const over = <Options>(options?: Options): Options | undefined =>
    areOptions(options) ? ({ ...defaults, ...options } as Options) : options;
  return {
    ...(Object.fromEntries(bound) as typeof ON_SESSION),
    connect: (options) => connect(over(options)),
    attach: (cdpUrl, options) => attach(cdpUrl, over(options)),
    loadSession(first, second) {
      const [name, options] = withOptions<string, OpenOptions>(first, second);
      return loadSession(name, over(options));
    },
    launch(first?: string | LaunchOptions, second?: LaunchOptions) {
      const [url, options] = withOptions<string, LaunchOptions>(first, second);
      return launch(url, over(options));
    },
  };
}
