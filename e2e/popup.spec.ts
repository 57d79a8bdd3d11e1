import { join } from 'node:path';
import { startAgent } from './support/agent.ts';
import { audit } from './support/audit.ts';
import { test as base, expect } from './support/fixtures.ts';
import { openPopup } from './support/popup.ts';
import { startUserBrowser } from './support/user-browser.ts';

/** These tests change the profile's preferences, so each has a browser of its own. */
const test = base.extend({
  setUp: [true, { option: true }],
  chrome: async ({ home, setUp }, use) => {
    const chrome = await startUserBrowser(home, { setUp });
    await use(chrome);
    await chrome.close();
  },
  popup: async ({ chrome }, use) => use(await openPopup(chrome)),
  agent: async ({ home, chrome: _chrome }, use) => {
    const agent = await startAgent(home);
    await use(agent);
    await agent.close();
  },
});

test("it lists a client's tabs with their titles as text, and shows the one that is clicked", async ({
  chrome,
  popup,
  agent,
  site,
}) => {
  await popup.shows('Connected', '[role=status]');
  await popup.shows('No tabs in use');
  const url = site.page('<title><b>Orders</b></title>Three orders');
  await agent.open(url);
  await popup.shows('<b>Orders</b>', 'ul[aria-label="Tabs of e2e"]');

  const activeUrl = async () => (await chrome.tabs()).find((tab) => tab.active).url;
  expect(await activeUrl()).not.toBe(url);
  await popup.click('li button');
  await expect.poll(activeUrl).toBe(url);

  await agent.close();
  await popup.shows('No tabs in use');
});

test('a new name reaches clients and works with --profile; a blank one is dropped', async ({ popup, agent, home }) => {
  await agent.must('browser_tabs');
  await popup.click('[data-view=Settings]');
  await popup.rename('  Day job ');
  await popup.shows('--profile "Day job"');
  await expect.poll(() => agent.must('browser_tabs')).toContain('profile "Day job", native link');
  const list = (profile) => home.run(['call', 'browser_tabs', '--profile', profile]);
  expect((await list('Day job')).stdout).toContain('profile "Day job", native link');
  expect((await list('Night job')).stderr).toContain('choose from "Day job"');

  await popup.rename(' ');
  await expect.poll(() => popup.read("document.querySelector('#profile').value")).toBe('Day job');
});

test('a name that is typed as soon as its field appears is kept', async ({ popup }) => {
  const { result } = await popup.send('Runtime.evaluate', {
    awaitPromise: true,
    expression: `(async () => {
      document.querySelector('[data-view=Settings]').click();
      await null;
      const field = document.querySelector('#profile');
      Object.assign(field, { value: 'Day job' }).dispatchEvent(new Event('input'));
      await new Promise((done) => setTimeout(done, 300));
      return field.value;
    })()`,
  });
  expect(result.value).toBe('Day job');
});

test('the switch takes the tabs out of their group, and puts them back', async ({ chrome, popup, agent, site }) => {
  const groups = async () => (await chrome.groups()).map((group) => group.title);
  await agent.open(site.page('One'));
  await expect.poll(groups).toEqual(['Tabsight']);
  await popup.click('[data-view=Settings]');

  await popup.click('[role=switch]');
  await expect.poll(groups).toEqual([]);
  expect(await agent.look()).toContain('One');

  await popup.click('[role=switch]');
  await expect.poll(groups).toEqual(['Tabsight']);
});

test('it carries on when Chrome stops the service worker', async ({ chrome, popup }) => {
  await chrome.inWorker('globalThis.firstLife = true');
  await popup.send('ServiceWorker.enable');
  await popup.send('ServiceWorker.stopAllWorkers');
  await expect.poll(() => chrome.inWorker('globalThis.firstLife').catch(() => true)).toBeUndefined();
  await popup.shows('Connected', '[role=status]');
  await popup.click('[data-view=Settings]');
  await popup.rename('Revived');
  await popup.shows('--profile Revived');
});

test.describe('with no host', () => {
  test.use({ setUp: false });

  test('it says to run setup, and connects once that is done', async ({ popup, home }) => {
    await popup.shows('Not connected', '[role=status]');
    await popup.shows('tabsight setup');
    await audit(popup, 'no-host');

    await home.run(['setup', '--no-wait', '--user-data-dir', join(home.path, 'chrome')]);
    // The worker retries by itself too, so the button may be gone by now.
    await popup.read("document.querySelector('.problem .primary')?.click()");
    await popup.shows('Connected', '[role=status]');
    expect(await popup.text()).not.toContain('tabsight setup');
  });
});
