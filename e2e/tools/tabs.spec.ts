import { expect, refNamed, test } from '../support/fixtures.ts';

const tabOf = (reply: string) => Number(/tab (\d+)/.exec(reply)?.[1]);

test('opens, lists, selects and closes tabs, whose refs stay their own', async ({ agent, site }) => {
  const page = await agent.open(site.page('<title>One</title><button>First</button>'));
  const first = tabOf(page);
  const list = await agent.must('browser_tabs', {
    action: 'new',
    url: site.page('<title>Two</title><button>Second</button>'),
  });
  expect(list).toMatch(
    new RegExp(
      `^2 open, current tab ${first + 1} .*\\nuntrusted tabs:\\ntab ${first} .* "One"\\ntab ${first + 1} .* "Two"$`,
    ),
  );
  expect(await agent.look()).toContain('Second');
  expect(await agent.look({ tab: first })).toContain('First');
  expect(await agent.refused('browser_act', { action: 'click', target: refNamed(page, 'First') })).toContain(
    `Pass tab: ${first}`,
  );
  await agent.must('browser_tabs', { action: 'select', tab: first });
  expect(await agent.look()).toContain('First');
  expect(await agent.must('browser_tabs', { action: 'close' })).toMatch(/^1 open/);
  expect(await agent.refused('browser_observe', { tab: first })).toMatch(/^error unknown_tab: Tab \d+ has been closed/);
});

test('a new tab with no address is blank', async ({ agent }) => {
  await agent.must('browser_tabs', { action: 'new' });
  expect(await agent.look()).toContain('the tab is blank');
});

test('calls on one tab queue, and calls on two do not wait for each other', async ({ agent, site }) => {
  const slow = tabOf(
    await agent.open(
      site.page(`<button onclick="fetch('/api?ms=1000').then(() => (this.textContent = 'Done'))">Go</button>`),
    ),
  );
  await agent.must('browser_tabs', { action: 'new', url: site.page('Other') });
  const order: string[] = [];
  const noting = (name: string) => (text: string) => order.push(name) && text;
  const [, queued] = await Promise.all([
    agent.act('click', 'Go', undefined, { tab: slow }).then(noting('click')),
    agent.look({ tab: slow }).then(noting('same tab')),
    agent.look().then(noting('other tab')),
  ]);
  // The two replies from one tab may reach the client in either order; what the second saw shows that it waited.
  expect(order[0]).toBe('other tab');
  expect(queued).toContain('Done');
});

test('follows a tab that a link or a script opens, and comes back when it closes', async ({ agent, site }) => {
  const other = site.page('<button onclick="window.close()">Finish</button>');
  const first = tabOf(
    await agent.open(
      site.page(`<a href="${other}" target="_blank">Link</a><button onclick="window.open('${other}')">Script</button>`),
    ),
  );
  for (const target of ['Link', 'Script']) {
    expect(await agent.act('click', target, undefined, { tab: first })).toMatch(
      /^navigated .*a new tab opened[\s\S]*button "Finish"/,
    );
  }
  expect(await agent.act('click', 'Finish')).toMatch(new RegExp(`^navigated \\| tab ${first} .*closed`));
});

test('closes a tab that asks to stay or has a dialog open', async ({ agent, site, rig: { browser } }) => {
  // With a neighbour to fall back on, Chrome would not return to the user's tab by itself.
  const neighbour = await browser?.devtools.send('Target.createTarget', { url: 'about:blank', background: true });
  await agent.open(
    site.page(
      `<button onclick="alert(1)">Ask</button><script>onbeforeunload = (event) => event.preventDefault()</script>`,
    ),
  );
  await agent.act('click', 'Ask');
  expect(await agent.must('browser_tabs', { action: 'close' })).toMatch(/^no tabs/);
  if (!browser) return;
  expect((await browser.tabs()).find((tab) => tab.active)?.index).toBe(0);
  await browser.devtools.send('Target.closeTarget', neighbour);
});
