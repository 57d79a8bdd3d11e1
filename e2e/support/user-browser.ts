import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { expect } from '@playwright/test';
import { findHubs } from '../../host/bridge/find-hubs.ts';
import { hubsFolder } from '../../host/store/places.ts';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { within } from '../../shared/waiting.ts';
import { LEAN_FLAGS } from './browser-flags.ts';
import { connectDevTools } from './devtools.ts';
import type { Home } from './home.ts';

export type UserBrowser = Awaited<ReturnType<typeof startUserBrowser>>;

const ROOT = join(import.meta.dirname, '../..');

const FLAGS = [
  ...LEAN_FLAGS,
  '--remote-debugging-port=0',
  '--enable-unsafe-extension-debugging',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--password-store=basic',
  '--use-mock-keychain',
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost',
  '--window-size=1280,900',
  // Roots and CI containers cannot have the sandbox, and this browser visits only the tests' own pages.
  '--no-sandbox',
];

const LOOPBACK = ['127.0.0.1', 'localhost'];
const TRUSTING = {
  version: 1,
  ask: 'signed-in',
  sites: LOOPBACK.map((host) => ({ host, access: 'act', unconfirmed: true, scripts: true })),
  pairs: LOOPBACK.flatMap((from) => LOOPBACK.map((to) => ({ from, to }))),
};

function firstMatch(stream: Readable, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let seen = '';
    stream.on('close', () => reject(new Error(`It ended without saying ${pattern}:\n${seen}`)));
    stream.on('data', (data) => {
      seen = (seen + data).slice(-5_000);
      const match = pattern.exec(seen);
      if (match) resolve(match[1]);
    });
  });
}

async function stop(child?: ChildProcess) {
  if (!child || child.exitCode !== null || child.signalCode) return;
  child.kill();
  await once(child, 'exit');
}

/** Setup copies no app that it is itself run from, which spares it 100 MB. */
function linkApp(home: Home) {
  const app = join(home.path, '.tabsight/app');
  mkdirSync(dirname(app), { recursive: true, mode: 0o700 });
  if (!existsSync(app)) symlinkSync(ROOT, app, 'junction');
}

interface Options {
  headed?: boolean;
  /** The user's own tab. */
  url?: string;
  /** The browser's data folder in the home; another name gives another profile. */
  folder?: string;
  /** With false, the extension is loaded from the build and no host is registered. */
  setUp?: boolean;
  /** With true, the site rules are as they are after installing. Otherwise loopback is trusted in every way. */
  wary?: boolean;
  /** With true, setup installs a real copy. Otherwise the app is a link to this checkout, so change no file in it. */
  copied?: boolean;
}

/** A browser as a user has it: set up by `tabsight setup`, with the extension loaded unpacked and no Playwright attached. */
export async function startUserBrowser(
  home: Home,
  { headed = false, url, folder = 'chrome', setUp = true, wary = false, copied = false }: Options = {},
) {
  const dataDir = join(home.path, folder);
  let extension = join(ROOT, 'dist/extension');
  if (setUp) {
    if (!copied) linkApp(home);
    const setup = await home.run(['setup', '--no-wait', '--user-data-dir', dataDir]);
    expect(setup.status, setup.stderr).toBe(0);
    // The folder that setup tells the user to load.
    extension = setup.stdout.match(/\/\S*\/extension\b/)?.[0] ?? '';
  }
  const hubs = () => findHubs(hubsFolder(home.path));
  const hubsBefore = (await hubs()).length;

  const xvfb =
    headed && process.platform === 'linux'
      ? spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'])
      : undefined;
  const display = xvfb && `:${await firstMatch(xvfb.stdout, /(\d+)\n/)}`;
  const args = [...FLAGS, ...(headed ? [] : ['--headless']), `--user-data-dir=${dataDir}`, 'about:blank'];
  const child = spawn(home.browser, args, {
    // A browser that is ended by a signal leaves a folder in TMPDIR.
    env: { ...home.env, DISPLAY: display, TMPDIR: home.path },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // Its helpers and the host write to the home for a moment after it exits. They share its stderr, which closes last.
  const allGone = new Promise((resolve) => child.once('close', resolve));
  async function stopAll() {
    await stop(child);
    await within(5_000, allGone);
    await stop(xvfb);
  }
  async function load() {
    const devtools = await connectDevTools(await firstMatch(child.stderr, /DevTools listening on (\S+)\s/));
    await devtools.send('Extensions.loadUnpacked', { path: extension });
    if (setUp)
      await expect.poll(async () => (await hubs()).length, { timeout: 20_000, intervals: [50] }).toBe(hubsBefore + 1);
    return devtools;
  }
  const devtools = await load().catch((error) => stopAll().then(() => Promise.reject(error)));

  /** Runs an expression in the extension's service worker, where `chrome.tabs` tells what the user would see. */
  async function inWorker(expression: string) {
    const { targetInfos } = await devtools.send('Target.getTargets');
    const worker = targetInfos.find((target) => target.type === 'service_worker' && target.url.includes(EXTENSION_ID));
    return devtools.evaluate(worker.targetId, expression);
  }

  if (setUp && !wary) await inWorker(`chrome.storage.local.set({ siteRules: ${JSON.stringify(TRUSTING)} })`);
  // Only now, since loading an extension that may watch requests stops any navigation under way.
  if (url) await inWorker(`chrome.tabs.update({ url: ${JSON.stringify(url)} })`);

  return {
    devtools,
    display,
    extension,
    hubs,
    inWorker,
    tabs: (): Promise<chrome.tabs.Tab[]> => inWorker('chrome.tabs.query({})'),
    groups: (): Promise<chrome.tabGroups.TabGroup[]> => inWorker('chrome.tabGroups.query({})'),
    async close() {
      devtools.close();
      await stopAll();
    },
  };
}
