import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, refNamed, test } from '../support/wary.ts';

const redirectTo = (url) => (_visit, response) => void response.writeHead(302, { location: url }).end();
const visitsOf = (site, host) => site.visits.filter(({ headers }) => headers.host.startsWith(`${host}:`));
const POSTER = `<button onclick="fetch('/api/pressed', { method: 'POST' })">Go on</button>`;

/** Has the user answer "never" about a host. */
async function deny(client, { popup }, site, host) {
  const refusal = client.refused('browser_navigate', { url: site.url('/', host) });
  await popup.answer('site', 'never');
  expect(await refusal).toContain('site_denied');
  return host;
}

test('a new site needs no question, also after it has set cookies and storage, until the user has been there', async ({
  client,
  connect,
  site,
  newHost,
  wary,
}) => {
  const [host, other] = [newHost(), newHost()];
  const stores = `<script>document.cookie = 'seen=1'; localStorage.seen = 1; indexedDB.open('seen')</script>`;
  site.route('/cookie', (_visit, response) => void response.setHeader('set-cookie', 'seen=1').end('<p>Next door'));
  const url = site.page(`${stores}<a target="_blank" href="${site.url('/cookie', other)}">Elsewhere</a>`, host);
  expect(await client.open(url)).toContain('Elsewhere');
  expect(await client.act('click', 'Elsewhere')).toContain('Next door');
  expect(await (await connect()).open(url)).toContain('Elsewhere');

  const { id } = await wary.chrome.inWorker(`chrome.tabs.create({ url: '${url}', active: false })`);
  await expect.poll(async () => (await wary.chrome.tabs()).find((tab) => tab.id === id).status).toBe('complete');
  const refusal = client.refused('browser_navigate', { url });
  await wary.popup.answer('site', 'no');
  expect(await refusal).toContain('error refused');
});

test('under rules from a later release, every site is asked about', async ({ client, site, newHost, wary }) => {
  const { siteRules = {} } = await wary.chrome.inWorker(`chrome.storage.local.get('siteRules')`);
  const store = (rules) => wary.chrome.inWorker(`chrome.storage.local.set({ siteRules: ${JSON.stringify(rules)} })`);
  await store({ version: 2, ask: 'none' });
  const refusal = client.refused('browser_navigate', { url: site.page('Open to all', newHost()) });
  await wary.popup.answer('site', 'no');
  expect(await refusal).toContain('error refused');
  await store(siteRules);
});

test('a signed-in site is asked about once, before any request, and the call says where to answer', async ({
  connect,
  site,
  newHost,
  signIn,
  wary,
}) => {
  const host = await signIn(newHost('mail'));
  const url = site.page(`Inbox ${POSTER}`, `www.${host}`);
  // The user takes longer than the call's whole deadline.
  const client = await connect(['--job-after', '4500ms', '--navigation-timeout', '1s', '--action-timeout', '500ms']);
  const { job, progress } = JSON.parse(await client.open(url));
  expect(progress).toMatch(new RegExp(`popup.*${host}`));
  expect(site.visits).toEqual([]);
  expect(await wary.popup.answer('site', 'act')).toMatch(new RegExp(`e2e[^]*${host}`));
  expect(await client.must('job', { id: job })).toContain('Inbox');

  const later = await connect();
  await later.open(url);
  await later.act('click', 'Go on');
  expect(site.visitsTo('/api/pressed')).toHaveLength(1);
});

for (const [kind, store] of [
  ['localStorage', 'localStorage.token = 1; document.title = "in"'],
  ['IndexedDB', 'indexedDB.open("auth").onsuccess = () => (document.title = "in")'],
])
  test(`a sign-in kept in ${kind} is asked about before the page is read`, async ({ client, site, newHost, wary }) => {
    const host = newHost();
    const url = site.page(`<script>${store}</script>`, host);
    await wary.chrome.inWorker(`chrome.tabs.create({ url: '${url}', active: false })`);
    await expect.poll(async () => (await wary.chrome.tabs()).find((tab) => tab.url === url)?.title).toBe('in');
    const refusal = client.refused('browser_navigate', {
      url: site.page('<title>Balance 900</title>Balance 900', host),
    });
    await wary.popup.answer('site', 'no');
    expect(await refusal).not.toContain('Balance');
    expect(await client.must('browser_tabs')).not.toContain('Balance');
  });

test('"read only" lets the agent read and scroll, but not act', async ({ client, site, newHost, signIn, wary }) => {
  const opening = client.open(site.page(`Statement ${POSTER}`, await signIn(newHost())));
  await wary.popup.answer('site', 'read');
  expect(await opening).toContain('Statement');
  await client.act('scroll', undefined, 'down');
  expect(await client.refused('browser_act', { action: 'click', target: 'Go on' })).toContain('site_read_only');
  expect(await client.refused('browser_act', { action: 'press', value: 'Tab' })).toContain('site_read_only');
  expect(site.visitsTo('/api/pressed')).toEqual([]);
});

