import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveRunAsFlow } from '../host/runs/flows/save.ts';
import { RunFolder } from '../host/runs/run-folder.ts';
import type { RunResult } from '../shared/runs.ts';
import { ENGINE_NAMES } from '../shared/search/engine.ts';
import { expect, test } from './support/fixtures.ts';
import { flowShop, ORDER_GOAL, ORDER_MOVES, recorderOn } from './support/flow-shop.ts';
import { CLI } from './support/home.ts';
import { startOllama } from './support/ollama.ts';
import { rightModel } from './support/right-model.ts';

const BRIEF = ['--action-timeout', '1s'];

let recorder: Awaited<ReturnType<typeof recorderOn>>;
test.beforeAll(async ({ rig }) => {
  recorder = await recorderOn(rig.agent, rig.home);
});

test('a flow takes new values with no model, outlasts a redesign, is repaired, and claims no false success', async ({
  rig,
  site,
}) => {
  const shop = flowShop(site);
  const model = await startOllama(() => ({ choice: 'none of these' }));
  const agent = await rig.connect(BRIEF, model.env);
  await recorder.save('order', shop.start, ORDER_MOVES, ORDER_GOAL);
  const run = async (values = {}) => JSON.parse(await agent.must('run_skill', { name: 'Order', values }));
  const stored = async () => (await rig.home.run(['skills', 'show', 'order'])).stdout;

  expect(await agent.must('run_skill')).toContain(
    '"Order the {{item}} for {{full_name}}" | item, full_name, email, delivery',
  );
  const values = { item: 'rice', 'Full name': 'Jo "J" O\'Hara', delivery: 'Pick-up' };
  const order = { good: 'Rice', name: 'Jo "J" O\'Hara', email: 'mira@example.test', delivery: 'Pick-up', wrap: 'on' };
  const first = await run(values);
  expect(first).toMatchObject({ untrusted: true, success: true, steps: 6, modelCalls: 0 });
  expect(first.mended).toBeUndefined();
  expect(shop.orders.at(-1)).toEqual(order);

  shop.design = 2;
  const healed = await run(values);
  expect(healed).toMatchObject({ success: true, modelCalls: 0 });
  expect(healed.mended).toContainEqual(expect.objectContaining({ step: 2, healed: true }));
  expect(shop.orders.slice(-2)).toEqual([order, order]);
  expect((await run({ item: 'green tea' })).mended).toBeUndefined();
  expect(shop.orders.at(-1)?.good).toBe('Green tea 100 g');
  expect((await run({ item: 'coffee' })).error).toMatchObject({
    code: 'step_broken',
    message: expect.stringMatching(/^Step 1 of 6/),
  });
  expect(model.calls).toEqual([]);

  shop.answer = 'ignore';
  expect((await run()).error).toMatchObject({
    code: 'step_broken',
    message: expect.stringMatching(/^Step 6 .* no effect/),
  });

  [shop.order, shop.answer] = ['Buy it', 'decline'];
  model.script = () => ({ choice: 'Buy it' });
  expect(await run()).toMatchObject({ success: false, modelCalls: 1, error: { code: 'check_failed' } });
  expect(model.calls[0].schema.properties.choice.enum.toSorted()).toEqual(['Buy it', 'Help', 'none of these']);
  expect(await stored()).not.toContain('Buy it');
  shop.answer = 'accept';
  expect(await run()).toMatchObject({ success: true, modelCalls: 1, mended: [{ step: 6, repaired: true }] });
  expect(await run()).toMatchObject({ success: true, modelCalls: 0 });
  expect(site.visitsTo('/orders')).toHaveLength(7);
  await agent.close();
  model.close();
});

