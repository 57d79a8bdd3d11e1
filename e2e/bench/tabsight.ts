import { type Agent, refNamed, startAgent } from '../support/agent.ts';
import type { Home } from '../support/home.ts';
import { startUserBrowser } from '../support/user-browser.ts';
import type { Contestant } from './contestant.ts';

export type Tabsight = Contestant & { agent: Agent };

/** On the native link it works in a background tab of a browser with no Playwright attached, as it does for users. */
export async function tabsight(home: Home, browser: string, link: 'native' | 'fallback'): Promise<Tabsight> {
  const user = link === 'native' ? await startUserBrowser(home) : undefined;
  const agent = await startAgent(home, ['--no-jobs', ...(user ? [] : ['--headless', '--browser', browser])]);
  return {
    name: `Tabsight, ${link}`,
    agent,
    open: (url) => agent.must('browser_navigate', { url, observe: false }),
    async look() {
      const parts: string[] = [];
      let cursor: string | undefined;
      do {
        parts.push(await agent.look({ scope: 'page', cursor }));
        cursor = /^.*cursor "(\w+)"/.exec(parts[parts.length - 1])?.[1];
      } while (cursor);
      return parts.join('\n');
    },
    async fillForm({ url, texts, select, check, submit }) {
      const page = await agent.open(url);
      const entries = [
        ...Object.entries(texts).map((entry) => ['fill', ...entry]),
        ['select', ...select],
        ['check', check],
        ['click', submit],
      ];
      const steps = entries.map(([action, name, value]) => ({ action, target: refNamed(page, name), value }));
      return page + (await agent.must('browser_act', { steps }));
    },
    toolList: async () => JSON.stringify((await agent.client.listTools()).tools),
    close: () => agent.close().then(() => user?.close()),
  };
}
