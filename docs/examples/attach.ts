// Attach to a browser that something else runs. A hosted grid's address goes where `cdpUrl` does.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { attach, close, navigate, status, unwrap } from 'tabsight';
import { serveShop } from './shop.ts';

const profile = await mkdtemp(join(tmpdir(), 'tabsight-example-'));
const browser = spawn(process.env.TABSIGHT_BROWSER ?? 'chromium', [
  '--remote-debugging-port=0',
  // It lets Tabsight load its extension.
  '--enable-unsafe-extension-debugging',
  `--user-data-dir=${profile}`,
  '--headless',
  '--disable-background-networking',
  // Containers seldom allow the sandbox, and this browser sees only the example's own pages.
  '--no-sandbox',
  'about:blank',
]);

async function debuggingAddress(): Promise<string> {
  for await (const [line] of on(createInterface(browser.stderr), 'line', { close: ['close'] })) {
    if (line.startsWith('DevTools listening on ')) return line.split(' ')[3];
  }
  throw new Error('The browser ended. Name a Chrome or Chromium in TABSIGHT_BROWSER.');
}

const ended = once(browser, 'close');
const cdpUrl = await debuggingAddress();
const shop = await serveShop();
try {
  const { session } = unwrap(await attach(cdpUrl, { provider: 'this machine' }));
  unwrap(await navigate(session, shop.url));
  const { title, provider } = unwrap(await status(session));
  assert.equal(title, 'Tea shop');
  console.log(`"${title}" is open on ${provider}`);

  unwrap(await close(session));
  const answer = await fetch(`http://${new URL(cdpUrl).host}/json/version`);
  assert(answer.ok);
  console.log('The browser is still running, since close only disconnects from it');
} finally {
  shop.close();
  browser.kill();
  await ended;
  await rm(profile, { recursive: true, maxRetries: 5 });
}
