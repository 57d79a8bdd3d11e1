import { LIMITS } from '../../shared/limits.ts';
import { userOf } from '../support/user.ts';
import { expect, refNamed, test } from '../support/wary.ts';

test.afterEach(async ({ wary: { popup } }) => {
  if (await popup.has('.stopped')) await popup.click('.stopped button');
  await expect.poll(() => popup.has('.stopped')).toBe(false);
  await popup.click('[data-view=Now]');
});

test('Stop ends running, queued and asking calls, and none of them acts after Resume', async ({
  wary: { popup },
  client,
  connect,
  site,
  newHost,
  signIn,
}) => {
  await client.open(
    site.page(
      `<button onclick="fetch('/api/first')">First</button><button onclick="fetch('/api/late')">Late</button>
      <button onclick="this.after('Arrived')">Bring</button>`,
      newHost(),
    ),
  );
  const late = { action: 'click', target: 'Late' };
  const steps = [{ action: 'click', target: 'First', until: 'Arrived' }, late];
  const running = client.refused('browser_act', { steps });
  await expect.poll(() => site.visitsTo('/api/first').length).toBe(1);
  const queued = client.refused('browser_act', late);
  const inbox = site.page('<p>Inbox', await signIn(newHost()));
  const asking = (await connect()).refused('browser_navigate', { url: inbox });
  await popup.shows('wants to open a page', '.question');

  await popup.click('.stop');
  for (const reply of await Promise.all([running, queued, asking]))
    expect(reply).toMatch(/^error stopped: .*pressed Stop/);
  await expect.poll(() => popup.has('.question')).toBe(false);
  for (const [tool, args] of [
    ['browser_observe'],
    ['browser_act', late],
    ['browser_tabs', { action: 'close' }],
  ] as const)
    expect(await client.refused(tool, args)).toMatch(/^error stopped: .*nothing was done/);

  await popup.click('.stopped button');
  await expect.poll(() => popup.has('.stopped')).toBe(false);
  expect(await client.act('click', 'Bring')).toContain('Arrived');
  expect([...site.visitsTo('/api/late'), ...site.visitsTo(new URL(inbox).pathname)]).toEqual([]);
});

test('Stop ends typing in the middle of a text', async ({ wary: { popup }, client, site, newHost }) => {
  await client.open(
    site.page(
      `<textarea aria-label="Note" oninput="if (value.length === 3) fetch('/api/begun');
      for (const until = Date.now() + 20; Date.now() < until; );"></textarea>`,
      newHost(),
    ),
  );
  const typing = client.refused('browser_act', { action: 'type', target: 'Note', value: `${'a'.repeat(900)}z` });
  await expect.poll(() => site.visitsTo('/api/begun').length).toBe(1);
  await popup.click('.stop');
  expect(await typing).toMatch(/^error stopped/);
  await popup.click('.stopped button');
  await expect.poll(() => popup.has('.stopped')).toBe(false);
  const typed = async () =>
    (await client.must('browser_evaluate_js', { expression: 'document.querySelector("textarea").value' })).match(
      /aaa+z?/,
    )[0];
  expect(await typed()).not.toContain('z');
});

test('the shortcut stops, and Stop holds when Chrome restarts the worker', async ({
  wary: { chrome, popup },
  client,
  site,
  newHost,
}) => {
  await client.open(site.page('<p>Still here', newHost()));
  const commands = await chrome.inWorker('chrome.commands.getAll()');
  expect(commands.find(({ name }) => name === 'stop').shortcut).toMatch(/S$/);
  // Keys sent over CDP go to the page, and never reach the browser's shortcuts.
  await chrome.inWorker("globalThis.firstLife = true; chrome.commands.onCommand.dispatch('stop')");
  await popup.shows('Stopped');

  await popup.send('ServiceWorker.enable');
  await popup.send('ServiceWorker.stopAllWorkers');
  await expect.poll(() => chrome.inWorker('globalThis.firstLife').catch(() => true)).toBeUndefined();
  await popup.shows('Connected', '[role=status]');
  await expect.poll(() => client.refused('browser_observe')).toMatch(/^error stopped/);
  expect(await chrome.inWorker('chrome.action.getBadgeText({})')).toBe('OFF');

  await popup.click('.stopped button');
  await expect.poll(() => popup.has('.stopped')).toBe(false);
  expect(await client.look()).toContain('Still here');
});

