import { answering } from '../support/questions.ts';
import { userOf } from '../support/user.ts';
import { expect, test } from '../support/wary.ts';

const RELOAD = { url: 'reload' };
const PAY = { action: 'click', target: 'Pay $9' };

const setRule = ({ chrome }, host, access) =>
  chrome.inWorker(
    `chrome.storage.local.set({ siteRules: ${JSON.stringify({ version: 1, sites: [{ host, access }] })} })`,
  );

test('a reload does not send a form again unasked', async ({ wary, connect, site, newHost }) => {
  // Longer than the test may take, so that a refusal must not wait for it.
  const client = await connect(['--navigation-timeout', '120000ms']);
  const [host, ask] = [newHost(), answering(wary.popup, client, 'confirm')];
  site.route('/paid', 'Thank you');
  await client.open(site.page('<form method="post" action="/paid"><button>Pay $9</button></form>', host));
  await client.must('browser_navigate', RELOAD);
  await ask('yes', 'browser_act', PAY);

  const { asked, text } = await ask('no', 'browser_navigate', RELOAD);
  expect(asked).toContain(`send a form again on ${host}`);
  expect(text).toMatch(/^error refused/);
  expect(site.visitsTo('/paid')).toHaveLength(1);
  expect((await ask('yes', 'browser_navigate', RELOAD)).text).toContain('Thank you');

  await setRule(wary, host, 'read');
  expect(await client.refused('browser_navigate', RELOAD)).toMatch(/^error site_read_only/);
  expect(site.visitsTo('/paid').map(({ method }) => method)).toEqual(['POST', 'POST']);
});

test('a question goes with its tab', async ({ wary, client, site, newHost }) => {
  const url = site.page('<button>Pay $9</button>', newHost());
  await client.open(url);
  const call = client.refused('browser_act', PAY);
  await wary.popup.shows('make a payment', '.question');
  await wary.chrome.inWorker(`chrome.tabs.remove(${(await userOf(wary.chrome).tab(url))?.id})`);
  await expect.poll(() => wary.popup.has('.question')).toBe(false);
  expect(await call).toMatch(/^error tab_closed/);
});

test('a late redirect is held while the user watches the tab', async ({ wary, client, site, newHost, signIn }) => {
  const [user, bank] = [userOf(wary.chrome), await signIn(newHost())];
  const url = site.page('<button onclick="this.after(1)">Go</button>', newHost());
  await client.open(url);
  await user.show(url);
  await client.act('click', 'Go');
  await user.run(url, `location = '${site.url('/api/bank', bank)}'`);
  expect(await wary.popup.answer('site', 'no')).toContain(bank);
  expect(await client.look()).toContain(url);
  expect(site.visitsTo('/api/bank')).toEqual([]);
});

test("a sign-in that the user makes in the agent's tab, with no key, is theirs", async ({
  wary,
  client,
  site,
  newHost,
}) => {
  const [user, host] = [userOf(wary.chrome), newHost()];
  site.route('/account', (_visit, response) => {
    response.setHeader('set-cookie', 'session=users-own');
    return 'Your balance';
  });
  const [url, account] = [site.page('Welcome', host), site.url('/account', host)];
  await client.open(url);
  await user.show(url);
  await user.later(1, async () => {
    if (await user.tab(url)) await user.run(url, `location = '${account}'`);
    expect(JSON.stringify(await wary.chrome.inWorker(`chrome.storage.local.get('agentSites')`))).toContain(
      `["${host}","shared"]`,
    );
  });
  const { text } = await answering(wary.popup, client, 'site')('no', 'browser_observe');
  expect(text).toMatch(/^error refused/);
});

test("a loan's leave ends when the user closes the tab", async ({ wary, client, site, newHost, signIn }) => {
  const [user, host] = [userOf(wary.chrome), await signIn(newHost())];
  const url = await user.open(site.page('Inbox', host));
  await answering(wary.popup, client, 'lend')('yes', 'browser_observe', { tab: 'current' });
  await wary.chrome.inWorker(`chrome.tabs.remove(${(await user.tab(url))?.id})`);
  await expect.poll(() => client.must('browser_tabs')).toMatch(/^no tabs/);
  const { text } = await answering(wary.popup, client, 'site')('no', 'browser_navigate', { url });
  expect(text).toMatch(/^error refused/);
});

test("a site that one client is denied still loads in a frame of another's new tab", async ({
  connect,
  client,
  site,
  newHost,
}) => {
  const [host, framed] = [newHost(), newHost()];
  const other = await connect(['--deny-sites', framed]);
  const button = '<button onclick="this.remove()">Go</button>';
  await other.open(site.page(button, host));
  await other.act('click', 'Go');
  await client.open(site.page(`<iframe src="${site.page(button, framed)}"></iframe>`, host));
  expect(await client.act('click', 'Go')).toMatch(/^changed/);
});
