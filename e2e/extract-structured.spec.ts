import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from './support/agent.ts';
import { test as base, expect, refNamed } from './support/fixtures.ts';
import { type Call, replies, type ScriptedOllama, startOllama } from './support/ollama.ts';

/** One client and one scripted model for the file. Each test has a host name, and so a site, of its own. */
const test = base.extend<object, { ollama: ScriptedOllama; reader: Agent }>({
  ollama: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const ollama = await startOllama();
      await use(ollama);
      ollama.close();
    },
    { scope: 'worker' },
  ],
  reader: [
    async ({ rig, ollama }, use) => {
      const reader = await rig.connect(['--model-timeout', '2s'], ollama.env);
      await use(reader);
      await reader.call('browser_tabs', { action: 'close' });
    },
    { scope: 'worker' },
  ],
});

const extract = async (agent: Agent, args: object) => JSON.parse(await agent.must('browser_extract_structured', args));
async function read(agent: Agent, url: string, args: object) {
  await agent.must('browser_navigate', { url, observe: false });
  return extract(agent, args);
}
const objectOf = (properties: object) => ({ schema: { type: 'object', properties } });

/** Only a model can tell the potter from the town. */
const POTS = objectOf({ price: { type: 'number' }, potter: { type: 'string', description: 'Who threw the pot' } });
const POTTERS = ['Okra Studio', 'Fenn Works', 'Tarn Clay', 'Moss Wheel', 'Dune Kiln', 'Reed Hands'];
const TOWNS = ['Leeds', 'Ghent', 'Turin', 'Porto', 'Malmo', 'Basel'];
const pot = (n: number) =>
  `<title>Vase</title><main><h1>Vase</h1><p class="a">${TOWNS[n]}</p><p class="b">${POTTERS[n]}</p>
   <div class="c">Price: $${20 + n}.50</div></main>`;
const potData = (n: number) => ({ price: 20.5 + n, potter: POTTERS[n] });
const picking =
  (texts: string[]) =>
  ({ schema }: Call) => ({
    value: schema.properties.value.enum.find((text) => texts.includes(text)) ?? 'none of these',
  });

test('fills a nested schema with no model, and its selectors and quotes hold on the live page', async ({
  agent,
  site,
}) => {
  const url = site.page(
    `<html lang="de"><title>Teekanne</title>
     <script type="application/ld+json">{"@type":"Product","name":"Teekanne","sku":"TK-7"}</script>
     <main><h1>Teekanne</h1><p class="price" hidden>1,00 €</p><p class="price">1.234,50 €</p>
     <table><tr><th>Material</th><td>Glass</td></tr><tr><th>Dishwasher safe</th><td>Ja</td></tr>
     <tr><th>Released</th><td>23.06.2025</td></tr><tr><th>Volume</th><td>1,5 l</td></tr>
     <tr><th>Colors</th><td>Rot, Blau</td></tr></table>
     <h2>Features</h2><ul><li>Sieb aus <b>Stahl</b></li><li>Tropft nicht</li></ul></main>`,
  );
  const { data, fields, modelCalls } = await read(agent, url, {
    schema: {
      $defs: { amount: { anyOf: [{ type: 'number' }, { type: 'null' }] } },
      properties: {
        sku: { type: 'string' },
        price: { $ref: '#/$defs/amount' },
        details: {
          properties: {
            material: { enum: ['steel', 'glass'] },
            dishwasherSafe: { type: 'boolean' },
            released: { type: ['string', 'null'], format: 'date' },
            volume: { type: 'number', maximum: 1 },
          },
        },
        colors: { type: 'array', items: { type: 'string' } },
        features: { type: 'array', items: { type: 'string' } },
        warranty: { type: 'string' },
        seller: { properties: { name: { type: 'string' } } },
      },
    },
  });
  expect(data).toEqual({
    ...{ sku: 'TK-7', price: 1234.5, warranty: null, seller: { name: null } },
    details: { material: 'glass', dishwasherSafe: true, released: '2025-06-23', volume: null },
    ...{ colors: ['Rot', 'Blau'], features: ['Sieb aus Stahl', 'Tropft nicht'] },
  });
  expect(modelCalls).toBe(0);
  expect(fields.sku.source).toBe('json-ld');
  expect(fields.warranty.reason).toContain('confidence under 0.3');
  expect(fields['details.volume'].reason).toContain('bounds');

  const quoted = Object.values<{ quote: string; selector: string }>(fields).filter(({ quote }) => quote);
  expect(quoted).toHaveLength(8);
  const script = `${JSON.stringify(quoted)}.filter(({ quote, selector }) => {
    const all = document.querySelectorAll(selector);
    return all.length === 1 && all[0].textContent.replaceAll(' ', '').includes(quote.replaceAll(' ', ''));
  }).length`;
  expect(await agent.must('browser_evaluate_js', { expression: script })).toMatch(/\b8\b/);
});

