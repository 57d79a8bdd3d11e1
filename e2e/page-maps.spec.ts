import type { Agent } from './support/agent.ts';
import { expect, refNamed, test } from './support/fixtures.ts';
import { replies, startOllama } from './support/ollama.ts';

const analyze = async (agent: Agent, args = {}) => JSON.parse(await agent.must('browser_analyze_page', args));
const section = async (agent: Agent, args: object) => JSON.parse(await agent.must('browser_extract_section', args));

const framed = (content: string) => `<!doctype html><html lang=en><title>Harbour News</title>
  <nav><a href=/>Home</a> <a href=/category/boats>Boats</a> <a href=/weather>Weather</a> <a href=/login>Sign in</a></nav>
  ${content}<aside><h2>Tides</h2><p>High water at noon.</aside><footer><a href=/privacy>Privacy</a></footer>`;

const teasers = (name: string, count: number) =>
  Array.from(
    { length: count },
    (_, n) => `<div class=${name}><img src=/${n}.png width=80 height=60>${n === 2 ? '<small>Sponsored</small>' : ''}
      <h2><a href=/2025/03/the-ferry-sails-again-${n}>The ferry sails again on route ${n}</a></h2>
      <p>After a winter in dock, boat ${n} is back on the water.</p></div>`,
  ).join('');

test('a listing is mapped, kept as a skill, and learned again when that is stale', async ({ agent, site }) => {
  let [name, count] = ['story', 5];
  const url = site.route('/harbour', () =>
    framed(`<main><h1>Latest</h1>${teasers(name, count)}<a href="?page=2">Older posts</a></main>`),
  );
  await agent.open(url);
  const map = await analyze(agent);
  expect(map).toMatchObject({ untrusted: true, skill: 'learned', modelCalls: 0, main: { selector: 'main' } });
  expect(map.noise.map((region) => region.name)).toEqual(['navigation', 'sidebar', 'footer']);
  expect(map.items[0]).toMatchObject({
    title: 'The ferry sails again on route 0',
    url: site.url('/2025/03/the-ferry-sails-again-0'),
    image: site.url('/0.png'),
    summary: 'After a winter in dock, boat 0 is back on the water.',
  });
  expect(map.items.map((item) => item.article > 0.5)).toEqual([true, true, false, true, true]);
  expect(map.paging.next.url).toBe(`${url}?page=2`);
  expect(map.listingLinks.map((link) => link.text)).toEqual(['Boats', 'Weather']);

  expect((await analyze(agent)).skill).toBe('used');
  expect((await analyze(agent, { forceReanalyze: true })).skill).toBe('relearned');

  [name, count] = ['entry', 150];
  await agent.open(url);
  const long = await analyze(agent);
  expect(long.skill).toMatch(/learned/);
  expect(long.lists[0]).toMatchObject({ selector: expect.stringContaining('.entry'), rows: 150 });
  expect(long.notes[0]).toContain(`left out: ${150 - long.items.length} items`);
});

const paragraph = (text: string) => `<p>${text} ${'More is said of it here. '.repeat(6)}</p>`;
const GUIDE = framed(`<main><h1>Mooring guide</h1>
  <h2>Fees</h2>${paragraph('This part was last changed in spring.')}${paragraph('A berth costs twelve pounds a night.')}
  <p hidden>Secret rate</p>
  <h3>Winter</h3><pre><code># not a heading\nrate=6</code></pre>
  <div><h2>Rules</h2></div>${paragraph('Keep to <a href=/limits>four knots</a> inside the wall.')}
  <h3>Notes</h3>${paragraph('Dogs stay on a lead on the pontoons.')}
  <h2>Repairs</h2><h3>Notes</h3>${paragraph('The crane is booked at the office.')}
  <details><summary>Ship’s papers</summary>Bring them.</details>
  <form aria-label=Booking><p>Book a berth</p><input aria-label=Boat><button>Send</button></form></main>`);

test("summaries are the page's own sentences, which the model picks once", async ({ rig, site }) => {
  const ollama = await startOllama(({ schema }) => ({ choice: schema.properties.choice.enum[1] }));
  const agent = await rig.connect([], ollama.env);
  const fees = (map) => map.sections.find(({ name }) => name === 'Fees').summary;
  await agent.open(site.page(GUIDE, 'guide.localhost'));
  const map = await analyze(agent);
  expect(fees(map)).toBe('A berth costs twelve pounds a night.');
  expect(map.modelCalls).toBe(ollama.calls.length);
  expect(await analyze(agent)).toMatchObject({ skill: 'used', modelCalls: 0 });

  ollama.script = () => replies.text('{"choice":"Berths are free."}');
  const unaided = await analyze(agent, { forceReanalyze: true });
  expect(fees(unaided)).toBe('This part was last changed in spring.');
  expect(unaided.notes[0]).toContain('structure alone');
  await agent.close();
  ollama.close();
});

test('a region is read by name, selector or ref, in parts that end before a heading', async ({ agent, site }) => {
  const view = await agent.open(site.page(GUIDE));
  const { content: fees } = await section(agent, { section: 'fees' });
  expect(fees).toMatch(/^## Fees\n[\s\S]*### Winter[\s\S]*rate=6\n```\s*$/);
  expect(fees).not.toContain('Secret');
  expect((await section(agent, { section: 'Rules' })).content).toContain(`[four knots](${site.url('/limits')})`);
  expect((await section(agent, { section: 'sidebar' })).content).toContain('High water');
  expect((await section(agent, { section: 'main > form' })).content).toContain('Book a berth');
  expect((await section(agent, { section: refNamed(view, 'Booking') })).content).toContain('Book a berth');

  expect((await section(agent, { section: "Ship's papers" })).note).toContain('Collapsed');

  const parts = [await section(agent, { section: 'main', maxChars: 600 })];
  while (parts.at(-1).cursor)
    parts.push(await section(agent, { section: 'main', maxChars: 600, cursor: parts.at(-1).cursor }));
  expect(parts.map(({ content }) => content.split('\n')[0])).toEqual(['# Mooring guide', '## Rules', '## Repairs']);
  expect(parts.map(({ content }) => content).join('')).toBe((await section(agent, { section: 'main' })).content);

  const refusal = (args: object) => agent.refused('browser_extract_section', args);
  expect(await refusal({ section: 'Notes' })).toMatch(/^error ambiguous/);
  expect(await refusal({ section: 'Fuel (diesel' })).toMatch(/^error not_found[\s\S]*Repairs/);
  expect(await refusal({ section: 'css=p[' })).toMatch(/^error invalid_argument/);
  expect(await refusal({ section: 'Fees', cursor: parts[0].cursor })).toMatch(/^error bad_cursor/);
});
