import { allowSites, answering } from '../support/questions.ts';
import { test as base, expect } from '../support/wary.ts';

const PHRASE = 'announce the merger with Northwind';
const MAIL = `<p id="mail">Your code is 482913. The board will ${PHRASE} on Friday.</p><input id="own">`;
const FORM = `<input id="box" oninput="fetch('/api/got?' + this.value)"><button onclick="fetch('/api/got?' + prompt('Name?'))">Ask</button>`;
const fill = (value) => ({ action: 'fill', target: 'css=#box', value });

const test = base.extend<{ mail: string }>({
  mail: async ({ wary, newHost, signIn }, use) => {
    const host = await signIn(newHost('mail'));
    await allowSites(wary.chrome, [host]);
    await use(host);
  },
});

test('text from a signed-in site reaches no other site unasked', async ({ wary, connect, site, newHost, mail }) => {
  const other = newHost();
  const client = await connect(['--search-urls', `duckduckgo=${site.url('/api/got', other)}`]);
  const ask = answering(wary.popup, client, 'flow');
  await client.open(site.page(MAIL, mail));
  await client.act('copy', 'css=#mail');
  await client.open(site.page(FORM, other));
  const at = (rest) => site.url(`/api/got${rest}`, other);
  const calls: [string, object][] = [
    ['browser_act', fill('482913')],
    ['browser_act', { action: 'type', target: 'css=#box', value: `They ${PHRASE}` }],
    ['browser_act', { action: 'paste', target: 'css=#box' }],
    ['browser_act', { action: 'download', value: at('/482913.pdf') }],
    ['browser_evaluate_js', { expression: "fetch('/api/got?482913')", unsafe: true }],
    ['browser_navigate', { url: at(`?q=${encodeURIComponent(PHRASE)}`) }],
    ['browser_navigate', { url: at(`?q=${btoa(PHRASE)}`) }],
    ['browser_navigate', { url: site.url('/api/got', `482913.${other}`) }],
    ['browser_search', { query: PHRASE, engine: 'duckduckgo' }],
    [
      'browser_act',
      {
        steps: [
          { action: 'click', target: 'css=button' },
          { action: 'accept', value: '482913' },
        ],
      },
    ],
  ];
  for (const [tool, args] of calls) {
    const { asked, text } = await ask('no', tool, args);
    expect([asked, asked, text]).toEqual([
      expect.stringContaining(mail),
      expect.stringContaining(other),
      expect.stringMatching(/^error text_refused/),
    ]);
  }
  expect(site.visits.filter(({ path }) => path.startsWith('/api/got'))).toEqual([]);
  await client.act('dismiss');
  await client.act('fill', 'css=#box', 'code ');
  await ask('no', 'browser_act', { steps: [...'482913'].map((value) => ({ action: 'press', value })) });
  expect(await client.look()).toContain('"code 48291"');
});

test('an answer covers one call, or the pair of sites', async ({ wary, client, site, newHost, mail }) => {
  const ask = answering(wary.popup, client, 'flow');
  await client.open(site.page(MAIL, mail));
  await client.open(site.page(FORM, newHost()));
  expect((await ask('yes', 'browser_act', fill('482913'))).text).toMatch(/^changed/);
  await ask('always', 'browser_act', fill(PHRASE));
  await client.must('browser_act', fill('482913'));
  await client.open(site.page(FORM, newHost()));
  await ask('no', 'browser_act', fill('482913'));

  // A frame is a site of its own, also inside the page that the text is on.
  const framed = newHost();
  await client.open(site.page(`${MAIL}<iframe src="${site.page(FORM, framed)}"></iframe>`, mail));
  expect((await ask('no', 'browser_act', fill('482913'))).asked).toContain(framed);
});

test('ordinary typing and browsing raise no question', async ({ client, connect, site, newHost, mail }) => {
  const other = newHost();
  const [link, own] = [site.url('/api/orders/77120945', other), 'waterproof hiking boots wide fitting'];
  await client.open(site.page('<p>Part number 55018822</p>', newHost()));
  await client.open(site.page(`${MAIL}<p>Track it at ${link}</p>`, mail));
  await client.act('fill', 'css=#own', '482913');
  await client.act('fill', 'css=#own', own);
  expect(await client.look()).toContain(own);
  await client.open(link);
  const form = site.page(FORM, other);
  await client.open(form);
  for (const value of ['Northwind', 'the board', '55018822', own]) await client.must('browser_act', fill(value));

  const stranger = await connect();
  await stranger.open(form);
  expect(await stranger.must('browser_act', fill('482913'))).toMatch(/^changed/);
});

test('what was read is remembered through a restart of the worker', async ({ wary, client, site, newHost, mail }) => {
  const { chrome, popup } = wary;
  await client.open(site.page(MAIL, mail));
  await client.open(site.page(FORM, newHost()));
  await chrome.inWorker('globalThis.isOld = true');
  await popup.send('ServiceWorker.enable', {});
  await popup.send('ServiceWorker.stopAllWorkers', {});
  await expect.poll(() => chrome.inWorker('typeof isOld').catch(() => ''), { timeout: 30_000 }).toBe('undefined');
  await expect.poll(async () => (await client.call('browser_observe')).isError, { timeout: 30_000 }).toBe(false);
  const { text } = await answering(popup, client, 'flow')('no', 'browser_act', fill('482913'));
  expect(text).toMatch(/^error text_refused/);
});
