import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINE_NAMES } from '../shared/search/engine.ts';
import type { Agent } from './support/agent.ts';
import { test as base, expect } from './support/fixtures.ts';
import { replies, type ScriptedOllama, startOllama } from './support/ollama.ts';
import { rightModel } from './support/right-model.ts';
import type { Site } from './support/site.ts';

interface Desk {
  ollama: ScriptedOllama;
  client: Agent;
  /** Opens the page, if one is given, and gives the goal's result. */
  // biome-ignore lint/suspicious/noExplicitAny: tests reach into the reply
  pursue(goal: string, html?: string, more?: object): Promise<any>;
}

const engines = (site: Site) => ENGINE_NAMES.map((name) => `${name}=${site.url(`/${name}`)}`).join(',');

const test = base.extend<{ open: (flags?: string[], model?: object) => Promise<Desk> }>({
  open: async ({ rig, site }, use) => {
    const desks: Desk[] = [];
    await use(async (flags = [], model = {}) => {
      const ollama = await startOllama(rightModel(), model);
      const client = await rig.connect(['--search-urls', engines(site), ...flags], ollama.env);
      const pursue = async (goal, html, more = {}) => {
        if (html) await client.open(site.page(html));
        return JSON.parse(await client.must('ai_orchestrate_workflow', { goal, ...more }));
      };
      desks.push({ ollama, client, pursue });
      return desks[desks.length - 1];
    });
    for (const { ollama, client } of desks) await Promise.all([ollama.close(), client.close()]);
  },
});

const calling = (name: string) =>
  `<button onclick="fetch('/api/${name.replace(/\W/g, '')}', {method: 'POST'})">${name}</button>`;
const called = (site: Site) => site.visits.filter(({ method }) => method === 'POST').map(({ path }) => path.slice(5));
const actions = ({ history }) => history.map(({ action }) => action);

test('a plan names entities, a strategy and sub-tasks, and a simple goal asks the model nothing', async ({
  open,
  site,
}) => {
  const { ollama, client } = await open();
  const plan = async (args: object) => JSON.parse(await client.must('ai_plan_goal', args));
  const simple = await plan({ goal: 'Go to shop.example, sort by price and then remove the lentils' });
  expect([simple.strategy, simple.entities.sites, ollama.calls.length]).toEqual(['direct', ['shop.example'], 0]);
  expect(simple.subTasks.map(({ id, kind }) => `${id} ${kind}`)).toEqual(['open open', 'part1 act', 'part2 act']);
  const rest = await plan({ goal: simple.sanitizedGoal, replanCount: 1, completedSubTaskIds: ['open', 'part1'] });
  expect(rest.subTasks.map(({ description }) => description)).toEqual(['then remove the lentils']);

  site.route(
    '/duckduckgo/html/',
    '<div class="result web-result"><h2><a href="https://kino.example/">Kino Turku</a></h2></div>',
  );
  ollama.script = rightModel({ spelling: { showtims: 'showtimes' }, picks: ['Turku showtimes Moon'], reads: true });
  const goal = 'Find the showtims of Moon Mice in Turku tomorrow';
  const full = await plan({ goal, allowPreflightSearch: true });
  expect(full).toMatchObject({
    sanitizedGoal: 'Find the showtimes of Moon Mice in Turku tomorrow',
    entities: { things: ['Moon Mice'], places: ['Turku'], dates: ['tomorrow'] },
    strategy: 'place_first',
    subTasks: [{ kind: 'search', stepBudget: 2, suggestedTools: ['browser_search'] }, { kind: 'answer' }],
  });
  expect(ollama.calls.at(-1)?.prompt).toContain('A first search found: Kino Turku');
  expect((await plan({ goal, replanCount: 1 })).strategy).not.toBe('place_first');
  expect(site.visitsTo('/duckduckgo/html/')).toHaveLength(1);
});

test('a model that always takes the first choice gets no action that the goal does not call for', async ({
  open,
  site,
}) => {
  const { ollama, pursue } = await open();
  ollama.script = ({ schema }) => ({ choice: schema.properties.choice.enum[0] });
  const jobs = ['Pause flyer', 'Pause poster', 'Cancel all jobs'].map(calling).join('');
  expect(await pursue('Pause the poster job', jobs)).toMatchObject({ success: true, modelCalls: 0 });
  expect((await pursue('Get me out of here somehow', jobs)).success).toBe(false);
  const refused = `<label>Code <input></label><button onclick="this.after('That code is invalid.')">Apply</button>`;
  expect((await pursue('Apply the code X91', refused)).error).toMatchObject({
    code: 'not_reached',
    evidence: expect.stringContaining('invalid'),
  });
  expect((await pursue('Archive it', '<button>Archive</button>')).error.message).toContain('did not respond');
  const orders = site.page(
    `<table><tr><td>Mug<td>${calling('Cancel order')}<tr><td>Lamp<td>Sent<tr><td>Rug<td>${calling('Cancel order')}</table>`,
  );
  expect((await pursue('Cancel my lamp order', `<a href="${orders}">Orders</a>`)).success).toBe(false);
  const named = await pursue(
    'Set the title to Roses, without changing the note',
    `<label>Title <input></label><label>Note <input></label>`,
  );
  expect(actions(named)).toEqual(['type "Roses" in "Title"']);
  expect(called(site)).toEqual(['Pauseposter']);
});

