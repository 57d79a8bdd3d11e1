import { expect, test } from '../support/fixtures.ts';
import { CLUTTER, missingFrom, PAGE_KINDS } from '../support/page-kinds.ts';

const read = async (agent) => JSON.parse(await agent.must('browser_get_content', {})).content;

test('each kind of page gives its content, whole and without its surroundings', async ({ agent, site }) => {
  for (const [kind, { html, holds, lacks }] of Object.entries(PAGE_KINDS)) {
    await agent.open(site.page(html));
    const content = await read(agent);
    expect.soft(missingFrom(content, holds), kind).toEqual([]);
    expect.soft(content, kind).not.toMatch(CLUTTER);
    expect.soft(content, kind).not.toMatch(lacks);
  }
});

test('text that floats over the page is left out, though its markup is like the rest', async ({ agent, site }) => {
  const text = (word, count) =>
    Array.from(
      { length: count },
      (_, index) =>
        `<p>${word} ${index} tells how the tide comes in twice a day, fills the harbour, lifts every boat, and leaves again before the town has finished its work.</p>`,
    ).join('');
  const page = (style) =>
    site.page(`<h1>Tides</h1><div>${text('Part', 12)}</div><div style="${style}">${text('Extra', 1)}</div>`);
  await agent.open(page(''));
  expect(await read(agent)).toContain('Extra 0');
  await agent.open(page('position:fixed;bottom:0;background:white'));
  const content = await read(agent);
  expect(content).toContain('Part 11');
  expect(content).not.toContain('Extra');
});

test("an app's figures and rows are all read, however long its menu", async ({ agent, site }) => {
  const many = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');
  for (const rows of [4, 60]) {
    await agent.open(
      site.page(`<title>Orders</title><nav>${many(50, (index) => `<a href="/${index}">Area ${index}</a> `)}</nav>
      <main><h1>Orders</h1><div class="alert">Payment due</div><div class="stat"><div>Balance</div><div>$12</div></div>
      <table><tr><th>Order<th>State${many(rows, (index) => `<tr><td><a href="/o/${index}">Order ${index}</a><td>Sent by post`)}</table></main>`),
    );
    expect(missingFrom(await read(agent), ['Payment due', 'Balance', '$12', 'Order 0', `Order ${rows - 1}`])).toEqual(
      [],
    );
  }
});

test('a blank page is read from what it offers without scripts, and a page with any text is not', async ({
  agent,
  site,
}) => {
  const { html, holds } = PAGE_KINDS.forum;
  const offered = `<body><noscript>${html.split('<body>')[1].replace('</body></html>', '')}</noscript>`;
  await agent.open(site.page(offered));
  const { content, note } = JSON.parse(await agent.must('browser_get_content', {}));
  expect(missingFrom(content, holds)).toEqual([]);
  expect(content).not.toMatch(CLUTTER);
  expect(note).toContain('without scripts');
  await agent.open(site.page(`${offered}<p>Welcome`));
  expect(await read(agent)).not.toContain('outboard');
});

test('a page that is veiled until its scripts run is read, without what it would not display', async ({
  agent,
  site,
}) => {
  const { html, holds } = PAGE_KINDS.article;
  const veil = '<style>body{opacity:0} .gone{display:none}</style><h2>Records</h2><p class="gone">Unseen</p>';
  await agent.open(site.page(html.replace('<h2>Records</h2>', veil)));
  const { content, note } = JSON.parse(await agent.must('browser_get_content', {}));
  expect(missingFrom(content, holds)).toEqual([]);
  expect(content).not.toContain('Unseen');
  expect(note).toContain('shows no text');
});

test('facts in a narrow column beside the text are kept', async ({ agent, site }) => {
  const text =
    '<p>It is made by hand in our own workshop, a few at a time, and it keeps for years if it is looked after well.</p>';
  for (const [tag, facts] of [
    ['div', ['$249.00', 'Out of stock', 'SKU: AL-1']],
    ['aside', ['Ingredients', '100 g flour', '2 eggs', 'Salt', 'Serves 4']],
  ] as const) {
    const box = `<${tag} style="width:220px"><p>${facts.join('<p>')}</${tag}>`;
    const columns = `<div style="display:flex"><div style="flex:1">${text.repeat(5)}</div>${box}</div>`;
    await agent.open(site.page(`<nav><a href="/">Shop</a></nav><main><h1>Goods</h1>${columns}</main>`));
    const content = await read(agent);
    expect(missingFrom(content, [...facts])).toEqual([]);
    expect(content).not.toContain('Shop');
  }
});

test('a formula stays in its line, and a closed section is marked', async ({ agent, site }) => {
  await agent.open(
    site.page(`<p>Take <math><mfrac><mi>a</mi><mi>b</mi></mfrac></math> of 10<sup>6</sup>.</p>
      <details><summary>Why?</summary>Unseen</details><details open><summary>How?</summary>Slowly</details>`),
  );
  expect(await read(agent)).toBe('Take (a/b) of 10^6.\n\nWhy? (collapsed)\n\nHow?\n\nSlowly');
});
