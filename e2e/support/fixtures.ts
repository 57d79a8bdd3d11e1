import { test as base, expect } from '@playwright/test';
import { type Agent, startAgent } from './agent.ts';
import { type Home, makeHome } from './home.ts';
import { type Site, startSite } from './site.ts';
import { startUserBrowser, type UserBrowser } from './user-browser.ts';

export { refNamed, refsNamed } from './agent.ts';
export { expect };

export interface Options {
  link: 'native' | 'launched';
}

/** What the tests of one worker share, since a browser takes a second or two to start. */
interface Rig {
  home: Home;
  /** Undefined on the fallback. */
  browser?: UserBrowser;
  agent: Agent;
  /** Another client on the same kind of link. */
  connect(flags?: string[], env?: Record<string, string>): Promise<Agent>;
}

interface Fixtures {
  site: Site;
  /** A client on the project's link, with no tabs open. */
  agent: Agent;
  /** A scratch user with nothing set up. */
  home: Home;
}

/** Short, so that tests of obstacles do not wait long for them to pass. */
const ACTION_TIMEOUT = ['--action-timeout', '2500ms'];

export const test = base.extend<Fixtures, Options & { rig: Rig }>({
  link: ['native', { scope: 'worker', option: true }],

  rig: [
    async ({ link }, use) => {
      const home = await makeHome();
      const browser = link === 'native' ? await startUserBrowser(home, { copied: true }) : undefined;
      const agents: Agent[] = [];
      const connect: Rig['connect'] = async (flags = [], env = {}) => {
        agents.push(await startAgent(home, [...(browser ? [] : ['--headless']), ...flags], env));
        return agents[agents.length - 1];
      };
      await use({ home, browser, connect, agent: await connect(ACTION_TIMEOUT) });
      await Promise.all(agents.map((agent) => agent.close()));
      await browser?.close();
      home.remove();
    },
    { scope: 'worker' },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  home: async ({}, use) => {
    const home = await makeHome();
    await use(home);
    home.remove();
  },

  agent: async ({ rig: { agent, browser }, link }, use) => {
    await use(agent);
    let list = await agent.must('browser_tabs');
    // Every test proves which link served it, and that the user's tab stayed in front.
    expect(list.split('\n')[0]).toMatch(link === 'native' ? /native link$/ : /launched$/);
    if (browser) expect((await browser.tabs()).find((tab) => tab.active)?.index).toBe(0);
    while (!list.startsWith('no tabs')) list = await agent.must('browser_tabs', { action: 'close' });
    expect(agent.garbage).toEqual([]);
  },
});
