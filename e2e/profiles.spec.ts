import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { type Agent, startAgent } from './support/agent.ts';
import { LEAN_FLAGS } from './support/browser-flags.ts';
import { connectDevTools } from './support/devtools.ts';
import { expect, test } from './support/fixtures.ts';
import { CLI, type Home } from './support/home.ts';
import type { Site } from './support/site.ts';
import { startUserBrowser, type UserBrowser } from './support/user-browser.ts';

const STORED = 'https://mira:sesame@db.test/ü';
const SIGNED_IN = `cookies [brief=sesame1; lasting=sesame2] stored [${STORED}]`;
const SIGNED_OUT = 'cookies [] stored []';

/** /in signs in with a cookie that has no expiry, one that has, and localStorage; /who shows what is left of them. */
function addAccount(site: Site) {
  site.route('/in', (_visit, response) =>
    response
      .setHeader('set-cookie', ['brief=sesame1; HttpOnly', 'lasting=sesame2; Max-Age=9999; SameSite=Strict'])
      .end(`<script>localStorage.key1 = '${STORED}'; fetch('/api/done')</script>Welcome`),
  );
  site.route('/who', ({ headers }) => {
    const cookies = headers.cookie?.split('; ').sort().join('; ') ?? '';
    // A reply would mask the password in the value, so it is spelt another way.
    return `<script>document.write('cookies [${cookies}] stored [' + (localStorage.key1 ?? '').replace('@', ' at ') + ']')</script>`;
  });
}

const shown = (text: string) => text.split('\n').at(-1)?.replace(' at ', '@');
const who = async (agent: Agent, site: Site, host?: string) => shown(await agent.open(site.url('/who', host)));

async function withAgent<T>(home: Home, flags: string[], use: (agent: Agent) => Promise<T>) {
  const agent = await startAgent(home, flags);
  try {
    return await use(agent);
  } finally {
    await agent.close();
  }
}

async function signInByHand(browser: UserBrowser, site: Site, host?: string) {
  await browser.inWorker(`chrome.tabs.update({ url: '${site.url('/in', host)}' })`);
  await expect.poll(() => site.visitsTo('/api/done'), { timeout: 15_000 }).toHaveLength(1);
}

test.beforeEach(({ site }) => addAccount(site));

test('a saved profile keeps a sign-in, and neither a throw-away nor an incognito one does', async ({ home, site }) => {
  const saved = ['--saved-profile', 'work'];
  await withAgent(home, saved, async (agent) => {
    await agent.open(site.url('/in'));
    expect((await home.run(['read', site.url('/who'), ...saved])).stderr).toMatch(/^error launch_failed: .*in use/);
  });
  await withAgent(home, ['--headless'], async (agent) => {
    expect(await who(agent, site)).toBe(SIGNED_OUT);
    await agent.open(site.url('/in'));
    await agent.must('browser_tabs', { action: 'close' });
    expect(await who(agent, site)).toBe(SIGNED_IN);
  });
  expect(await withAgent(home, [...saved, '--incognito'], (agent) => who(agent, site))).toBe(SIGNED_OUT);
  expect(await withAgent(home, saved, (agent) => who(agent, site))).toBe(SIGNED_IN);
  // The earlier run's tab did not come back.
  expect(site.visitsTo('/in')).toHaveLength(2);
  expect(existsSync(join(home.path, '.config/chromium/Crash Reports'))).toBe(false);
});

test('a storage state goes both ways between Tabsight and Playwright', async ({ home, site }) => {
  site.route('/embed', (_visit, response) => response.setHeader('set-cookie', 'chip=1; Secure; Partitioned').end('Hi'));
  const reply = await withAgent(home, ['--headless'], async (agent) => {
    await agent.open(site.url('/in'));
    await agent.open(site.url('/embed', 'other.localhost'));
    return agent.must('browser_save_cookies');
  });
  const { path, cookies, origins } = JSON.parse(reply);
  expect([path, cookies, origins]).toEqual([join(home.path, '.tabsight/files/storage-state.json'), 3, 1]);
  expect(reply).not.toContain('sesame');
  expect(statSync(path).mode & 0o777).toBe(0o600);

  const playwright = await chromium.launch({ args: LEAN_FLAGS, executablePath: home.browser, env: home.env });
  const theirs = join(home.work, 'theirs.json');
  try {
    const page = await playwright.newPage({ storageState: path });
    await page.goto(site.url('/who'));
    expect(shown(await page.innerText('body'))).toBe(SIGNED_IN);
    await page.context().storageState({ path: theirs });
  } finally {
    await playwright.close();
  }

  const visits = site.visits.length;
  await withAgent(home, ['--storage-state', 'theirs.json'], async (agent) => {
    await agent.must('browser_save_cookies', { saveTo: 'again.json' });
    expect(site.visits).toHaveLength(visits);
    expect(await who(agent, site)).toBe(SIGNED_IN);
  });
  const [expected, again] = [theirs, join(home.work, 'again.json')].map((file) =>
    JSON.parse(readFileSync(file, 'utf8')),
  );
  const ordered = ({ cookies }) =>
    cookies
      .map((each) => ({ ...each, expires: Math.round(each.expires) }))
      .sort((a, b) => a.name.localeCompare(b.name));
  expect([ordered(again), again.origins]).toEqual([ordered(expected), expected.origins]);
});