test('an unchanged page is not read again, and a changed value is never stale', async ({ reader, ollama, site }) => {
  ollama.script = picking(POTTERS);
  const change = `<button onclick="document.querySelector('.c').textContent = 'Price: $9.00'">Haggle</button>`;
  const page = await reader.open(site.page(pot(0) + change, 'cache.localhost'));
  const first = await extract(reader, POTS);
  expect(first).toMatchObject({ data: potData(0), skill: 'learned' });
  expect(first.modelCalls).toBeGreaterThan(0);
  expect(await extract(reader, POTS)).toMatchObject({ data: potData(0), cached: true, modelCalls: 0 });

  await reader.act('click', refNamed(page, 'Haggle'));
  const changed = await extract(reader, POTS);
  expect(changed).toMatchObject({ data: { price: 9, potter: POTTERS[0] }, modelCalls: 0 });
  expect(changed.cached).toBeUndefined();
  expect(await extract(reader, { ...POTS, forceReanalyze: true })).toMatchObject({
    skill: 'relearned',
    modelCalls: first.modelCalls,
  });
});

test('the second page costs no model call, the third confirms, and an absent field stays free', async ({
  reader,
  ollama,
  site,
}) => {
  ollama.script = (call) => picking(call.prompt.includes('Field: potter') ? POTTERS : [])(call);
  const args = objectOf({ ...POTS.schema.properties, glaze: { type: 'string' } });
  const before = ollama.calls.length;
  const calls: number[] = [];
  for (const n of [0, 1, 2, 3, 4]) {
    const { data, modelCalls, skill } = await read(reader, site.page(pot(n), 'learn.localhost'), args);
    expect([data, skill]).toEqual([{ ...potData(n), glaze: null }, n ? 'used' : 'learned']);
    calls.push(modelCalls);
  }
  expect(calls.map(Boolean)).toEqual([true, false, true, false, false]);
  expect(calls[0] + calls[2]).toBe(ollama.calls.length - before);
  expect(ollama.calls.slice(before).filter(({ prompt }) => prompt.includes('Field: price'))).toEqual([]);
});

test("a wrong pick on the first page does not become the site's answer", async ({ reader, ollama, site }) => {
  const results = [];
  for (const n of [0, 1, 2, 3, 4]) {
    ollama.script = picking(n ? POTTERS : TOWNS);
    results.push(await read(reader, site.page(pot(n), 'wrong.localhost'), POTS));
  }
  expect(results[0].data.potter).toBe(TOWNS[0]);
  expect(results.slice(2).map(({ data }) => data)).toEqual([2, 3, 4].map(potData));
  expect(results[4].modelCalls).toBe(0);
});

test('a pick that says the same on the second page is questioned there', async ({ reader, ollama, site }) => {
  const page = (n: number) => site.page(`${pot(n)}<p class="d">Pots and Pans</p>`, 'frame.localhost');
  ollama.script = picking(['Pots and Pans']);
  expect((await read(reader, page(0), POTS)).data.potter).toBe('Pots and Pans');
  ollama.script = picking(POTTERS);
  expect((await read(reader, page(1), POTS)).data).toEqual(potData(1));
});

test('after a redesign the same call learns again and is right', async ({ reader, ollama, site }) => {
  ollama.script = (call) => picking(call.prompt.includes('Field: potter') ? POTTERS : ['$21.50', '$23.50'])(call);
  const frame = ['top', 'menu', 'basket', 'help', 'legal', 'news'].map(
    (name) => `<div class="${name}"><i class="${name}"></i></div>`,
  );
  const facelift = (n: number) =>
    `<title>Vase</title><main><h1>Vase</h1><b class="who">${POTTERS[n]}</b><p class="cost">$${20 + n}.50</p></main>${frame.join('')}`;
  const rebuilt = (n: number) =>
    `<title>Vase</title><article><h2>Vase</h2><dl><dt>Now</dt><dd>$${20 + n}.50</dd></dl><address>${POTTERS[n]}</address></article>`;
  const visit = (html: string) => read(reader, site.page(html, 'redesign.localhost'), POTS);

  await visit(pot(0) + frame.join(''));
  expect(await visit(facelift(1))).toMatchObject({ data: potData(1), skill: 'relearned' });
  expect(await visit(facelift(2))).toMatchObject({ data: potData(2), skill: 'used', modelCalls: 0 });
  expect(await visit(rebuilt(3))).toMatchObject({ data: potData(3), skill: expect.stringMatching(/learned/) });
  expect(await visit(rebuilt(4))).toMatchObject({ data: potData(4), skill: 'used', modelCalls: 0 });
});

