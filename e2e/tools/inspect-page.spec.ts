import { PNG } from 'pngjs';
import type { Agent } from '../support/agent.ts';
import { expect, refNamed, test } from '../support/fixtures.ts';

const info = async (agent: Agent, args = {}) => JSON.parse(await agent.must('browser_info', args));

test('verify foretells what an action meets, and sends no input', async ({ agent, site }) => {
  await agent.open(
    site.page(`<button>Pay</button><button disabled>Ship</button><button hidden id="gone">Gone</button><button>Twin</button><button>Twin</button>
      <p style="position: relative"><button>Under</button><span style="position: absolute; inset: -5px; background: white">Cookies</span></p>
      <input type="file" id="file" hidden><input aria-label="Name"><input aria-label="Fixed" readonly><input aria-label="Day" type="date"><input type="checkbox" aria-label="Gift">
      <select aria-label="Plan"><option>Free<option>Pro<option disabled>Team</select>
      <script>window.heard = []; for (const type of ['pointermove', 'click', 'focus', 'input', 'keydown']) addEventListener(type, (event) => event.target === window || heard.push(type), true)</script>`),
  );
  const cases = [
    ['click', 'Pay', undefined, 'would_work'],
    ['click', 'Ship', undefined, 'would_fail disabled'],
    ['hover', 'Ship', undefined, 'would_work'],
    ['click', 'css=#gone', undefined, 'would_fail hidden'],
    ['click', 'Twin', undefined, 'would_fail ambiguous'],
    ['click', 'Nothing', undefined, 'would_fail not_found'],
    ['click', 'Under', undefined, 'would_fail covered'],
    ['fill', 'Name', 'Mira', 'would_work'],
    ['fill', 'Fixed', 'x', 'would_fail read_only'],
    ['fill', 'Day', '2030-01-31', 'would_work'],
    ['fill', 'Day', 'tomorrow', 'would_fail rejected'],
    ['fill', 'Pay', 'x', 'would_fail wrong_kind'],
    ['check', 'Gift', undefined, 'would_work'],
    ['select', 'Plan', 'pro', 'would_work'],
    ['select', 'Plan', 'Team', 'would_fail disabled'],
    ['select', 'Plan', 'Gold', 'would_fail not_found'],
    ['press', 'Name', 'Nokey', 'would_fail invalid_argument'],
    ['upload', 'css=#file', 'a.txt', 'would_work'],
    ['drag', 'Pay', 'Under', 'would_fail covered: Under'],
    ['dblclick', 'Ship', undefined, 'would_fail disabled'],
    ['accept', undefined, undefined, 'would_fail no_dialog'],
  ];
  for (const [action, target, value, verdict] of cases)
    expect
      .soft(await agent.must('browser_verify', { action, target, value }), `${action} ${target}`)
      .toMatch(new RegExp(`^${verdict}`));
  expect(await agent.must('browser_verify', { action: 'click', target: 'Under' })).toMatch(/\nuntrusted .*\n.*Cookies/);
  expect(JSON.parse(await agent.must('browser_evaluate_js', { expression: 'heard' })).value).toEqual([]);
});

test('info lists frames, and answers behind a dialog', async ({ agent, site, link }) => {
  const inner = site.page('Inner');
  const outer = site.page(`<iframe src="${inner}"></iframe>`, 'localhost');
  const url = site.page(
    `<title>Shop</title><iframe src="${outer}"></iframe><button onclick="confirm('Sure?')">Ask</button>`,
  );
  await agent.open(url);
  const seen = await info(agent);
  expect(seen).toMatchObject({
    url,
    title: 'Shop',
    status: 200,
    link,
    browser: expect.stringMatching(/^Chrom/),
    states: [{ id: 's1' }],
  });
  expect(seen.frames).toMatchObject([
    { parent: 0, url: outer },
    { parent: seen.frames[0].id, url: inner },
  ]);
  await agent.act('click', 'Ask');
  expect((await info(agent)).dialog.message).toBe('Sure?');
  expect(await agent.must('browser_verify', { action: 'click', target: 'Ask' })).toMatch(/^would_fail dialog_open/);
  expect(await agent.must('browser_verify', { action: 'dismiss' })).toMatch(/^would_work/);
});