test('a faulty state file or proxy is named without its secrets', async ({ home, site }) => {
  const cookie = { name: 'id', value: 'sesame', domain: 'shop.test' };
  const write = (name: string, cookies: object[]) =>
    writeFileSync(join(home.work, name), JSON.stringify({ cookies, origins: [] }));
  write('ms.json', [{ ...cookie, expires: Date.now() }]);
  write('insecure.json', [{ ...cookie, name: '__Host-id' }]);
  const cases = [
    [['--storage-state', 'none.json'], /^error bad_settings: There is no file/],
    [['--storage-state', 'ms.json'], /^error bad_settings: .*cookies\[0\]\.expires: expected seconds/],
    [['--storage-state', 'insecure.json'], /^error bad_settings: .*refused the cookie "__Host-id" of shop.test/],
    [['--storage-state', 'ms.json', '--profile', 'Work'], /^error not_allowed: --storage-state is only for a launched/],
    [['--proxy', 'socks5://mira:sesame@127.0.0.1:1'], /^error bad_settings: --proxy is not valid/],
    [['--proxi=http://mira:sesame@127.0.0.1:1'], /^error invalid_argument: unknown option/],
  ] as const;
  for (const [flags, expected] of cases) {
    const { stderr } = await home.run(['read', site.url('/who'), ...flags]);
    expect(stderr).toMatch(expected);
    expect(stderr).not.toContain('sesame');
  }
});

test("from the user's browser only the sites in the session's tabs are saved @slow", async ({ home, site }) => {
  const browser = await startUserBrowser(home);
  try {
    await signInByHand(browser, site, 'bank.localhost');
    await withAgent(home, [], async (agent) => {
      expect(await agent.refused('browser_save_cookies')).toMatch(/^error no_tab/);
      await agent.open(site.url('/in', 'shop.localhost'));
      await agent.open(site.url('/in', 'www.shop.localhost'));
      expect(await agent.refused('browser_save_cookies', { saveTo: '../out.json' })).toMatch(/^error forbidden_path/);
      await agent.must('browser_save_cookies', { saveTo: 'state.json' });
      expect(await browser.tabs()).toHaveLength(2);
    });
    const { cookies, origins } = JSON.parse(readFileSync(join(home.work, 'state.json'), 'utf8'));
    expect(new Set(cookies.map(({ domain }) => domain))).toEqual(new Set(['shop.localhost', 'www.shop.localhost']));
    expect(origins).toEqual([
      { origin: site.url('', 'www.shop.localhost'), localStorage: [{ name: 'key1', value: STORED }] },
    ]);
    // A state goes into a launched browser, even though the user's is connected.
    expect(await withAgent(home, ['--storage-state', 'state.json'], (agent) => agent.must('browser_tabs'))).toMatch(
      /launched$/,
    );
  } finally {
    await browser.close();
  }
});

test("incognito in the user's browser needs their leave, shares no cookies and takes no focus @slow", async ({
  home,
  site,
}) => {
  const browser = await startUserBrowser(home, { headed: true });
  const windows = () =>
    browser.inWorker('chrome.windows.getAll().then((all) => all.map((w) => [w.incognito, w.focused]))');
  try {
    await withAgent(home, ['--incognito'], async (agent) => {
      expect(await agent.refused('browser_navigate', { url: site.url('/who') })).toMatch(
        /^error not_allowed: .*Allow in Incognito/,
      );
    });
    const { extensions } = await browser.devtools.send('Extensions.getExtensions');
    const [{ pid }] = await browser.hubs();
    await browser.devtools.send('Extensions.loadUnpacked', { path: extensions[0].path, enableInIncognito: true });
    await expect.poll(async () => (await browser.hubs()).map((hub) => hub.pid === pid)).toEqual([false]);
    await signInByHand(browser, site);
    const before = await windows();

    await withAgent(home, ['--incognito'], async (agent) => {
      expect(await who(agent, site)).toBe(SIGNED_OUT);
      await agent.open(site.page(`<button onclick="document.cookie = 'private=1'; this.after('Set')">Go</button>`));
      expect(await agent.act('click', 'Go')).toContain('Set');
      expect(await windows()).toEqual([...before, [true, false]]);
      const { path } = JSON.parse(await agent.must('browser_save_cookies'));
      expect(JSON.parse(readFileSync(path, 'utf8')).cookies.map(({ name }) => name)).toEqual(['private']);
    });
    await expect.poll(windows).toEqual(before);
    expect(await withAgent(home, [], (agent) => who(agent, site))).toBe(SIGNED_IN);
  } finally {
    await browser.close();
  }
});