test('a page that lacks the values does not cost the site its skill', async ({ reader, ollama, site }) => {
  ollama.script = picking(POTTERS);
  const visit = (html: string) => read(reader, site.page(html, 'gone.localhost'), POTS);
  await visit(pot(0));
  const gone =
    '<title>Gone</title><main><h1>Gone</h1><p class="a">Sorry</p><p class="b"></p><div class="c"></div></main>';
  expect((await visit(gone)).data).toEqual({ price: null, potter: null });
  expect(await visit(pot(1))).toMatchObject({ data: potData(1), skill: 'used', modelCalls: 0 });
});

test('a learned place is not trusted once it holds an old price, or its siblings have moved', async ({
  reader,
  ollama,
  site,
}) => {
  ollama.script = (call) => picking(call.prompt.includes('Field: potter') ? POTTERS : ['Now $60.00', '$22.50'])(call);
  const visit = (lines: string[], prices: string) =>
    read(
      reader,
      site.page(
        `<h1>Vase</h1><div>${lines.map((line) => `<p>${line}</p>`).join('')}</div>${prices}`,
        'moved.localhost',
      ),
      POTS,
    );
  await visit([POTTERS[0], TOWNS[0]], '<div class="price">$20.50</div>');
  const sale = '<div class="price">Was $80.00</div><div class="now">Now $60.00</div>';
  expect((await visit([POTTERS[1], TOWNS[1]], sale)).data).toEqual({ price: 60, potter: POTTERS[1] });
  expect((await visit(['New this week', POTTERS[2], TOWNS[2]], '<div class="price">$22.50</div>')).data).toEqual(
    potData(2),
  );
});

test('a field that the first pages lack is found when it appears', async ({ reader, ollama, site }) => {
  ollama.script = picking(POTTERS);
  const visit = (html: string) => read(reader, site.page(html, 'late.localhost'), POTS);
  for (const n of [0, 1, 2]) await visit(pot(n).replace(/<p class="b">.*?<\/p>/, ''));
  expect((await visit(pot(3))).data).toEqual(potData(3));
});

test('fields give what they hold now, and a password nothing', async ({ agent, site }) => {
  const url = site.page(`<h1>Profile</h1><label>City <input value="Oslo"></label>
    <label for="p">Plan</label><select id="p"><option>Free<option selected>Pro</select>
    <label>Password <input type="password" value="hunter22"></label><label><input type="checkbox" checked> News</label>
    <script>document.querySelector('input').value = 'Bergen'</script>`);
  expect((await read(agent, url, { template: 'generic' })).data).toEqual({ City: 'Bergen', Plan: 'Pro', News: 'true' });
});

for (const [fault, script, code] of [
  ['malformed JSON', () => replies.text('{"value": "Leeds'), 'bad_answer'],
  ['an error in mid-stream', () => replies.breakOff('{"value":"Leeds"}'), 'model_failed'],
  ['a hang', () => replies.hang('{"value":"Leeds"'), 'timeout'],
  ['an invented value', () => ({ value: 'Nobody Ceramics' }), 'bad_answer'],
] as const) {
  test(`${fault} does not reach the result, the cache or the skill`, async ({ reader, ollama, site }) => {
    ollama.script = script;
    const reply = await read(reader, site.page(pot(0), `${fault.replaceAll(' ', '-')}.localhost`), POTS);
    expect(reply.data).toEqual({ price: 20.5, potter: null });
    expect(reply.fields.potter.reason).toContain('the model failed');
    expect(reply.notes[0]).toMatch(new RegExp(`^the model failed \\(${code}\\).*\`.+\``));
    expect(JSON.stringify(reply)).not.toMatch(/Leeds|Nobody/);
    ollama.script = picking(POTTERS);
    expect((await extract(reader, POTS)).data).toEqual(potData(0));
  });
}

test('values that are only drawn are read from the pixels', async ({ agent, site }) => {
  const url =
    site.page(`<aside class="related" style="height:2000px">Price: $19.00</aside><canvas width="600" height="200"></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d');
    pen.font = '32px sans-serif';
    pen.fillText('Price: $48.20', 20, 60);
    pen.fillText('Material: Walnut', 20, 120);</script>`);
  const { data, fields } = await read(
    agent,
    url,
    objectOf({ price: { type: 'number' }, material: { type: 'string' } }),
  );
  expect(data).toEqual({ price: 48.2, material: 'Walnut' });
  expect(fields.price).toMatchObject({
    source: 'ocr',
    quote: 'Price: $48.20',
    selector: expect.stringContaining('canvas'),
  });
});

