import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { ownModel } from '../library/own-model.ts';
import { scriptedModel } from '../library/scripted-model.ts';
import { inFormat } from './answer/write.ts';
import { research } from './research.ts';
import { testExpedition, testServer } from './test-expedition.ts';

const HEIGHT = 'The Orlo dam is 87 metres tall, and holds back $3.5 million of water.';
const BUILDER = 'The Orlo dam was built by the Tavi company.';
const filler = (name) =>
  Array.from(
    { length: 40 },
    (_, at) => `## ${name} ${at}\n\nOrlo has ${name} number ${at} on its ${at}th street.`,
  ).join('\n\n');
const PAGES = {
  height: `# Orlo\n\n${HEIGHT}`,
  mirror: `# Orlo\n\n${HEIGHT}`,
  builder: `# Works\n\n${BUILDER}`,
  bakers: filler('baker'),
  smiths: filler('smith'),
  endless: '<!--'.repeat(100_000),
  nested: '>'.repeat(50_000),
  long: `${HEIGHT}\n\n${'The river runs by the mill, and then on to the sea. '.repeat(7_000)}`,
};
const QUESTION = 'How tall is the Orlo dam?';

/** `found` gives the pages for a query; one that is not in PAGES hangs. GitHub is always over its limit. */
async function setUp(found: (query: string) => string[], options = {}) {
  const site = await testServer(({ url }, response) => {
    const name = url.pathname.slice(1);
    const names = url.searchParams.get('pageno') === '1' ? found(url.searchParams.get('q')) : [];
    const results = names.map((each) => ({ url: `${url.origin}/${each}`, title: each, content: '' }));
    if (name === 'search') response.end(JSON.stringify({ results }));
    else if (name.startsWith('github')) response.writeHead(429, { 'retry-after': '3600' }).end();
    else if (PAGES[name]) response.setHeader('content-type', 'text/markdown').end(PAGES[name]);
  });
  const context = await testExpedition({ searxngUrl: site.origin, githubApiUrl: `${site.origin}/github`, ...options });
  const ask = (request = {}, model?, more = {}) =>
    research(
      { prompt: QUESTION, scope: ['searxng'], depth: 'quick', ...request },
      { ...context, model: model && ownModel(model, 5_000), ...more },
    );
  const queries = () => [...new Set(site.visits.flatMap(({ url }) => url.searchParams.get('q') ?? []))];
  return { site, ask, queries, home: context.settings.home };
}

test('with no model the answer is passages by theme, whose quotes are stored', async () => {
  const { ask, site } = await setUp(() => ['height', 'mirror', 'builder']);
  const result = await ask({ prompt: `${QUESTION} Who built it? When do herring spawn?`, maxIterations: 1 });
  expect(result.answer).toContain(`## ${QUESTION}\n\n- ${HEIGHT} [1]`);
  expect(result.answer).toContain('## When do herring spawn?\n\n*No source that was read answers this.*');
  expect(result.claims.filter(({ quote }) => quote === HEIGHT)).toHaveLength(1);
  expect(result.claims.find(({ theme }) => theme === 'Who built it?')).toMatchObject({ quote: BUILDER });
  expect(result.unanswered).toEqual(['When do herring spawn?']);
  expect(result.shards[0].chunks).toEqual({ seen: 2, duplicates: 1, leftOut: 0 });
  expect(site.visits.filter(({ url }) => url.pathname === '/height')).toHaveLength(1);
  for (const { file, quote } of result.claims) expect(readFileSync(join(result.folder, file), 'utf8')).toContain(quote);
  expect(JSON.parse(readFileSync(join(result.folder, 'result.json'), 'utf8'))).toMatchObject({
    version: 1,
    claims: result.claims,
  });
});

test('a theme that is left open gets another round, and an answered one does not', async () => {
  const { ask } = await setUp((query) => (query.endsWith('?') ? ['bakers'] : ['height']));
  expect(await ask()).toMatchObject({ spent: { rounds: 2 }, claims: { 0: { quote: HEIGHT } } });
  expect((await ask({ prompt: 'Orlo dam metres', maxIterations: 99 })).spent.rounds).toBe(1);
});