test('delta tells what was added, removed and changed, between any two states', async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<p id="old">Old offer</p><h1>Cart</h1><p id="sum">Total due 5</p><input aria-label="Name">
      <button onclick="old.remove(); sum.textContent = 'Total due 6'; document.body.append('Saved')">Go</button><hr>`),
  );
  expect(await agent.must('browser_delta')).toMatch(/^no change \| tab \d+ \| s1 to s2$/);
  await agent.act('fill', 'Name', 'Mira');
  await agent.act('click', 'Go');
  const changes = await agent.must('browser_delta');
  expect(changes).toMatch(/^1 added, 1 removed, 2 changed \| tab \d+ \| s2 to s3\nuntrusted changes:\n/);
  for (const part of [
    '+ Saved',
    '- Old offer',
    '~ Total due 6\n  was Total due 5',
    `~ ${refNamed(page, 'Name')} textbox "Name" = "Mira"`,
  ])
    expect(changes).toContain(part);
  expect(await agent.must('browser_delta', { from: 's3', to: 's1' })).toContain('+ Old offer');
  expect(await agent.refused('browser_delta', { from: 's9' })).toContain('Use one of s1, s2, s3.');
  await agent.open(site.page('Thanks'));
  expect(await agent.must('browser_delta', { from: 's3' })).toMatch(/now at .*\n\+ Thanks\n- # Cart/s);
});

for (const rows of [1_000, 8_000]) {
  test(`delta holds to what a partial view of ${rows} rows covered`, async ({ agent, site }) => {
    const list = Array.from({ length: rows }, (_, n) => `<p id="r${n}">Row ${n} of the list</p>`).join('');
    await agent.open(
      site.page(
        `<div style="position: fixed; top: 0; right: 0">Header</div><main>${list}</main><dialog id="box">Hello</dialog>`,
      ),
    );
    const change = (expression: string) => agent.must('browser_evaluate_js', { expression, unsafe: true });
    expect(await agent.must('browser_delta')).toMatch(/^no change/);
    const middle = rows / 2;
    await change(`r${middle}.scrollIntoView()`);
    await agent.look();
    expect(await agent.must('browser_delta', { from: 's1', to: 's3' })).toMatch(/^no change/);
    await change(`r${middle + 3}.remove(); r${middle + 8}.after('Fresh')`);
    expect((await agent.must('browser_delta')).split('\n').slice(2)).toEqual([
      '+ Fresh',
      `- Row ${middle + 3} of the list`,
    ]);
    await change('box.showModal()');
    expect(await agent.must('browser_delta')).toMatch(/^\d added, 0 removed, 0 changed .* a modal opened/);
  });
}

test('emulation holds for one tab and its frames, through navigation, until reset', async ({ agent, site }) => {
  const report = (who: string) =>
    `<meta name="viewport" content="width=device-width"><script>document.write('${who} ', matchMedia('(prefers-color-scheme: dark)').matches ? 'dark ' : 'light ', /iPhone/.test(navigator.userAgent) ? 'phone' : 'desk')</script>`;
  const url = site.page(`${report('page')}<iframe src="${site.page(report('frame'), 'localhost')}"></iframe>`);
  await agent.open(url);
  const { tab, viewport: usual } = await info(agent);
  await agent.must('browser_emulate', { device: 'iphone 15' });
  expect(await agent.must('browser_emulate', { colorScheme: 'dark' })).toMatch(/^emulating iPhone 15, 393×\d+, dark/);
  await agent.open(url);
  await expect.poll(() => agent.look()).toMatch(/page dark phone.*frame dark phone/s);
  expect((await info(agent)).viewport).toMatchObject({ width: 393, pixelRatio: 3 });
  await agent.must('browser_tabs', { action: 'new', url });
  expect(await agent.look()).toContain('page light desk');

  await agent.must('browser_emulate', { tab, reset: true, viewport: { width: 500, height: 400 } });
  expect((await info(agent, { tab })).viewport).toMatchObject({ width: 500, height: 400, pixelRatio: 1 });
  expect(await agent.must('browser_emulate', { tab, reset: true })).toMatch(/^emulating nothing/);
  expect(await agent.must('browser_navigate', { tab, url })).toContain('page light desk');
  expect((await info(agent, { tab })).viewport.width).toBe(usual.width);
  expect(await agent.refused('browser_emulate', { device: 'Pixel 99' })).toMatch(/Use a name such as Pixel/);
});

const FITTED = '<meta name="viewport" content="width=device-width, initial-scale=1">';
for (const [kind, head, width] of [
  ['made for phones', FITTED, 300],
  ['made for desktops', '', 900],
  ['that overflows', FITTED, 700],
] as const) {
  test(`a phone clicks and pictures a page ${kind}`, async ({ agent, site }) => {
    await agent.must('browser_tabs', { action: 'new' });
    await agent.must('browser_emulate', { device: 'Galaxy Tab S4', viewport: { width: 400, height: 500 } });
    await agent.open(
      site.page(`${head}<body style="margin: 0"><div style="width: ${width}px; height: 3000px"></div>
        <button aria-label="Low" style="display: block; margin-left: ${width - 80}px; width: 80px; height: 40px; border: 0; background: lime" onclick="this.after('Hit')"></button><div style="height: 900px"></div>`),
    );
    expect(await agent.act('click', 'Low')).toContain('+ Hit');
    const { image } = await agent.call('browser_screenshot');
    const shot = PNG.sync.read(Buffer.from(image?.data ?? '', 'base64'));
    const corner = shot.data.indexOf(Buffer.from([0, 255, 0, 255])) / 4;
    const point = `${(Math.floor(corner) % shot.width) + 10},${Math.floor(corner / shot.width) + 10}`;
    expect(await agent.act('click', point)).toContain('HitHit');
  });
}