test('a private address is asked about, and "for this task" holds for that client alone', async ({
  client,
  connect,
  site,
  wary,
}) => {
  const url = site.page('Router', 'task.localhost');
  const opening = client.open(url);
  await wary.popup.answer('site', 'task');
  await opening;
  expect(await client.open(url)).toContain('Router');
  const refusal = (await connect()).refused('browser_navigate', { url });
  await wary.popup.answer('site', 'no');
  expect(await refusal).toContain('error refused');
});

test('no request reaches a denied host by address, redirect, link, form, new tab or frame', async ({
  client,
  site,
  newHost,
  signIn,
  wary,
}) => {
  const bank = await deny(client, wary, site, await signIn(newHost('bank')));
  const [home, third] = [newHost(), newHost()];
  const account = site.url('/account', `www.${bank}`);
  site.route('/hop', redirectTo(account));
  const hop = site.url('/hop', home);
  for (const url of [
    account,
    hop,
    `http://${home}:x@${bank}:${site.port}/`,
    `http://${bank.toUpperCase()}.:${site.port}/`,
  ])
    expect(await client.refused('browser_navigate', { url })).toContain('site_denied');

  const nested = site.page(`Middle <iframe src="${hop}"></iframe>`, third);
  const page = await client.open(
    site.page(
      `<a href="${hop}">Link</a> <a href="${hop}" target="_blank">Tab</a> <button onclick="window.open('${account}')">Window</button>
      <form method="post" action="${account}"><button>Form</button></form>
      <iframe src="${account}"></iframe><iframe src="${nested}"></iframe>`,
      home,
    ),
  );
  expect(page).toContain('Middle');
  for (const target of ['Link', 'Form', 'Tab', 'Window'])
    expect(await client.refused('browser_act', { action: 'click', target }), target).toContain('site_denied');
  expect(await client.look()).toContain('Middle');
  expect(await client.must('browser_tabs')).not.toContain(bank);
  expect(site.visits.filter(({ headers }) => headers.host.includes(bank))).toEqual([]);

  // The user's own tabs are not held to the agent's rules.
  await wary.chrome.inWorker(`chrome.tabs.create({ url: '${account}', active: false })`);
  await expect.poll(() => site.visitsTo('/account').length).toBe(1);
});

test('a form that leads to a signed-in site waits for the answer, and is then sent as it was', async ({
  client,
  site,
  newHost,
  signIn,
  wary,
}) => {
  const host = await signIn(newHost());
  site.route('/landing', 'Welcome back');
  await client.open(
    site.page(
      `<form method="post" action="${site.url('/landing', host)}"><button name="state" value="s1">Next</button></form>`,
      newHost(),
    ),
  );
  const clicking = client.act('click', 'Next');
  await wary.popup.shows(host);
  expect(visitsOf(site, host)).toEqual([]);
  await wary.popup.answer('site', 'task');
  expect(await clicking).toMatch(/^navigated.*Welcome back/s);
  expect(site.visitsTo('/landing')).toMatchObject([{ method: 'POST', body: 'state=s1' }]);
});

test('a cancelled call takes its question with it, and its request never leaves', async ({
  client,
  site,
  newHost,
  signIn,
  wary,
}) => {
  const host = await signIn(newHost());
  site.route('/hop', redirectTo(site.url('/', host)));
  const cancel = new AbortController();
  const call = client
    .call('browser_navigate', { url: site.url('/hop', newHost()) }, { signal: cancel.signal })
    .catch(() => {});
  await wary.popup.shows(host, '.question');
  cancel.abort();
  await call;
  await expect.poll(() => wary.popup.text('.question')).toBe('');
  expect(await client.open(site.page('Onward', newHost()))).toContain('Onward');
  expect(visitsOf(site, host)).toEqual([]);
});

test("a signed-in site's frame is not read, pressed, pictured or logged, and raises no question", async ({
  client,
  site,
  newHost,
  signIn,
}) => {
  const host = await signIn(newHost('social'));
  const inner = site.page(
    `<body style="margin:0;background:#f00" onclick="fetch('/api/pressed')"><button autofocus style="opacity:.01;width:100%;height:290px">Private</button>
    <script>console.log('Private'); fetch('/api/Private')</script>`,
    host,
  );
  const page = await client.open(
    site.page(`<body style="margin:0"><iframe src="${inner}" width=300 height=300></iframe>Outer`, newHost()),
  );
  expect(page).toContain(`frames of ${host} are left out`);
  await expect.poll(() => site.visitsTo('/api/Private').length).toBe(1);
  for (const tool of ['browser_observe', 'browser_get_content', 'browser_get_network_logs'])
    expect(await client.must(tool)).not.toContain('Private');

  const { image } = await client.call('browser_screenshot');
  const { data, width } = PNG.sync.read(Buffer.from(image.data, 'base64'));
  expect([...data.subarray(4 * (100 * width + 100), 4 * (100 * width + 100) + 3)]).toEqual([255, 255, 255]);
  await client.call('browser_act', { action: 'click', target: '100,100' });
  await client.call('browser_act', {
    steps: ['Tab', 'Enter', 'Tab', 'Enter'].map((value) => ({ action: 'press', value })),
  });
  expect(site.visitsTo('/api/pressed')).toEqual([]);
});