test('a proxy gets its password, which shows nowhere else', async ({ home }) => {
  const password = 'ses@me/:#1';
  const login = `Basic ${btoa(`mira:${password}`)}`;
  const challenge = { 'proxy-authenticate': 'Basic realm="test"' };
  // It answers for every site itself, and forwards nothing.
  const proxy = createServer(({ url, headers }, response) =>
    headers['proxy-authorization'] === login
      ? response.writeHead(200, { 'content-type': 'text/html' }).end(`Proxied ${url}`)
      : response.writeHead(407, challenge).end(),
  );
  proxy.on('connect', (_request, socket) =>
    socket.on('error', () => {}).end('HTTP/1.1 407 Who\r\nProxy-Authenticate: Basic realm="test"\r\n\r\n'),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const server = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  try {
    await withAgent(home, ['--proxy', `http://mira:${password}@${server}`], async (agent) => {
      expect(await agent.open('http://shop.test/cart')).toMatch(/Proxied http:\/\/shop.test\/cart$/);
      // A private name needs a grant even in a throw-away profile.
      expect(await agent.refused('browser_navigate', { url: 'http://printer.internal/' })).toContain('needs_approval');
      const processes = execFileSync('ps', ['-axww', '-o', 'args='], { encoding: 'utf8' }).split('\n');
      const ours = processes.filter((line) => line.includes(server));
      expect(ours.length).toBeGreaterThan(1);
      expect(ours.join()).not.toContain(password);
    });
    for (const [given, url] of [
      [`mira:wrong-word@${server}`, 'http://shop.test/'],
      [server, 'https://shop.test/'],
    ]) {
      const { stderr } = await home.run(['read', url], { TABSIGHT_PROXY: given });
      expect(stderr).toMatch(/^error not_allowed: The proxy wants a user and password/);
      expect(stderr).not.toContain('wrong-word');
    }
  } finally {
    proxy.close();
    proxy.closeAllConnections();
  }
});

for (const ending of ['closing the window', 'Ctrl-C']) {
  test(`warm keeps a sign-in after ${ending}`, async ({ home, site }) => {
    test.skip(process.platform !== 'linux', 'It needs Xvfb.');
    const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']);
    const DISPLAY = `:${String((await once(xvfb.stdout, 'data'))[0]).trim()}`;
    // The port stands in for the user's hand on the close button.
    const wrapper = join(home.path, 'browser.sh');
    writeFileSync(wrapper, `#!/bin/sh\nexec "${home.browser}" --remote-debugging-port=0 "$@"\n`, { mode: 0o700 });
    const warm = spawn(process.execPath, [CLI, 'warm', site.url('/in'), '--browser', wrapper], {
      env: { ...home.env, DISPLAY },
      detached: true,
    });
    let said = '';
    warm.stdout.on('data', (data) => {
      said += data;
    });
    const exit = once(warm, 'close');
    try {
      await expect.poll(() => site.visitsTo('/api/done'), { timeout: 30_000 }).toHaveLength(1);
      await expect.poll(() => said).toContain('Sign in');
      // A terminal signals the whole process group.
      if (ending === 'Ctrl-C') process.kill(-(warm.pid as number), 'SIGINT');
      else {
        const address = readFileSync(join(home.path, '.tabsight/profiles/default/DevToolsActivePort'), 'utf8');
        const devtools = await connectDevTools(`ws://127.0.0.1:${address.replace('\n', '')}`);
        const { targetInfos } = await devtools.send('Target.getTargets');
        const pages = targetInfos.filter(({ type, url }) => type === 'page' && !url.startsWith('about:blank'));
        expect(pages.map(({ url }) => url)).toEqual([site.url('/in')]);
        void devtools.send('Target.closeTarget', { targetId: pages[0].targetId });
      }
      expect((await exit)[0]).toBe(ending === 'Ctrl-C' ? 130 : 0);
    } finally {
      warm.kill();
      xvfb.kill();
    }
    expect(said).toContain('--saved-profile default');
    // The sign-in is the user's own, and nobody can be asked about it here.
    const saved = ['--saved-profile', 'default'];
    expect((await home.run(['read', site.url('/who'), ...saved])).stderr).toMatch(/^error needs_approval: .*--allow/s);
    expect(site.visitsTo('/who')).toEqual([]);
    expect(await withAgent(home, [...saved, '--allow', '127.0.0.1'], (agent) => who(agent, site))).toBe(SIGNED_IN);
    expect(site.visitsTo('/in')).toHaveLength(1);
  });
}