test('a failing source and a hanging page cost only themselves, and are named', async () => {
  // It is loaded on first use, which would be taken from the time-out.
  await import('./sources/github.ts');
  const { ask } = await setUp(() => ['hangs', 'height'], { researchTimeout: '4s' });
  const result = await ask({ scope: ['github', 'searxng'] });
  expect(result.shards).toMatchObject([
    { source: 'github', status: 'failed', error: { code: 'rate_limited' } },
    { source: 'searxng', status: 'partial', unread: [{ url: expect.stringContaining('hangs') }] },
  ]);
  expect(result.answer).toBe(`- ${HEIGHT} [1]\n\n*Sources that failed: github.*`);
  expect(inFormat(result, 'summary')).toContain('*Sources that failed: github.*');
});

test.each([
  ['nested', '2m', /cannot be parsed/],
  ['endless', '3s', /too long|in time/],
])('Markdown that is %s costs only its page', async (name, researchTimeout, why) => {
  const { ask } = await setUp(() => [name], { researchTimeout });
  expect((await ask({ maxIterations: 1 })).shards[0].unread).toMatchObject([{ reason: expect.stringMatching(why) }]);
});

test('with too little time for a long page, its beginning is read, and a note says so', async () => {
  const { ask } = await setUp(() => ['long'], { researchTimeout: '1900ms' });
  const { claims, notes } = await ask({ maxIterations: 1 });
  expect(claims[0].quote).toContain(HEIGHT);
  expect(notes).toContain('There was time for only the beginning of 1 long page.');
});

test('a prompt of addresses has them all read and quoted, and searches for nothing', async () => {
  const { ask, site, queries } = await setUp(() => []);
  const addresses = ['height', 'builder', 'bakers', 'smiths'].map((name) => `${site.origin}/${name}`);
  const { claims, spent } = await ask({ prompt: `summarize ${addresses.join(' ')}` });
  expect([spent.pages, queries()]).toEqual([4, []]);
  expect(claims.length).toBeGreaterThan(0);
});

test.each(['text/plain', 'application/json', 'text/html'])(
  'what looks like Markdown in %s is quoted as it stands',
  async (type) => {
    const fact = 'The Orlo dam is 2*3*4 metres tall, says __init__ at https://a.test/orlo_dam_height today.';
    const { origin } = await testServer((_visit, response) =>
      response
        .setHeader('content-type', type)
        .end(type === 'text/html' ? `<html><body><p>${fact}</p></body></html>` : fact),
    );
    const { ask } = await setUp(() => []);
    expect((await ask({ prompt: `${QUESTION} ${origin}/` })).claims).toMatchObject([{ quote: fact }]);
  },
);

test('a theme that no shard was left for is not passed off as searched', async () => {
  const { ask } = await setUp(() => ['height']);
  const { notes } = await ask({ prompt: `${QUESTION} When do herring spawn?`, maxShards: 1, maxIterations: 1 });
  expect(notes).toEqual([expect.stringContaining('1 theme got no shard')]);
});

test('a small budget is shared among the shards, and what it left out is said', async () => {
  const { ask } = await setUp((query) => [query.includes('baker') ? 'bakers' : 'smiths'], { researchTokens: 400 });
  const prompt = 'Where is baker number 31 of Orlo? Where is smith number 27 of Orlo?';
  const { spent, shards, notes, answer, budget } = await ask({ prompt, maxIterations: 1, maxShards: 500 });
  expect(spent.tokens).toBeLessThanOrEqual(400);
  expect(budget.shards).toBe(LIMITS.researchShards);
  expect(Math.abs(shards[0].chunks.seen - shards[1].chunks.seen)).toBeLessThanOrEqual(1);
  expect(notes.join()).toContain(`${shards[1].chunks.leftOut} of shard 2 (searxng)`);
  expect(answer).toMatch(/31th street[\s\S]*27th street/);
});