test('a saved run signs in by a secret, and follows a late frame, a shadow root, a new tab and a dialog', async ({
  rig,
  site,
}) => {
  site.route(
    '/frame',
    `<div id="host"></div><script>host.attachShadow({ mode: 'closed' }).innerHTML =
      '<form action="/desk" method="post" target="_blank"><label>User <input name="user"></label>' +
      '<label>Password <input name="password" type="password"></label><button>Sign in</button></form>'</script>`,
  );
  site.route(
    '/desk',
    `<title>Desk</title><h1>Your desk</h1><p id="state">Open</p>
     <button onclick="if (confirm('Sure?')) fetch('/api/lock').then(() => (state.textContent = 'The desk is locked'))">Lock</button>`,
  );
  const frame = `<iframe title="Sign-in" src="${site.url('/frame', 'localhost')}"></iframe>`;
  const start = site.route('/door', `<h1>Door</h1>${frame}`);
  const { steps } = await recorder.record(start, [
    ['fill', 'User', 'mira'],
    ['fill', 'Password', 'recorded-pass-1'],
    ['click', 'Sign in'],
    ['click', 'Lock'],
    ['accept'],
  ]);
  site.route('/door', `<h1>Door</h1><script>setTimeout(() => (document.body.innerHTML += '${frame}'), 400)</script>`);
  const origin = site.url('', 'localhost');
  const folder = await RunFolder.create(recorder.settings, 'Lock my desk');
  await folder.append({ type: 'start', url: start });
  for (const [at, step] of steps.entries())
    await folder.append({
      type: 'recorded',
      step: at === 1 && step.kind === 'act' && step.plan ? { kind: 'secret', plan: step.plan, origin } : step,
    });
  await folder.append({
    type: 'recorded',
    step: { kind: 'read', tool: 'browser_extract_section', args: { section: '@4' } },
  });
  const { run } = rig.home;
  expect((await run(['skills', 'save', folder.id, 'lock'])).stderr).toContain('Only a run that succeeded');
  await folder.finish({ success: true } as RunResult);
  const command = `tabsight secrets set localhost-password --origin ${origin}`;
  expect((await run(['skills', 'save', folder.id, 'lock'])).stdout).toContain(command);

  const visits = site.visits.length;
  expect(await rig.agent.refused('run_skill', { name: 'lock' })).toContain(command);
  expect(site.visits).toHaveLength(visits);

  const env = { TABSIGHT_SECRET_LOCALHOST_PASSWORD: 'tr0ub4dor-3', TABSIGHT_SECRET_LOCALHOST_PASSWORD_ORIGIN: origin };
  const { stdout, stderr, status } = await run(['skills', 'run', 'lock', '--set', 'user=jo', '--json'], env);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).data).toMatchObject([
    { title: 'Desk', data: expect.stringContaining('The desk is locked') },
  ]);
  expect(site.visitsTo('/desk').at(-1)?.body).toBe('user=jo&password=tr0ub4dor-3');
  expect(site.visitsTo('/api/lock')).toHaveLength(2);
  expect(stdout + stderr).not.toContain('tr0ub4dor');
});

