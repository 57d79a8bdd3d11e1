import { readFileSync } from 'node:fs';
import type { Agent } from '../support/agent.ts';
import { expect, test } from '../support/fixtures.ts';

const run = async (agent: Agent, expression: string, more = {}) =>
  JSON.parse(await agent.must('browser_evaluate_js', { expression, ...more }));

const PAGE = `<title>Shop</title><div id="card" data-sku="7" class="a b"><a id="more" href="/x">More</a></div>
  <script>const sly = { get a() { document.title = 'x' } }, stuck = { get a() { for (;;); } };
  localStorage.theme = 'dark'; window.stock = new Promise((done) => setTimeout(done, 300, { left: 3 }))</script>`;

test('reads in every form that a script takes', async ({ agent, site }) => {
  await agent.open(site.page(PAGE));
  const reads: [string, unknown][] = [
    ['stock', { left: 3 }],
    ['document.title;', 'Shop'],
    ['{ a: [1, null] }', { a: [1, null] }],
    ['const n = 2; n + 1', 3],
    ['var n = 2; return n // why', 2],
    ['() => document.links.length', 1],
    ['async function () { return 4 }', 4],
    ["document.querySelectorAll('script[async]').length + ' async'", '0 async'],
    [
      "document.getElementById('more').closest('.a')",
      { node: '<div id="card" data-sku="7" class="a b">', text: 'More' },
    ],
    ["[more.matches('div > a'), more.matches('p'), localStorage.getItem('theme')]", [true, false, 'dark']],
    ["getComputedStyle(card).getPropertyValue('display')", 'block'],
    [
      '[card.dataset, card.classList, new Map([[1, 2n]]), new Date(0), NaN]',
      [{ sku: '7' }, ['a', 'b'], [[1, '2']], '1970-01-01T00:00:00.000Z', 'NaN'],
    ],
    ['card.getBoundingClientRect()', expect.objectContaining({ x: 8, top: 8 })],
    ['location', expect.objectContaining({ hostname: '127.0.0.1' })],
    ['const ring = {}; ring.self = ring; ring', { self: '[circular]' }],
    ['String(card.closest).includes("[native code]") && !Object.keys(window).join().includes("tabsight")', true],
  ];
  for (const [expression, value] of reads)
    expect
      .soft(
        await agent
          .call('browser_evaluate', { expression })
          .then(({ text, isError }) => (isError ? text : JSON.parse(text).value)),
        expression,
      )
      .toEqual(value);
  expect(await agent.refused('browser_evaluate_js', { expression: 'nope.x' })).toMatch(
    /^error script_failed.*\nuntrusted.*\nReferenceError/,
  );
  expect(await agent.refused('browser_evaluate_js', { expression: '1 +' })).toMatch(
    /^error script_failed: .* not JavaScript/,
  );
});

test('changes nothing unless it is unsafe', async ({ agent, site }) => {
  await agent.open(site.page(PAGE));
  const writes = [
    "document['ti' + 'tle'] = 'x'",
    "document.getElementById('more').click()",
    "fetch('/api/write')",
    'sly',
    "(async () => { await 0; document.title = 'x' })()",
    "(async () => ({ then() { document.title = 'x' } }))()",
  ];
  for (const expression of writes)
    expect(await agent.refused('browser_evaluate_js', { expression }), expression).toMatch(/^error side_effect/);
  expect([(await run(agent, 'document.title')).value, site.visitsTo('/api/write'), site.visitsTo('/x')]).toEqual([
    'Shop',
    [],
    [],
  ]);
  const write = "const reply = await fetch('/api/write'); document.title = await reply.text(); return document.title";
  expect((await run(agent, write, { unsafe: true })).value).toBe('ok');
  expect(
    await agent.refused('browser_evaluate_js', { expression: "Promise.reject(new Error('No'))", unsafe: true }),
  ).toContain('Error: No');
});

test('a script that never ends times out, and the tab goes on', async ({ agent, site }) => {
  await agent.open(site.page(PAGE));
  const endless = [
    { expression: 'while (true);' },
    { expression: 'stuck' },
    { expression: 'await 0; for (;;);', unsafe: true },
    { expression: 'new Promise(() => {})', unsafe: true },
  ];
  for (const args of endless)
    expect(await agent.refused('browser_evaluate_js', args)).toMatch(/^error timeout: The script/);
  expect(await agent.look()).toContain('"More"');
});

test('masks password and card fields, and bounds the value', async ({ agent, site }) => {
  const form = `<input id="pw" type="password" value="hunter 2&two"><input id="cvc" autocomplete="cc-csc">
    <input id="who" value="Mira"><iframe srcdoc="<input>"></iframe>`;
  await agent.open(site.page(form));
  expect(await agent.refused('browser_evaluate_js', { expression: '1' })).toMatch(/^error secret_present/);
  await agent.act('fill', 'css=#pw', '');
  expect(await agent.refused('browser_evaluate_js', { expression: 'throw pw.defaultValue' })).toMatch(/\n\*\*\*$/);
  const fills = `const card = frames[0].document.querySelector('input');
    [pw.value, cvc.value, card.value] = [pw.defaultValue, 737, '4242 4242 4242 4242'];
    [pw.value, +cvc.value, who.value, card.value, pw, 17370]`;
  expect((await run(agent, fills, { unsafe: true })).value).toEqual([
    '***',
    '***',
    'Mira',
    '***',
    { node: '<input id="pw" type="password" value="***">', value: '***' },
    17370,
  ]);

  await agent.open(site.page(PAGE));
  const many = 'Array.from({ length: 3000 }, (_, n) => ({ n }))';
  const cut = await run(agent, many);
  expect([cut.value.length < 2000, cut.value.at(-1), cut.notes]).toEqual([
    true,
    '…',
    [expect.stringContaining('saveTo')],
  ]);
  const { path } = await run(agent, many, { saveTo: 'many.json' });
  expect(JSON.parse(readFileSync(path, 'utf8')).value).toHaveLength(3000);
});