test('a run leaves a folder, and a password in its goal is in no prompt, reply or file', async ({
  open,
  rig,
  site,
}) => {
  const { ollama, pursue } = await open();
  site.route('/in', '<h1>Welcome</h1>');
  const form = `<form method="post" action="/in"><label>Username <input name="user"></label>
    <label>Password <input name="word" type="password"></label><button>Sign in</button></form>`;
  const result = await pursue('Sign in with the password made-up-otter-41', form, { context: 'My username is ada7.' });
  expect(site.visitsTo('/in').map(({ body }) => body)).toEqual(['user=ada7&word=made-up-otter-41']);
  expect(result).toMatchObject({ success: true, steps_executed: 3, evaluation: { score: 1, faults: [] } });
  const folder = join(rig.home.path, '.tabsight', 'runs', result.id);
  const [run, transcript] = ['run.json', 'transcript.jsonl'].map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(JSON.parse(run)).toMatchObject({ version: 1, result: { success: true } });
  expect(transcript).toContain('"kind":"secret"');
  expect(JSON.stringify([result, run, transcript, ollama.calls.map(({ prompt }) => prompt)])).not.toContain('otter');
});

test('steps, tokens and time are limited, and a run can be cancelled', async ({ open, rig }) => {
  const { ollama, client, pursue } = await open(['--goal-tokens', '100', '--goal-timeout', '4s']);
  const boxes = ['Milk', 'Eggs', 'Rice'].map((name) => `<label><input type="checkbox">${name}</label>`).join('');
  const short = await pursue('Tick milk, eggs and rice', boxes, { maxSteps: 2 });
  expect([short.error.code, short.steps_executed, short.evaluation.score]).toEqual(['over_budget', 2, 0]);
  const vague = `Wave goodbye to ${'that dear old thing of mine '.repeat(20)}`;
  expect((await pursue(vague, `${calling('Keep')}<a href="/more">More</a>`)).error.message).toContain('100 tokens');

  ollama.script = () => replies.hang();
  expect((await pursue('Wave the thing off', calling('Keep'))).error.message).toContain('4 s');
  const [stop, asked] = [new AbortController(), ollama.calls.length];
  const running = client.call('ai_orchestrate_workflow', { goal: 'Wave the other thing off' }, { signal: stop.signal });
  await expect.poll(() => ollama.calls.length).toBe(asked + 1);
  stop.abort();
  await expect(running).rejects.toThrow();
  const runs = join(rig.home.path, '.tabsight', 'runs');
  const codes = () =>
    readdirSync(runs).map((id) => JSON.parse(readFileSync(join(runs, id, 'run.json'), 'utf8')).result?.error?.code);
  await expect.poll(codes).toContain('cancelled');
});

test('a sub-task that runs out of steps is planned again, and circles and time-outs are survived', async ({
  open,
  site,
}) => {
  const { client, pursue } = await open(['--navigation-timeout', '1s']);
  site.route('/parcels', ({ query }) => {
    const page = Number(query.get('page'));
    return `<h1>Parcels</h1>${calling(`Track ${page + 100}`)}<a rel="next" href="?page=${page + 1}">Next</a>`;
  });
  await client.open(site.url('/parcels'));
  const far = await pursue('Track 113');
  expect([far.success, far.steps_executed, called(site)]).toEqual([true, 14, ['Track113']]);

  site.route('/a', '<h1>A</h1><a rel="next" href="/b">Next</a>');
  site.route('/b', '<h1>B</h1><a rel="next" href="/a">Next</a>');
  await client.open(site.url('/a'));
  const round = await pursue('Track 200');
  expect([round.error.code, round.steps_executed]).toEqual(['not_reached', 2]);

  site.route('/fees', '<title>Fees</title><p>The mooring fee is £14 a night.</p>');
  const slow = await pursue(
    'What is the mooring fee?',
    '<a href="/never">Mooring fee</a> <a href="/fees">Our fees</a>',
  );
  expect(slow.history.map(({ outcome }) => outcome)).toContain('timeout');
  expect([slow.success, slow.sources]).toEqual([true, [{ url: site.url('/fees'), title: 'Fees' }]]);
});

