import { allowSites, answering } from '../support/questions.ts';
import { expect, test } from '../support/wary.ts';

const RUN = 'browser_evaluate_js';
const COOKIES = { expression: 'document.cookie' };

test('a signed-in site needs its own leave for scripts, even with all sites allowed', async ({
  wary,
  connect,
  site,
  newHost,
  signIn,
}) => {
  const [bank, mail] = [await signIn(newHost()), await signIn(newHost())];
  await allowSites(wary.chrome, [], 'none');
  const [first, second] = [await connect(), await connect()];
  const [askFirst, askSecond] = [first, second].map((agent) => answering(wary.popup, agent, 'script'));
  await first.open(site.page('News', newHost()));
  expect(await first.must(RUN, { expression: '6 * 7' })).toContain('42');

  await first.open(site.page('Bank', bank));
  expect(await askFirst('no', RUN, COOKIES)).toEqual({
    asked: expect.stringMatching(new RegExp(`run scripts.*${bank}.*document.cookie`, 's')),
    text: expect.stringMatching(/^error refused/),
  });
  expect((await askFirst('task', RUN, COOKIES)).text).toContain('users-own');
  expect(await first.must(RUN, COOKIES)).toContain('users-own');

  // The task's leave is neither another client's nor another site's.
  await second.open(site.page('Bank', bank));
  await askSecond('no', RUN, COOKIES);
  await first.open(site.page('Mail', mail));
  await askFirst('always', RUN, COOKIES);
  await second.open(site.page('Mail', mail));
  expect(await second.must(RUN, COOKIES)).toContain('users-own');
});

test('a blank tab counts as the site that opened it', async ({ wary, client, site, newHost, signIn }) => {
  const bank = await signIn(newHost());
  await allowSites(wary.chrome, [bank]);
  await client.open(
    site.page(`<button onclick="window.open().document.body.append('Statement')">Print</button>`, bank),
  );
  await client.call('browser_act', { action: 'click', target: 'css=button' });
  const { asked } = await answering(wary.popup, client, 'script')('no', RUN, { ...COOKIES, tab: 2 });
  expect(asked).toContain(bank);
});

test('a site that may only be read takes no unsafe script', async ({ wary, client, site, newHost }) => {
  const host = newHost();
  const rules = { version: 1, sites: [{ host, access: 'read', scripts: true }] };
  await wary.chrome.inWorker(`chrome.storage.local.set({ siteRules: ${JSON.stringify(rules)} })`);
  await client.open(site.page('<title>Ledger</title>', host));
  expect(await client.refused(RUN, { expression: 'document.title = "x"', unsafe: true })).toMatch(
    /^error site_read_only/,
  );
  expect(await client.must(RUN, { expression: 'document.title' })).toContain('Ledger');
});

test('no script runs while a password or card field holds a value', async ({ wary, client, site, newHost, signIn }) => {
  const host = await signIn(newHost());
  await allowSites(wary.chrome, [host]);
  const script = { expression: "fetch('/api/ran').then(() => 1)", unsafe: true };
  await client.open(site.page('<input type="password"><input type="hidden" name="has_password" value="1">', host));
  await answering(wary.popup, client, 'script')('always', RUN, script);
  await client.act('fill', 'css=[type=password]', 'hunter22');
  expect(await client.refused(RUN, script)).toMatch(/^error secret_present/);
  await client.act('fill', 'css=[type=password]', '');
  await client.must(RUN, script);

  const password = '<input type=password value=hunter22>';
  const pages = [
    '<input value="4242 4242 4242 4242">',
    `<iframe srcdoc="${password}"></iframe>`,
    `<iframe src="${site.page(password, newHost())}"></iframe>`,
    `<div><template shadowrootmode="closed">${password}</template></div>`,
  ];
  for (const html of pages) {
    await client.open(site.page(html, host));
    expect(await client.refused(RUN, script), html).toMatch(/^error secret_present/);
  }
  expect(site.visitsTo('/api/ran')).toHaveLength(2);
});
