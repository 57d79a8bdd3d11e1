import { readFile } from 'node:fs/promises';
import { estimateTokens } from '../../shared/tokens.ts';
import type { Agent } from '../support/agent.ts';
import { expect, refNamed, test } from '../support/fixtures.ts';

const find = (agent: Agent, args: object) => agent.must('browser_find_targets', args);
const json = async (agent: Agent, args: object = {}) => JSON.parse(await agent.look({ format: 'json', ...args }));
const linesOf = (reply: string) => reply.split('\n').slice(2);
const firstRef = (reply: string) => linesOf(reply)[0].split(' ')[0];

const CHECKOUT = `<title>Checkout</title>
  <form role="search"><input name="q" aria-label="Find"><button>Go</button></form>
  <form aria-label="Shipping"><label>Email <input type="email"></label><label>Postal code <input></label></form>
  <form><h2>Billing</h2><label>E-mail <input type="email" value="bill@example.test"></label>
    <label><input type="checkbox"> Email me offers</label></form>
  <fieldset><legend>Gift</legend><label>Email <input value="gift@example.test"></label></fieldset>
  <div><div><b>Socks</b><div><span>$5</span><button>Add to cart</button></div></div>
    <div><b>Boots</b><div><span>$90</span><button disabled>Add to cart</button></div></div></div>
  <form><input aria-label="User"><input type="password" aria-label="Secret" value="hunter2"><button>Enter</button></form>
  <a href="/2" rel="next">2</a> <button>×</button> <a href="/news">Close call for the search party</a>
  <button hidden>Add to cart</button>`;

test('finds by role, name, text, purpose and state, and tells twins apart', async ({ agent, site }) => {
  await agent.open(site.page(CHECKOUT));
  expect(linesOf(await find(agent, { role: 'button', name: 'add to' }))).toEqual([
    expect.stringMatching(/^@\d+ button "Add to cart" \| for add-to-cart \| row "Socks \$5"$/),
    expect.stringMatching(/ disabled .* row "Boots \$90"$/),
  ]);
  const names = async (args: object) => linesOf(await find(agent, args)).map((line) => line.split('"')[1]);
  expect(await find(agent, { name: 'Add', text: 'boots' })).toMatch(/\| 1 match\n.*\n.*Boots/);
  expect(await find(agent, { enabled: false })).toMatch(/\| 1 match\n.*\n.*Boots/);
  expect(await names({ purpose: 'search' })).toEqual(['Find', 'Go']);
  expect(await names({ purpose: 'sign-in' })).toEqual(['Enter']);
  expect(await names({ purpose: 'Next page' })).toEqual(['2']);
  expect(await names({ purpose: 'dismiss' })).toEqual(['×']);
  expect(await find(agent, { role: 'textbox', text: 'Gift' })).toContain('in "Gift"');
  expect(await find(agent, { name: 'Go', details: true })).toMatch(/\| box \d+,\d+ \d+x\d+ \| confidence 1$/m);
  expect(await find(agent, { purpose: 'password' })).toContain('"Secret" filled');
  for (const args of [{ text: 'hunter2' }, { name: '(.*' }]) expect(await find(agent, args)).toMatch(/no match[^\n]*$/);
  expect(await agent.refused('browser_find_targets', { purpose: 'fly' })).toMatch(/^error invalid_argument/);
});

test('searches shadow roots and frames, in reading order', async ({ agent, site }) => {
  const button = (name: string) => `<button onclick="fetch('/api/${name}')">Open ${name}</button>`;
  const inner = site.page(`<body style="margin:0">${button('framed')}`, 'localhost');
  await agent.open(
    site.page(`<div><template shadowrootmode="closed">${button('closed')}</template></div>
      <iframe title="Payment" src="${inner}" style="position:absolute;left:200px;top:300px;border:0"></iframe>${button('plain')}`),
  );
  const found = await find(agent, { name: 'open', details: true });
  expect(linesOf(found).map((line) => line.split('"')[1])).toEqual(['Open closed', 'Open framed', 'Open plain']);
  expect(linesOf(found)[1]).toContain('in "Payment" | box 200,300');
  for (const name of ['closed', 'framed']) {
    await agent.act('click', refNamed(found, `Open ${name}`));
    expect(site.visitsTo(`/api/${name}`)).toHaveLength(1);
  }
  expect(linesOf(await agent.look({ goal: 'open button in the payment frame' }))[0]).toContain('Open framed');
  expect((await json(agent)).controls).toContainEqual(
    expect.objectContaining({ name: 'Open framed', box: expect.objectContaining({ x: 200, y: 300 }) }),
  );
});