test('the log names what was done and where, and keeps no value, script or address', async ({
  wary: { chrome, popup },
  client,
  site,
  newHost,
}) => {
  const host = newHost();
  const page = site.page(
    '<input aria-label="Nickname"><input type="password" aria-label="Passphrase"><select aria-label="Size"><option>S</select>',
    host,
  );
  const seen = await client.open(`${page}?token=secret-1`);
  await client.must('browser_evaluate_js', { expression: '"secret-2"' });
  await client.act('fill', refNamed(seen, 'Nickname'), 'secret-3');
  await client.act('type', refNamed(seen, 'Passphrase'), 'secret-4');
  await client.refused('browser_act', { action: 'select', target: 'Size', value: 'secret-5' });

  await popup.click('[data-view=Activity]');
  await popup.shows('Choose from “Size”', '.activity li.failed');
  const shown = await popup.text('.activity');
  for (const words of ['Open a page', 'Run a script', 'Fill in “Nickname”', 'Type into “Passphrase”', `e2e · ${host}`])
    expect(shown).toContain(words);
  const stored = () => chrome.inWorker("chrome.storage.session.get('activity').then(JSON.stringify)");
  await expect.poll(stored).toContain('Size');
  expect(shown + (await stored())).not.toContain('secret');

  await popup.click('.activity button');
  await popup.shows('Nothing yet');
  await expect.poll(stored).not.toContain('Size');
});

test('the log counts repeats and drops its oldest entries', async ({ wary: { popup }, client, site, newHost }) => {
  await client.open(site.page('<p>Plain', newHost()));
  for (let round = 0; round < LIMITS.activityEntries / 2; round++) {
    await client.must('browser_tabs');
    await client.must('browser_tabs', { action: 'select', tab: 1 });
  }
  for (let round = 0; round < 3; round++) await client.look();
  await popup.click('[data-view=Activity]');
  await popup.shows('Read the page ×3', '.activity li');
  expect(await popup.read("document.querySelectorAll('.activity li').length")).toBe(LIMITS.activityEntries);
  expect(await popup.text('.activity')).not.toContain('Open a page');
});

test("the badge marks the agent's tab, also while it works and after a navigation", async ({
  wary: { chrome, popup },
  client,
  site,
  newHost,
}) => {
  const [host, badge] = [
    newHost(),
    (tabId) => () => chrome.inWorker(`chrome.action.getBadgeText({ tabId: ${tabId} })`),
  ];
  await client.open(site.page('<p>One', host));
  const tabs = await chrome.tabs();
  const [own, agents] = [tabs[0].id, tabs.find(({ url }) => url.includes(host)).id];
  await expect.poll(badge(agents)).toBe('AI');
  await expect.poll(badge(own)).toBe('1');
  await client.open(site.page('<p>Two', host));
  await expect.poll(badge(agents)).toBe('AI');

  const waiting = client.refused('browser_act', { action: 'wait', until: 'Never there' });
  await expect.poll(badge(agents)).toBe('•••');
  await popup.click('.stop');
  await waiting;
  await expect.poll(badge(agents)).toBe('OFF');
  await popup.click('.stopped button');
  await client.close();
  await expect.poll(badge(own)).toBe('');
});

test('the buttons lend the tab in front, and take it back open', async ({
  wary: { chrome, popup },
  client,
  site,
  newHost,
}) => {
  const user = userOf(chrome);
  const url = await user.open(site.page('<title>My draft</title><p>Dear Mira', newHost()));
  const { id } = await user.tab(url);
  await popup.shows('My draft');
  await popup.click('.lend');
  await popup.shows('My draft', '.offered');
  expect(await client.look({ tab: 'current' })).toContain('Dear Mira');
  await popup.shows('Lent', '.tabs');

  await popup.click('.tabs .take-back');
  await popup.shows('No tabs in use');
  expect(await client.refused('browser_observe')).not.toContain('Dear Mira');
  expect((await chrome.tabs()).find((tab) => tab.id === id).url).toBe(url);

  await popup.choose(
    '[aria-label=Borrower]',
    await popup.read("document.querySelector('[aria-label=Borrower] :last-child').value"),
  );
  await popup.click('.lend');
  await popup.shows('Lent', '.tabs');
  expect(await client.look()).toContain('Dear Mira');
});