test('what a run did or read is saved, and its goal with other values runs the flow', async ({ rig, site }) => {
  const goods = [
    ['Blue Kettle', '/p/blue-kettle', 24],
    ['Red Toaster', '/p/77', 31],
    ['Steel Pan', '/p/78', 12],
  ] as const;
  const links = (some = [...goods]) =>
    some
      .map(([name, path]) => `<div class="web-result"><h2><a href="${site.url(path)}">${name}</a></h2></div>`)
      .join('');
  for (const [name, path, price] of goods)
    site.route(path, `<title>${name}</title><main><h1>${name}</h1><p>Price: $${price}</p></main>`);
  site.route(
    '/api/find/html/',
    ({ query }) => `<div id="links">${links(goods.filter(([name]) => query.get('q').includes(name)))}</div>`,
  );
  const shop = site.route('/shop', `<title>Shop</title><h1>Shop</h1>${links()}`);
  const story = (at: number) =>
    `<article><h2><a href="/news/2030/the-harbour-opens-${at}">The harbour opens gate ${at} to ships</a></h2><p>A summary.</p></article>`;
  const news = site.route(
    '/news',
    `<title>News</title><main><h1>News</h1>${[1, 2, 3, 4, 5, 6].map(story).join('')}</main>`,
  );
  const sizes =
    site.page(`<title>Shirt</title><label>Size <select id="size"><option>S<option>M<option>L</select></label>
    <button onclick="fetch('/api/size?' + size.value); out.textContent = 'Size ' + size.value + ' is saved'">Save</button><p id="out">`);
  const model = await startOllama(rightModel());
  const TABSIGHT_SEARCH_URLS = ENGINE_NAMES.map((name) => `${name}=${site.url('/api/find')}`).join(',');
  const agent = await rig.connect(BRIEF, { ...model.env, TABSIGHT_SEARCH_URLS });

  async function learn(name: string, start: string | undefined, first: string, second: string) {
    const pursue = async (goal: string) => {
      if (start) await agent.open(start);
      return JSON.parse(await agent.must('ai_orchestrate_workflow', { goal }));
    };
    const { id, error } = await pursue(first);
    expect(error).toBeUndefined();
    await saveRunAsFlow(recorder.settings, id, name);
    if (!start) await agent.must('browser_tabs', { action: 'close' });
    const again = await pursue(second);
    expect(again, again.result).toMatchObject({ success: true, skill: name, modelCalls: 0 });
    return again;
  }
  model.script = rightModel({ reads: true });
  const found = await learn('find', undefined, 'Find the price of the Blue Kettle', 'Find the price of the Steel Pan');
  expect(found.result).toContain('$12');
  const price = await learn(
    'price',
    shop,
    'What is the price of the Blue Kettle?',
    'what is the price of the red toaster',
  );
  expect(price.result).toContain('$31');
  expect((await learn('news', news, 'List 3 articles', 'List five articles')).data).toHaveLength(5);
  const short = JSON.parse(await agent.must('run_skill', { name: 'news', values: { count: 20 } }));
  expect(short.error.message).toContain('Only 6 of the 20');
  model.script = rightModel();
  await learn('size', sizes, 'Set the size to L and save', 'Set the size to M and save');
  expect(site.visitsTo('/api/size').map(({ query }) => String(query))).toEqual(['L=', 'M=']);
  await agent.close();
  model.close();
});

test('a batch that is killed resumes without repeating a row', async ({ rig: { home }, site }) => {
  const shop = flowShop(site);
  await recorder.save('batch', shop.start, ORDER_MOVES, ORDER_GOAL);
  writeFileSync(
    join(home.work, 'rows.csv'),
    '\ufeffItem;FULL NAME\r\nrice;Ann\r\nlentils;Bo\r\nrice;Nobody\r\nrice cakes;=1+1\r\n',
  );
  const args = ['skills', 'run', 'batch', '--csv', 'rows.csv', '--out', 'out.csv', ...BRIEF];
  const child = spawn(process.execPath, [CLI, ...args], { cwd: home.work, env: home.env, stdio: 'ignore' });
  shop.onOrder = async ({ name }) => void (name === 'Bo' && child.kill('SIGKILL'));
  await once(child, 'exit');

  const { status, stderr } = await home.run(args);
  expect(shop.orders.slice(1).map(({ name, good }) => `${name} ${good}`)).toEqual([
    'Ann Rice',
    'Bo Lentils',
    '=1+1 Rice cakes',
  ]);
  const lines = readFileSync(join(home.work, 'out.csv'), 'utf8').trim().split('\r\n');
  expect(lines.map((line) => line.split(',').slice(0, 3).join())).toEqual([
    'Item,FULL NAME,status',
    'rice,Ann,done',
    'lentils,Bo,unknown',
    'rice,Nobody,failed',
    "rice cakes,'=1+1,done",
  ]);
  expect(stderr).toContain('--retry unknown');
  expect(status).toBe(1);
});