test("a strong model plans, fills a gap, and keeps only the claims that a page's own words bear out", async () => {
  const { ask, queries, site } = await setUp((query) => [query.includes('builder') ? 'builder' : 'height']);
  const [theme, source] = ['The dam', 'searxng'];
  const claim = (text, quote) => ({ theme, text, quote });
  const model = scriptedModel({
    contextTokens: 32_000,
    answers: [
      { shards: [{ theme, source, query: 'Orlo height' }] },
      {
        claims: [
          claim('It is 87 m tall.', 'the Orlo dam is 87  metres tall'),
          claim('It is 90 m tall.', HEIGHT),
          claim('It holds 5 million.', '5 million of water'),
          claim('It is not 87 metres tall.', HEIGHT),
          claim('It is red.', 'The Orlo dam is red.'),
          claim('See https://a.test/x now.', HEIGHT),
        ],
        gaps: [{ theme, source, query: `builder ${site.origin}/bakers` }],
      },
      { claims: [claim('Tavi built it.', BUILDER)], gaps: [] },
    ],
  });
  const result = await ask({}, model);
  expect(queries()).toEqual(['Orlo height', 'builder']);
  expect(result.answer).toBe(
    `It is 87 m tall. [1]\n> The Orlo dam is 87 metres tall,\n\nTavi built it. [2]\n> ${BUILDER}`,
  );
  expect(result).toMatchObject({ dropped: 5, spent: { modelCalls: 3, rounds: 2 } });
});

test.each([
  ['It is 87 metres tall.', 0],
  ['It is 90 metres tall.', 1],
  ['It is not 87 metres tall.', 1],
  ['It is as tall as a mountain.', 1],
])("a small model's answer %j stands only if a passage bears it out", async (answer, dropped) => {
  const { ask } = await setUp(() => ['height']);
  const result = await ask({}, scriptedModel([{ answer }]));
  expect(result).toMatchObject({ dropped, claims: [{ text: dropped ? HEIGHT : answer, quote: HEIGHT }] });
});

test.each([8_000, 32_000])('a model of %d tokens that fails or hangs leaves the passages', async (contextTokens) => {
  const { ask } = await setUp(() => ['height'], { researchTimeout: '1500ms' });
  for (const complete of [() => Promise.reject(new Error('down')), () => new Promise(() => {})]) {
    const { claims, notes } = await ask({}, { contextTokens, complete });
    expect(claims).toMatchObject([{ quote: HEIGHT }]);
    expect(notes.join()).toMatch(/down|out of time/);
  }
});

test('a cancelled research rejects', async () => {
  const stop = new AbortController();
  const { ask } = await setUp(() => (stop.abort() as never) ?? ['hangs']);
  await expect(ask({}, undefined, { signal: stop.signal })).rejects.toMatchObject({ name: 'AbortError' });
});

test('the oldest folders go, incognito leaves none, and one that cannot be written costs a note', async () => {
  const kept = await setUp(() => ['height']);
  const root = join(kept.home, 'research');
  for (let at = 0; at < LIMITS.keptResearch; at++)
    mkdirSync(join(root, `20200101-000000-${1000 + at}`), { recursive: true });
  mkdirSync(join(root, '0-mine'));
  await kept.ask();
  expect(readdirSync(root).slice(0, 2)).toEqual(['0-mine', '20200101-000000-1001']);

  const incognito = await setUp(() => ['height'], { incognito: true });
  expect(await incognito.ask()).toMatchObject({ folder: undefined, claims: [{ quote: HEIGHT }] });
  expect(existsSync(join(incognito.home, 'research'))).toBe(false);

  const blocked = await setUp(() => ['height']);
  writeFileSync(join(blocked.home, 'research'), '');
  expect(await blocked.ask()).toMatchObject({
    claims: [{ quote: HEIGHT }],
    notes: [expect.stringContaining('stored')],
  });
});

test("a source's own text of a denied site is left out", async () => {
  const story = { objectID: '1', id: 1, title: 'Orlo', text: HEIGHT, story_text: HEIGHT, children: [] };
  const site = await testServer(({ url }, response) =>
    response.end(JSON.stringify(url.pathname.includes('items') ? story : { nbPages: 1, hits: [story] })),
  );
  const pagesWith = async (options) => {
    const context = await testExpedition({ hackernewsUrl: site.origin, ...options });
    return (await research({ prompt: QUESTION, scope: ['hackernews'], maxIterations: 1 }, context)).spent.pages;
  };
  expect([await pagesWith({}), await pagesWith({ denySites: 'ycombinator.com' })]).toEqual([1, 0]);
});
