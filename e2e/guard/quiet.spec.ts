import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { startAgent } from '../support/agent.ts';
import { expect, test } from '../support/fixtures.ts';
import { openPopup } from '../support/popup.ts';
import { startUserBrowser, type UserBrowser } from '../support/user-browser.ts';

const OURS = `chrome-extension://${EXTENSION_ID}`;

async function evaluateAt(browser: UserBrowser, url: string, expression: string) {
  const find = async () =>
    (await browser.devtools.send('Target.getTargets')).targetInfos.find((target) => target.url === url);
  await expect.poll(async () => (await find())?.title).toBe('Ready');
  return browser.devtools.evaluate((await find()).targetId, expression);
}

/** Tries each way in, and gives those that were open. */
const knock = (id: string) => `(async () => {
  const load = (tag, file) => new Promise((resolve, reject) =>
    document.body.append(Object.assign(document.createElement(tag), { src: 'chrome-extension://${id}/' + file, onload: resolve, onerror: reject })));
  const ways = {
    message: async () => chrome.runtime.sendMessage('${id}', 'hello'),
    port: () => new Promise((resolve, reject) => {
      const port = chrome.runtime.connect('${id}', { name: 'panel' });
      port.onMessage.addListener(resolve);
      port.onDisconnect.addListener(() => reject(chrome.runtime.lastError));
    }),
    page: () => fetch('chrome-extension://${id}/popup.html'),
    script: () => load('script', 'page.js'),
    image: () => load('img', 'icon/16.png'),
  };
  const open = await Promise.all(Object.entries(ways).map(([name, way]) => way().then(() => name, () => [])));
  await load('iframe', 'popup.html');
  return open.flat();
})()`;

/** With these, only the manifest stands between a caller and an answer. */
const WELCOME = `chrome.runtime.onMessageExternal.addListener((message, sender, answer) => answer('hello'));
  chrome.runtime.onConnectExternal.addListener((port) => port.postMessage('hello'));`;

test('neither a page nor another extension can message ours, or load its files', async ({ home, site }) => {
  const folder = join(home.path, 'other');
  mkdirSync(folder);
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ manifest_version: 3, name: 'Other', version: '1' }));
  writeFileSync(join(folder, 'popup.html'), '<title>Ready</title><script src="page.js"></script><body>');
  writeFileSync(join(folder, 'page.js'), WELCOME);
  const browser = await startUserBrowser(home);
  try {
    const { id } = await browser.devtools.send('Extensions.loadUnpacked', { path: folder });
    await browser.inWorker(WELCOME);
    const other = `chrome-extension://${id}/popup.html`;
    for (const url of [other, site.page('<title>Ready</title><body>')]) {
      await browser.devtools.send('Target.createTarget', { url });
      expect(await evaluateAt(browser, url, knock(EXTENSION_ID)), url).toEqual([]);
      expect(await browser.inWorker(`chrome.runtime.getContexts({ contextTypes: ['TAB'] })`), url).toEqual([]);
    }
    // The other extension has no such guard, so the same knock gets in there.
    expect(await browser.inWorker(`chrome.runtime.sendMessage('${id}', 'hello')`)).toBe('hello');
    expect(await evaluateAt(browser, other, knock(id))).toEqual(expect.arrayContaining(['page', 'script']));
  } finally {
    await browser.close();
  }
});

/** Notes each Node process that loads it, and every socket that the process connects or name that it looks up. */
const spy = (log: string) => `
  const note = (entry) => require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(entry) + '\\n');
  const watch = (owner, name, describe) => {
    const real = owner[name];
    owner[name] = function (...args) { note(describe(...args)); return real.apply(this, args); };
  };
  note({ started: require('path').basename(process.argv[1]) });
  watch(require('net').Socket.prototype, 'connect', (given) => {
    const { path, host, port = given } = [given].flat()[0];
    return path ? { path } : { network: host + ':' + port };
  });
  watch(require('dgram').Socket.prototype, 'bind', () => ({ network: 'udp' }));
  for (const dns of [require('dns'), require('dns').promises]) watch(dns, 'lookup', (name) => ({ network: name }));`;

test('nothing connects anywhere unasked, from setup to the end of a task', async ({ home, site }) => {
  const [hostLog, netLog, preload, wrapper] = ['host.jsonl', 'net.json', 'spy.cjs', 'browser'].map((name) =>
    join(home.path, name),
  );
  writeFileSync(preload, spy(hostLog));
  writeFileSync(wrapper, `#!/bin/sh\nexec "${home.browser}" --log-net-log="${netLog}" "$@"\n`, { mode: 0o700 });
  Object.assign(home.env, { NODE_OPTIONS: `--require ${preload}` });
  const browser = await startUserBrowser({ ...home, browser: wrapper }, { copied: true });
  try {
    const agent = await startAgent(home);
    await agent.open(site.page('<article><h1>News</h1><p>Words</p></article><input aria-label="Name">'));
    await agent.act('fill', 'Name', 'Mira');
    for (const tool of ['observe', 'get_content', 'screenshot', 'info', 'get_network_logs', 'tabs'])
      await agent.must(`browser_${tool}`);
    await agent.refused('browser_act', { action: 'click', target: '@999' });
    await openPopup(browser);
    await agent.close();
    await browser.inWorker(`fetch('${site.url('/api/control')}').then(() => {})`);
  } finally {
    await browser.close();
  }

  const entries = readFileSync(hostLog, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(entries).toEqual(
    expect.arrayContaining([{ started: 'cli.js' }, { started: 'native-host.js' }, { path: expect.any(String) }]),
  );
  expect(entries.filter((entry) => entry.network)).toEqual([]);

  // Chrome's own services have no initiator, and load no frames.
  const requests = readFileSync(netLog, 'utf8')
    .split('\n')
    .filter((line) => line.includes('"initiator":'))
    .map((line) => JSON.parse(line.replace(/\]?,$/, '')).params)
    .filter(({ initiator, request_type: type }) => initiator !== 'not an origin' || type !== 'other');
  expect(requests).toContainEqual(expect.objectContaining({ initiator: OURS, url: site.url('/api/control') }));
  const asked = [site.url('/page1'), site.url('/favicon.ico'), site.url('/api/control')];
  expect(requests.map(({ url }) => url).filter((url) => !asked.includes(url))).toEqual([]);
});
