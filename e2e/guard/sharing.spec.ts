import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { CLI } from '../support/home.ts';
import { pixelAt, userOf } from '../support/user.ts';
import { expect, refNamed, test } from '../support/wary.ts';

const [WHITE, FRAME] = [
  [255, 255, 255],
  [8, 145, 178],
];

test.afterEach(({ wary }) => userOf(wary.chrome).show('about:blank'));

test('the user sees a frame that the agent never meets, and hears nothing', async ({ wary, client, site, newHost }) => {
  const user = userOf(wary.chrome);
  const host = newHost();
  const html = `<meta http-equiv="content-security-policy" content="style-src-elem 'none'"><button>Idle</button>
    <button style="position: fixed; left: 0; top: 300px; width: 4px; padding: 0; border: 0" onclick="this.after('Hit')">Edge</button>
    <a href="/api" target="_blank">More</a><p style="color: white">Unreadable</p>`;
  const url = site.page(html, host);
  const seen = async () => [
    await client.look(),
    await client.must('browser_get_content', { format: 'html', scope: 'page' }),
  ];
  await client.open(url);
  const unframed = await seen();
  await expect.poll(() => user.isMuted(url)).toBe(true);
  expect(await user.isMuted('about:blank')).toBe(false);

  await user.show(url);
  await expect.poll(() => user.edge(url)).toEqual(FRAME);
  expect(await seen()).toEqual(unframed);
  expect(unframed[0]).not.toContain('Unreadable');
  expect(pixelAt((await client.call('browser_screenshot')).image?.data ?? '', 1, 200)).toEqual(WHITE);
  expect(await client.act('click', 'Idle')).toMatch(/^no_effect/);
  expect(await client.act('click', '1,308')).toContain('Hit');
  await expect.poll(() => user.edge(url)).toEqual(FRAME);

  const next = site.page(html, host);
  await client.open(next);
  await expect.poll(() => user.edge(next)).toEqual(FRAME);
  await client.act('click', 'More');
  await expect.poll(() => user.isMuted(site.url('/api', host))).toBe(true);
  await client.must('browser_tabs', { action: 'close' });

  // The first page comes back from the back-forward cache, where it kept its styles.
  await user.show(next);
  await user.press(next, 'x');
  await client.close();
  await expect.poll(() => user.edge(next)).toEqual(WHITE);
  await user.run(next, 'history.back()');
  await expect.poll(() => user.tab(url)).toMatchObject({ mutedInfo: { muted: false } });
  await expect.poll(() => user.edge(url)).toEqual(WHITE);
});

test('the agent waits while the user types, and not for its own keys', async ({ wary, client, site, newHost }) => {
  const user = userOf(wary.chrome);
  const host = newHost();
  const frame = site.page('<input id="note" aria-label="Note">', newHost());
  const url = site.page(
    `<input aria-label="Name"><iframe src="${frame}"></iframe><button onclick="fetch('/api/go')">Go</button>`,
    host,
  );
  await client.open(url);
  await user.show(url);
  await expect.poll(() => user.edge(url)).toEqual(FRAME);
  const steps = [
    { action: 'type', target: 'Name', value: 'Ada Lovelace é\n' },
    { action: 'press', value: 'Space' },
    { action: 'press', value: 'Control+a' },
    { action: 'fill', target: 'Name', value: '' },
    { action: 'type', target: 'Note', value: 'aa' },
  ];
  expect(await client.must('browser_act', { steps })).not.toContain('paused');
  expect(await client.look()).not.toContain('paused');

  const told: unknown[] = [];
  for (const key of 'aaa') await user.press(url, key);
  const call = client.call(
    'browser_act',
    { action: 'click', target: 'Go' },
    { onprogress: ({ message }) => told.push(message) },
  );
  // For longer than the action's own time-out.
  for (const key of 'and so on') await user.press(url, key).then(() => sleep(400));
  expect(site.visitsTo('/api/go')).toEqual([]);
  expect(told).toContain('paused while the user types in tab 1');
  expect((await call).text).toMatch(/^changed.*paused while the user typed here/);
  expect(site.visitsTo('/api/go')).toHaveLength(1);
});