test('site rules bind a run, and a deed needs its site', async ({ open, site }) => {
  const { pursue } = await open(['--deny-sites', 'denied.localhost']);
  const away = await pursue(`Open ${site.url('/api', 'denied.localhost')} and press Go`);
  expect([away.success, away.error.code, site.visits]).toEqual([false, 'site_denied', []]);
  expect((await pursue('Delete my account')).error.message).toContain('on which site');
});

test('a list that is short is filled from the listings of its site, with articles and no hubs', async ({
  open,
  site,
}) => {
  const { client, pursue } = await open();
  const cards = (topic: string) =>
    [1, 2, 3]
      .map(
        (at) =>
          `<article><h2><a href="/2026/${topic}-story-number-${at}">A long headline on ${topic}, part ${at}</a></h2><p>What happened, and what comes next.</p></article>`,
      )
      .join('');
  const page = (topic: string) =>
    `<title>Gazette</title><nav><a href="/category/sport">Sport</a> <a href="/category/art">Art</a></nav><main>${cards(topic)}
    <article><h2><a href="/tag/weather">Weather</a></h2><p>All of our reports on this subject.</p></article></main>`;
  for (const [path, topic] of [
    ['/', 'town'],
    ['/category/sport', 'sport'],
    ['/category/art', 'art'],
  ])
    site.route(path, page(topic));
  await client.open(site.url('/'));
  const { success, data, result } = await pursue('List 20 stories from this site');
  expect([success, data.length, data.filter(({ url }) => url.includes('/2026/')).length]).toEqual([true, 9, 9]);
  expect(result).toContain(
    "Found only 9 of the 20 asked for, after trying scrolling, the next page and the site's other listings.",
  );
});

test('a strong model sees the page, may ask for a picture, and may not add a figure', async ({ open, site }) => {
  const { ollama, pursue } = await open(['--ollama-num-ctx', '32768', '--goal-judge'], {
    capabilities: ['completion', 'vision'],
    context: 32_768,
  });
  const right = rightModel({ picks: ['Zoom in'] });
  ollama.script = (call, at) =>
    call.prompt.includes('screenshot') ? { choice: 'see a screenshot first' } : right(call, at);
  const seen = await pursue(
    'Enlarge the map',
    `<p>A chart of the harbour</p>${calling('Zoom out')}${calling('Zoom in')}`,
  );
  expect([actions(seen), seen.evaluation.judged, called(site)]).toEqual([
    ['look at the page', 'click "Zoom in"'],
    true,
    ['Zoomin'],
  ]);
  expect(ollama.calls[1]).toMatchObject({
    images: [expect.any(String)],
    prompt: expect.stringContaining('A chart of the harbour'),
  });

  const fee = '<title>Fees</title><p>The mooring fee is £14 [a night](javascript:alert(1)).</p>';
  for (const [answer, isKept] of [
    ['It costs £14.', true],
    ['It costs £41.', false],
  ] as const) {
    ollama.script = (call, at) => (call.schema.properties.answer ? { answer } : right(call, at));
    const { result } = await pursue('What is the mooring fee?', fee);
    expect([result.includes(answer), result.includes('£14 \\[a night\\]')]).toEqual([isKept, true]);
  }
});

test('`run` and `plan` on the command line, and a saved run that then needs no model', async ({ home, site }) => {
  const ollama = await startOllama(rightModel());
  const url = site.page(
    `<label>Tag <input id="tag"></label><button onclick="this.after('Tagged ' + tag.value)">Add tag</button>`,
  );
  const run = (goal: string, env: Record<string, string>, ...flags: string[]) =>
    home.run(['run', '--goal', goal, '--url', url, '--headless', ...flags], env);
  const first = await run('Add the tag Roses', ollama.env, '--screenshot', 'end.png');
  expect([first.status, first.stdout]).toEqual([0, expect.stringContaining('2. click "Add tag"')]);
  expect(existsSync(join(home.work, 'end.png'))).toBe(true);
  expect((await home.run(['skills', 'save', /Run (\S+):/.exec(first.stderr)?.[1] ?? '', 'tag'])).status).toBe(0);
  const again = JSON.parse((await run('add the tag Tulips', {}, '--json')).stdout);
  expect([again.success, again.skill, again.modelCalls, actions(again)[0]]).toEqual([
    true,
    'tag',
    0,
    expect.stringContaining('Tulips'),
  ]);

  const planned = await home.run(['plan', 'Open', 'shop.example', 'and', 'sign', 'out'], ollama.env);
  expect(planned.stdout).toContain('part1: sign out');
  const modelless = await home.run(['plan', '--goal', 'Sign out']);
  expect([modelless.status, modelless.stderr]).toEqual([
    1,
    expect.stringMatching(/model_unavailable.*tabsight configure/),
  ]);
  ollama.close();
});