test('keeps to a scope, saves the result, and refuses a schema it cannot fill', async ({ agent, site, rig }) => {
  const offer = (name: string, price: string) => `<section aria-label="${name}"><p>Price: ${price}</p></section>`;
  const page = await agent.open(site.page(offer('Small', '$5.00') + offer('Large', '$8.00')));
  const args = { ...objectOf({ price: { type: 'number' } }), scope: refNamed(page, 'Large') };
  await extract(agent, { ...args, saveTo: 'offer.json' });
  expect(JSON.parse(readFileSync(join(rig.home.work, 'offer.json'), 'utf8')).data).toEqual({ price: 8 });
  expect(await agent.refused('browser_extract_structured', objectOf({ price: { type: 'money' } }))).toMatch(
    /^error invalid_argument: The schema at "price" has the type "money"\. Use object/,
  );
});

const mug = (n: number) =>
  `<li class="mug"><h3><a href="/mug/${n}">Mug number ${n}</a></h3><span class="price">$${n}.25</span></li>`;
const mugs = (from: number, count: number) =>
  `<ul class="mugs">${Array.from({ length: count }, (_, at) => mug(from + at)).join('')}</ul>`;

test('fills values and a list together, through further pages', async ({ agent, site }) => {
  const url = site.route('/mugs', ({ query }) => {
    const page = Number(query.get('page') ?? 1);
    const next = page < 3 ? `<nav class="pagination"><a rel="next" href="?page=${page + 1}">Next</a></nav>` : '';
    return `<!doctype html><title>Mugs</title><main><h1>Mugs, part ${page}</h1>${mugs(4 * page, 4)}${next}</main>`;
  });
  const row = { properties: { name: { type: 'string' }, offer: { properties: { price: { type: 'number' } } } } };
  const args = objectOf({ title: { type: 'string' }, mugs: { type: 'array', items: row } });
  const { data, fields } = await read(agent, url, { ...args, maxPages: 2 });
  expect(data).toEqual({
    title: 'Mugs, part 1',
    mugs: [4, 5, 6, 7, 8, 9, 10, 11].map((n) => ({ name: `Mug number ${n}`, offer: { price: n + 0.25 } })),
  });
  expect(fields.mugs).toMatchObject({ pages: 2, complete: false, stopped: expect.stringContaining('maxPages') });

  const cheap = { properties: { price: { type: 'number', maximum: 5 } } };
  const root = await read(agent, url, { schema: { type: 'array', items: cheap, maxItems: 2 } });
  expect(root).toMatchObject({ data: [{ price: 4.25 }, { price: null }], complete: false });
  expect(root.fields.rows.columns.price.reason).toContain('bounds');
});

test('a list too long for a reply is cut and says so, and is saved whole', async ({ agent, site, rig }) => {
  const rows = Array.from({ length: 400 }, (_, n) => `<tr><td>Item ${n}</td><td>${`word ${n} `.repeat(25)}</td></tr>`);
  const url = site.page(`<table><tr><th>Name</th><th>Note</th></tr>${rows.join('')}</table>`);
  const { data, complete, notes, fields } = await read(agent, url, { template: 'table', maxPages: 1 });
  expect(notes).toEqual([`The reply holds ${data.length} of the 400 items read for "rows". Give saveTo for all.`]);
  expect([complete, fields.rows.rows[0].count]).toEqual([false, data.length]);
  await extract(agent, { template: 'table', maxPages: 1, saveTo: 'table.json' });
  expect(JSON.parse(readFileSync(join(rig.home.work, 'table.json'), 'utf8')).data).toHaveLength(400);
});

test('a model that failed on a single value is not asked about a list', async ({ reader, ollama, site }) => {
  ollama.script = () => replies.status(400);
  const asked = ollama.calls.length;
  const jugs = POTTERS.map(
    (name, n) => `<li class=tile><h3>Jug ${n}</h3><div class=x>${name}</div><div class=y>${TOWNS[n]}</div>`,
  );
  const row = objectOf({ name: { type: 'string' }, maker: { type: 'string' } }).schema;
  const args = objectOf({ ...POTS.schema.properties, jugs: { type: 'array', items: row } });
  const reply = await read(reader, site.page(`${pot(0)}<ul>${jugs.join('')}</ul>`, 'jugs.localhost'), args);
  expect(reply.data.jugs[0]).toEqual({ name: 'Jug 0', maker: null });
  expect([reply.modelCalls, ollama.calls.length - asked]).toEqual([1, 1]);
});