test('finds a row near the end of 50,000, and gives refs only to what it lists', { tag: '@slow' }, async ({
  agent,
  site,
}) => {
  test.slow();
  const rows = Array.from({ length: 50_000 }, (_, n) => `<tr><td>Order ${n}<td>Paid<td><button>Refund</button>`);
  await agent.open(
    site.page(`<table onclick="fetch('/api/' + event.target.closest('tr').rowIndex)">${rows.join('')}</table>`),
  );
  const found = await find(agent, { name: 'Refund', text: 'Order 4999' });
  expect(found).toContain('best 10 of 11 matches');
  expect(linesOf(found)[0]).toContain('row "Order 4999 Paid"');
  const last = firstRef(await find(agent, { text: 'Order 49990' }));
  expect(Number(last.slice(1)) - Number(firstRef(found).slice(1))).toBeLessThan(100);
  await agent.act('click', last);
  expect(site.visitsTo('/api/49990')).toHaveLength(1);
});

test('a found ref heals after a re-render, and saveTo has every match', async ({ agent, site }) => {
  const rows = Array.from(
    { length: 150 },
    (_, n) => `<li>Item ${n} <button onclick="fetch('/api/${n}')">Pick</button>`,
  );
  const url = site.page(`<button onclick="list.innerHTML += ''">Redraw</button><ul id="list">${rows.join('')}</ul>`);
  await agent.must('browser_navigate', { url, observe: false });
  const ref = firstRef(await find(agent, { text: 'Item 140' }));
  await agent.act('click', 'Redraw');
  await agent.act('click', ref);
  expect(site.visitsTo('/api/140')).toHaveLength(1);
  expect(await find(agent, { name: 'Pick', limit: 999 })).toContain('best 50 of 150');
  const { path } = JSON.parse(await find(agent, { name: 'Pick', saveTo: 'picks.json' }));
  expect(JSON.parse(await readFile(path, 'utf8')).controls).toHaveLength(150);
});

test('a goal ranks the controls of the whole page, or of a ref', async ({ agent, site }) => {
  await agent.open(site.page(`${'<p>Filler</p>'.repeat(3_000)}${CHECKOUT}`));
  const best = async (goal: string, more = {}) => linesOf(await agent.look({ goal, ...more }))[0];
  expect(await best('the email field in the billing form')).toContain('bill@example.test');
  expect(await best('email for the gift')).toContain('gift@example.test');
  expect(await best('the email checkbox')).toContain('Email me offers');
  expect(await best('zip code')).toContain('Postal code');
  expect(await best('add the boots to the basket')).toContain('Boots');
  expect(await best('log in button')).toContain('"Enter"');
  const scope = firstRef(await find(agent, { role: 'form', name: 'Shipping' }));
  expect(await agent.look({ goal: 'email field', scope })).toContain('| 1 match\n');
  expect(await agent.look({ goal: 'weather in Oslo' })).toContain('no match');
  const [first, second] = (await json(agent, { goal: 'billing email field' })).controls;
  expect(first.score).toBeGreaterThan(second.score);
  expect(await agent.refused('browser_observe', { goal: 'email', cursor: 'c1' })).toContain('not both');
});

test('JSON gives each control whole, with selectors that work and no secret', async ({ agent, site }) => {
  const text = await agent.open(
    site.page(`<body style="margin:0"><input type="password" name="pw" aria-label="Password" value="hunter2" required
      style="display:block;box-sizing:border-box;width:200px;height:30px">
      <div style="cursor:pointer" onclick="fetch('/api/card')">Card</div><a href="/help">Help</a>`),
  );
  const { controls } = await json(agent, { urls: true });
  expect(controls[0]).toEqual({
    ref: Number(refNamed(text, 'Password').slice(1)),
    role: 'textbox',
    name: 'Password',
    purpose: 'password',
    state: 'required filled',
    box: { x: 0, y: 0, width: 200, height: 30 },
    confidence: 1,
    selectors: ['input[name="pw"]', 'input[aria-label="Password"]'],
  });
  expect(controls[1].confidence).toBeLessThan(1);
  expect(controls[2].href).toBe(site.url('/help'));
  await agent.act('click', `css=${controls[1].selectors[0]}`);
  expect(site.visitsTo('/api/card')).toHaveLength(1);
  expect((await json(agent, { scope: controls[2].ref })).controls).toMatchObject([{ name: 'Help' }]);
});

test('JSON keeps to its budget, and its cursors give every control once', async ({ agent, site }) => {
  const names = Array.from({ length: 90 }, (_, n) => `Link ${n}`);
  await agent.open(site.page(names.map((name, n) => `${n % 30 ? '' : '<p>'}<a href="/${n}">${name}</a> `).join('')));
  const seen = [];
  let cursor: string | undefined;
  do {
    const { controls, more } = await json(agent, { scope: 'page', budget: 800, cursor });
    expect(estimateTokens(JSON.stringify(controls))).toBeLessThan(830);
    seen.push(...controls.map((control) => control.name));
    cursor = more?.cursor;
  } while (cursor);
  expect(seen).toEqual(names);
  const { path } = JSON.parse(await agent.look({ format: 'json', saveTo: 'controls.json' }));
  expect(JSON.parse(await readFile(path, 'utf8')).controls).toHaveLength(90);
  expect(await agent.refused('browser_observe', { format: 'json', cursor: 'j0' })).toMatch(/^error bad_cursor/);
});