test('a frame of a read-only site is read but not worked', async ({ client, site, newHost, signIn, wary }) => {
  const inner = site.page(POSTER, await signIn(newHost()));
  const opening = client.open(inner);
  await wary.popup.answer('site', 'read');
  await opening;
  const page = await client.open(site.page(`<iframe src="${inner}"></iframe>`, newHost()));
  expect(await client.refused('browser_act', { action: 'click', target: refNamed(page, 'Go on') })).toContain(
    'site_read_only',
  );
  await client.refused('browser_act', { action: 'click', target: 'Go on' });
  expect(site.visitsTo('/api/pressed')).toEqual([]);
});

test("a client's settings narrow the rules, and never widen them", async ({ connect, site, newHost, signIn, wary }) => {
  const [work, other, mail] = [newHost(), newHost(), await signIn(newHost())];
  const client = await connect(['--only-sites', `${work},${mail}`, '--deny-sites', `admin.${work}`, '--allow', mail]);
  await client.open(site.page(`<a target="_blank" href="${site.url('/', other)}">Out</a>`, work));
  expect(await client.refused('browser_act', { action: 'click', target: 'Out' })).toContain('site_denied');
  for (const host of [other, `admin.${work}`]) {
    expect(await client.refused('browser_navigate', { url: site.url('/', host) })).toContain('site_denied');
    expect(visitsOf(site, host)).toEqual([]);
  }
  const refusal = client.refused('browser_navigate', { url: site.url('/', mail) });
  await wary.popup.answer('site', 'no');
  expect(await refusal).toContain('error refused');
});

test('a search passes over an engine that the rules keep it from', async ({ connect, site, newHost }) => {
  const [closed, open] = [newHost(), newHost()];
  site.route(
    '/search',
    '<ol id="b_results"><li class="b_algo"><h2><a href="https://sea.test/">Tides</a></h2></li></ol>',
  );
  const engines = `duckduckgo=${site.url('/', closed)},bing=${site.url('/', open)}`;
  const client = await connect(['--search-urls', engines, '--only-sites', open]);
  expect(await client.must('browser_search', { query: 'tides' })).toMatch(/^1 result from bing \| skipped duckduckgo/);
  expect(visitsOf(site, closed)).toEqual([]);
});

test("a denied host's service worker is no way in", async ({ client, site, newHost, wary }) => {
  const bank = 'worker.localhost';
  site.route(
    '/worker.js',
    (_visit, response) =>
      void response
        .setHeader('content-type', 'text/javascript')
        .end('onfetch = (event) => event.respondWith(fetch(event.request))'),
  );
  const installer = site.page(
    `<script>navigator.serviceWorker.register('/worker.js'); navigator.serviceWorker.ready.then(() => (document.title = 'in'))</script>`,
    bank,
  );
  await wary.chrome.inWorker(`chrome.tabs.create({ url: '${installer}', active: false })`);
  await expect.poll(async () => (await wary.chrome.tabs()).find((tab) => tab.url === installer)?.title).toBe('in');
  await deny(client, wary, site, bank);
  site.route('/account', 'Balance');
  site.route('/hop', redirectTo(site.url('/account', bank)));
  const hop = site.url('/hop', newHost());
  expect(await client.refused('browser_navigate', { url: hop })).toContain('site_denied');
  expect(site.visitsTo('/account')).toEqual([]);
  await client.open(site.page(`<a href="${site.url('/account', bank)}">Link</a>`, newHost()));
  expect(await client.refused('browser_act', { action: 'click', target: 'Link' })).toContain('site_denied');
  expect(site.visitsTo('/account')).toEqual([]);
});

test('a download that is redirected to a denied host leaves no file', async ({
  client,
  site,
  newHost,
  signIn,
  wary,
}) => {
  const bank = await deny(client, wary, site, await signIn(newHost('bank')));
  const home = newHost();
  site.route('/statement', 'Balance');
  site.route('/hop', redirectTo(site.url('/statement', bank)));
  await client.open(site.page(`<a download href="/hop">Save</a>`, home));
  expect(await client.refused('browser_act', { action: 'click', target: 'Save' })).toContain('site_denied');
  expect(site.visitsTo('/statement')).toEqual([]);
  expect(await client.refused('browser_act', { action: 'download', target: 'Save' })).toContain('site_denied');
  const folder = join(wary.home.path, 'Downloads');
  await expect.poll(() => (existsSync(folder) ? readdirSync(folder) : [])).toEqual([]);
});
