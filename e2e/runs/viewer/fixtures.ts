import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Browser, expect as baseExpect, chromium, type Page } from '@playwright/test';
import axe from 'axe-core';
import { findBrowser } from '../../../host/browser/find-browser.ts';
import type { Settings } from '../../../host/store/setting-table.ts';
import { loadSettings } from '../../../host/store/settings.ts';
import { LEAN_FLAGS } from '../../support/browser-flags.ts';
import { test as base } from '../../support/fixtures.ts';
import { CLI, type Home } from '../../support/home.ts';
import { type Media, makeMedia } from './media.ts';

/** Much of what the page shows comes by polling. */
export const expect = baseExpect.configure({ timeout: 15_000 });

type Viewer = Awaited<ReturnType<typeof startViewer>>;

/** Starts the built command, and waits for the address that it prints. */
export async function startViewer(home: Home, flags = ['--port', '0'], env = {}) {
  const child = spawn(process.execPath, [CLI, 'viewer', ...flags], { cwd: home.work, env: { ...home.env, ...env } });
  const ended = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (data) => {
    stderr += data;
  });
  const [address] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(() => Promise.reject(new Error(stderr))),
  ]);
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return (await ended)[0];
  };
  return { address: address as string, stop };
}

interface Fixtures {
  /** The scratch user's. */
  settings: Settings;
  viewer: Viewer;
  /** A page that must end with no uncaught error, no breach of its policy and no request to anything else. */
  tab: Page;
}

export const test = base.extend<Fixtures, { chrome: Browser; media: Media }>({
  chrome: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await chromium.launch({
        args: LEAN_FLAGS,
        executablePath: await findBrowser(process.env.TABSIGHT_BROWSER),
      });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  media: [async ({ chrome }, use) => use(await makeMedia(chrome)), { scope: 'worker' }],

  settings: async ({ home }, use) => use(await loadSettings({ home: join(home.path, '.tabsight') }, {})),

  viewer: async ({ home }, use) => {
    const viewer = await startViewer(home);
    await use(viewer);
    await viewer.stop();
  },

  tab: async ({ chrome, viewer }, use) => {
    const page = await chrome.newPage({ viewport: { width: 1360, height: 850 }, locale: 'en-GB' });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
    page.on(
      'request',
      (request) => /^(?:data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto(viewer.address);
    await use(page);
    await page.close();
    expect(faults).toEqual([]);
  },
});

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

export const chosenStep = (page: Page, list = 'Steps') =>
  page.getByRole('list', { name: list }).locator('[aria-current=true]');

/** Checks the page with axe, in light and dark. With VIEWER_PICTURES set to a folder, it saves both there. */
export async function audit(page: Page, state: string) {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const folder = process.env.VIEWER_PICTURES;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      await page.screenshot({ path: join(folder, `${state}-${colorScheme}.png`), fullPage: true, caret: 'initial' });
    }
    const only = colorScheme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {};
    const options = JSON.stringify({ ...only, resultTypes: ['violations'], preload: false });
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${options})`);
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
  }
  expect
    .soft(await page.evaluate('document.documentElement.scrollWidth - innerWidth'), `${state} fits`)
    .toBeLessThan(1);
}