test('a batch gives way between its steps', async ({ wary, client, site, newHost }) => {
  const user = userOf(wary.chrome);
  const url = site.page(
    '<input aria-label="Name" autofocus oninput="this.after(`Typed`)"><button>Go</button>',
    newHost(),
  );
  await client.open(url);
  await user.show(url);
  await expect.poll(() => user.edge(url)).toEqual(FRAME);
  const told: unknown[] = [];
  const steps = [
    { action: 'click', target: 'Name' },
    { action: 'wait', until: 'Typed' },
    { action: 'click', target: 'Go' },
  ];
  const call = client.call('browser_act', { steps }, { onprogress: ({ message }) => told.push(message) });
  await expect.poll(() => told, { timeout: 15_000 }).toContain('step 2 of 3: wait');
  await user.press(url, 'x');
  expect((await call).text).toContain('paused while the user typed here');
});

test('the debugger lets go of an idle tab, but not in a dialog or a hold', async ({
  wary,
  client,
  connect,
  site,
  newHost,
}) => {
  const user = userOf(wary.chrome);
  const host = newHost();
  const [idle, asking, held] = [
    `<button onclick="this.after('Pressed')">Go</button>`,
    '<button onclick="alert(1)">Ask</button>',
    'Held',
  ].map((html) => site.page(html, host));
  const ref = refNamed(await client.open(idle), 'Go');
  const other = await connect();
  await other.open(asking);
  await other.act('click', 'Ask');
  const script = `const tools = await (await import('${pathToFileURL(join(CLI, '../index.js'))}')).openTools();
    const run = new AbortController();
    const hold = tools.hold(run.signal);
    await tools.browser_navigate({ url: '${held}' });
    console.log('holding');
    process.stdin.once('data', () => run.abort()).on('end', () => (run.abort(), tools.close()));
    await hold;
    await tools.browser_tabs({});
    console.log('let go');`;
  const run = spawn(process.execPath, ['--input-type=module', '-e', script], {
    env: wary.home.env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  try {
    await once(run.stdout, 'data');
    const debugged = () => Promise.all([idle, asking, held].map(user.isDebugged));
    await user.later(4, async () => expect(await sleep(500).then(debugged)).toEqual([true, true, true]));
    await user.later(6, async () => expect(await debugged()).toEqual([false, true, true]));
    expect(await client.act('click', ref)).toContain('Pressed');
    expect(await other.act('accept')).not.toMatch(/^dialog/);
    await user.later(31, async () => expect(await user.tab(idle)).toBeUndefined());
    expect(await user.isDebugged(held)).toBe(true);
    run.stdin.write('go on');
    await once(run.stdout, 'data');
    await user.later(6, async () => expect(await user.isDebugged(held)).toBe(false));
  } finally {
    run.stdin.end();
  }
});

test("an expired lease's tabs close, but for those touched or with unsent input", async ({
  wary,
  client,
  site,
  newHost,
}) => {
  const user = userOf(wary.chrome);
  const host = newHost();
  const letter = '<textarea aria-label="Letter"></textarea>';
  const pages = ['Plain', 'Touched', letter, `<iframe src="${site.page(letter, host)}"></iframe>`].map((html) =>
    site.page(html, host),
  );
  for (const [index, url] of pages.entries()) {
    await client.must('browser_tabs', { action: 'new', url });
    if (index > 1) await client.act('fill', 'Letter', 'Dear landlord');
  }
  await user.show(pages[1]);
  await expect.poll(() => user.edge(pages[1])).toEqual(FRAME);
  await user.press(pages[1], 'x');
  await user.show('about:blank');
  const free = { groupId: -1, mutedInfo: { muted: false } };
  await user.later(31, async () =>
    expect(await Promise.all(pages.map(user.tab))).toMatchObject([undefined, free, free, free]),
  );
  expect(await client.must('browser_tabs')).toMatch(/^no tabs/);
});
