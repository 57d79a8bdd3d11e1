import { type Agent, startAgent } from './agent.ts';
import { test as base } from './fixtures.ts';
import { type Home, makeHome } from './home.ts';
import { openPopup, type Popup } from './popup.ts';
import { startUserBrowser, type UserBrowser } from './user-browser.ts';

export { expect, refNamed } from './fixtures.ts';

interface Fixtures {
  /** A host under `.test` that no other test has used. It leads to the test's site, and counts as public. */
  newHost(name?: string): string;
  /** Gives a host a cookie, as a sign-in of the user's would, and returns the host. */
  signIn(host: string): Promise<string>;
  /** A new client, with a task of its own. */
  client: Agent;
  connect(flags?: string[]): Promise<Agent>;
}

let hosts = 0;

/** A browser with the rules of a fresh install, and its popup. Tests share it, so each uses hosts of its own. */
export const test = base.extend<Fixtures, { wary: { chrome: UserBrowser; popup: Popup; home: Home } }>({
  wary: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const home = await makeHome();
      const chrome = await startUserBrowser(home, { wary: true });
      await use({ chrome, home, popup: await openPopup(chrome) });
      await chrome.close();
      home.remove();
    },
    { scope: 'worker' },
  ],
  newHost: ({ wary: _wary }, use) => use((name = 'site') => `${name}${++hosts}.test`),
  signIn: ({ wary }, use) =>
    use(async (host) => {
      await wary.chrome.inWorker(`chrome.cookies.set({ url: 'http://${host}/', name: 'session', value: 'users-own' })`);
      return host;
    }),
  connect: async ({ wary }, use) => {
    const agents: Agent[] = [];
    await use(async (flags = []) => {
      agents.push(await startAgent(wary.home, ['--action-timeout', '2500ms', ...flags]));
      return agents[agents.length - 1];
    });
    await Promise.all(agents.map((agent) => agent.close()));
  },
  client: async ({ connect }, use) => use(await connect()),
});
