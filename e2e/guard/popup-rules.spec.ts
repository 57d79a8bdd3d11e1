import { test as base, expect } from '../support/wary.ts';

const row = (host) => `[data-host="${host}"]`;

/** The Sites view. Each change waits until the extension has stored it. */
const test = base.extend<{ editor }>({
  editor: async ({ wary: { chrome, popup } }, use) => {
    const stored = () => chrome.inWorker("chrome.storage.local.get('siteRules').then(JSON.stringify)");
    async function changing(change) {
      const before = await stored();
      await change();
      await expect.poll(stored, { intervals: [50] }).not.toBe(before);
    }
    await popup.click('[data-view=Sites]');
    await use({
      stored,
      async add(typed, access, host = typed) {
        await popup.choose('.add-rule select', access);
        await popup.submit('#host', typed);
        await popup.shows(host, row(host));
      },
      async level(host, access) {
        await changing(() => popup.choose(`${row(host)} select`, access));
      },
      press: (selector) => changing(() => popup.click(selector)),
    });
    await chrome.inWorker("chrome.storage.local.remove('siteRules')");
  },
});

test('a host is added as people type it, and each level and its removal hold', async ({
  wary: { popup },
  editor,
  client,
  site,
  newHost,
  signIn,
}) => {
  const host = await signIn(newHost());
  const url = site.page(`<button onclick="this.after('Opened')">More</button>`, `www.${host}`);
  await signIn(`www.${host}`);
  await editor.add(` HTTPS://${host.toUpperCase()}:8443/inbox?x=1 `, 'never', host);
  await popup.shows(host, '[aria-label=Blocked]');
  expect(await client.refused('browser_navigate', { url })).toContain('site_denied');

  await editor.level(host, 'read');
  await popup.shows(host, '[aria-label=Allowed]');
  await client.open(url);
  expect(await client.refused('browser_act', { action: 'click', target: 'More' })).toContain('site_read_only');

  await editor.level(host, 'act');
  expect(await client.act('click', 'More')).toContain('Opened');

  await editor.press(`${row(host)} .remove`);
  const looking = client.refused('browser_observe');
  await popup.answer('site', 'no');
  expect(await looking).toContain('refused');
});

test('what is not a host is refused with advice, and stays in the field', async ({ wary: { popup }, editor }) => {
  const before = await editor.stored();
  for (const typed of ['my bank', 'a.test, b.test', '<b>x</b>', '*', 'chrome://settings']) {
    await popup.submit('#host', typed);
    await popup.shows('Type one host, such as example.com', '.add-rule .error');
    expect(await popup.read("document.querySelector('#host').value")).toBe(typed);
  }
  expect(await editor.stored()).toBe(before);
});

test('an allowed host below a blocked one says that it is blocked', async ({
  wary: { popup },
  editor,
  client,
  site,
  newHost,
}) => {
  const host = newHost();
  await editor.add(`*.${host}`, 'never', host);
  await editor.add(`docs.${host}`, 'act');
  await popup.shows(`Blocked all the same, by the rule for ${host}`);
  expect(await client.refused('browser_navigate', { url: site.url('/', `docs.${host}`) })).toContain('site_denied');
});

test('the two switches decide which sites are asked about', async ({
  wary: { popup },
  editor,
  client,
  site,
  newHost,
  signIn,
}) => {
  const visit = async (host) => (await client.call('browser_navigate', { url: site.page('<p>Welcome', host) })).text;
  async function isAskedAbout(host) {
    const reply = visit(host);
    expect(await popup.answer('site', 'no')).toContain(host);
    expect(await reply).toContain('refused');
  }
  await editor.press('[name=every]');
  await isAskedAbout(newHost());

  await editor.press('[name=all]');
  expect(await visit(await signIn(newHost()))).toContain('Welcome');
  const blocked = newHost();
  await editor.add(blocked, 'never');
  expect(await visit(blocked)).toContain('site_denied');
  await popup.click('[data-view=Now]');
  await popup.shows('All sites are allowed');
  await popup.click('[data-view=Sites]');

  await editor.press('[name=all]');
  expect(await visit(newHost())).toContain('Welcome');
  await isAskedAbout(await signIn(newHost()));
});

test('leave for one task can be revoked', async ({
  wary: { popup },
  editor: _editor,
  client,
  site,
  newHost,
  signIn,
}) => {
  const host = await signIn(newHost());
  const opening = client.open(site.page('<p>Inbox', host));
  await popup.answer('site', 'task');
  await opening;
  await popup.click(`[data-grant="site ${host}"] button`);
  await expect.poll(() => popup.has(`[data-grant="site ${host}"]`)).toBe(false);
  const looking = client.refused('browser_observe');
  await popup.answer('site', 'no');
  expect(await looking).toContain('refused');
});

test("a site's switches turn confirmations off and scripts on, and back", async ({
  wary: { popup },
  editor,
  client,
  site,
  newHost,
  signIn,
}) => {
  const host = await signIn(newHost());
  await editor.add(host, 'act');
  await client.open(site.page(`<button onclick="fetch('/api/pay', { method: 'POST' })">Pay now</button>`, host));
  for (const [kind, tool, args] of [
    ['confirm', 'browser_act', { action: 'click', target: 'Pay now' }],
    ['script', 'browser_evaluate_js', { expression: '6 * 7' }],
  ] as const) {
    await editor.press(`${row(host)} [name^=${kind}]`);
    await client.must(tool, args);
    await editor.press(`${row(host)} [name^=${kind}]`);
    const again = client.refused(tool, args);
    await popup.answer(kind, 'no');
    expect(await again).toContain('refused');
  }
  expect(site.visitsTo('/api/pay')).toHaveLength(1);
});

test('a pair of sites lets text pass until it is removed', async ({
  wary: { popup },
  editor,
  client,
  site,
  newHost,
  signIn,
}) => {
  const [from, to] = [await signIn(newHost('mail')), newHost('notes')];
  const [code, other] = ['Your booking reference is KX7-4410-PLM', 'The door code for the flat is 8841-2290'];
  await editor.add(from, 'read');
  await popup.click('.add-pair summary');
  await popup.submit('#from', from);
  await popup.shows('Type a site in each field', '.add-pair .error');
  await popup.submit('#to', `https://www.${to}/new`);
  await popup.shows(`From ${from} to ${to}`);

  await client.open(site.page(`<p>${code}<p>${other}`, from));
  await client.open(site.page('<input aria-label="Note">', to));
  await client.act('fill', 'Note', code);

  await editor.press(`[data-pair="${from} ${to}"] .remove`);
  const filling = client.refused('browser_act', { action: 'fill', target: 'Note', value: other });
  expect(await popup.answer('flow', 'no')).toContain(from);
  expect(await filling).toContain('refused');
});
