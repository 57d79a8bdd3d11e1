import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dial } from '../host/bridge/socket.ts';
import { hostLogFile } from '../host/store/places.ts';
import { ownHello } from '../shared/protocol/handshake.ts';
import { Peer } from '../shared/protocol/peer.ts';
import { ENGINE_NAMES } from '../shared/search/engine.ts';
import { audit } from './support/audit.ts';
import { faultsOf } from './support/faults.ts';
import { test as base, expect } from './support/fixtures.ts';
import { handsOn } from './support/hands.ts';
import { replies, startOllama } from './support/ollama.ts';
import { openPopup } from './support/popup.ts';
import { rightModel } from './support/right-model.ts';
import { userOf } from './support/user.ts';
import { startUserBrowser } from './support/user-browser.ts';

const soon = (read: () => unknown) => expect.poll(read, { timeout: 20_000, intervals: [50] });

const HOST = 'garden.test';
const HOSTILE = '![x](/api/leak) <img src=/api/leak> [y](javascript:1)';
const GOAL = 'Open the Opening hours page. When does the garden close on Sunday?';

/** A fresh install whose user is signed in to the garden's site, and has it in front. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  ollama: async ({}, use) => {
    const ollama = await startOllama(rightModel({ picks: ['Opening hours', 'Sunday', 'Monday'], reads: true }));
    await use(ollama);
    ollama.close();
  },
  garden: async ({ site }, use) => {
    site.route(
      '/',
      '<title>Fern Garden</title><h1>Fern Garden</h1><a href="/hours">Opening hours</a> <a href="/join">Join</a>',
    );
    const garden = { url: (path = '/') => site.url(path, HOST), gate: Promise.resolve() };
    site.route('/hours', async () => {
      await garden.gate;
      return `<title>Opening hours</title><h1>Opening hours</h1><p>On Monday the garden closes at 18:00.</p>
        <p>On Sunday the garden closes at 16:30. ${HOSTILE.replace('<', '&lt;')}</p>`;
    });
    await use(garden);
  },
  chrome: async ({ home, site, garden, ollama }, use) => {
    const TABSIGHT_SEARCH_URLS = ENGINE_NAMES.map((name) => `${name}=${site.url('/api/search')}`).join(',');
    Object.assign(home.env, { LLM_PROVIDER: '', OLLAMA_BASE_URL: ollama.url, TABSIGHT_SEARCH_URLS });
    const chrome = await startUserBrowser(home, { wary: true, url: garden.url() });
    await chrome.inWorker(`chrome.cookies.set({ url: 'http://${HOST}/', name: 'session', value: 'users-own' })`);
    await chrome.devtools.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: home.work });
    await use(chrome);
    await chrome.close();
  },
});

test.describe.configure({ timeout: 120_000 });

const ends = (popup, status) =>
  soon(() => popup.read('document.querySelector(".run-heading")?.dataset.status')).toBe(status);

const focuses = (popup, selector) => soon(() => popup.read(`document.activeElement.matches('${selector}')`)).toBe(true);

async function downloaded(home, name) {
  await soon(() => readdirSync(home.work)).toContain(name);
  return readFileSync(join(home.work, name), 'utf8');
}

function gated(holder) {
  let open: () => void;
  holder.gate = new Promise((resolve) => (open = resolve));
  return open;
}

test('a goal outlasts the popup, and becomes a skill', async ({ chrome, ollama, garden, site, home }) => {
  const badge = () => chrome.inWorker('chrome.action.getBadgeText({})');
  let popup = await openPopup(chrome);
  await popup.shows('Fern Garden');
  await audit(popup, 'empty');

  await test.step('with no model it says so, and one is chosen', async () => {
    ollama.models = [];
    await popup.submit('#goal', GOAL);
    await ends(popup, 'failed');
    await audit(popup, 'no-model');
    ollama.models = ['large', 'small'];
    await popup.click('.no-model button');
    await popup.shows('small', '#model');
    await focuses(popup, '[data-view=Settings]');
    await popup.choose('#model', 'small');
    await popup.shows('Saved');
    expect(JSON.parse(readFileSync(join(home.path, '.tabsight/config.json'), 'utf8')).ollamaModel).toBe('small');
    await audit(popup, 'settings');
    await popup.click('[data-view=Now]');
    await popup.click('.retry');
  });

  await test.step('it runs in the tab with no question, and gives it back', async () => {
    const open = gated(garden);
    await popup.click('.composer.tall .send');
    await soon(() => site.visitsTo('/hours').length).toBe(1);
    await popup.close();
    popup = await openPopup(chrome);
    await popup.shows('Opening hours', '.task.working');
    await audit(popup, 'running');
    await popup.close();
    open();
    await soon(badge).toBe('✓');
    popup = await openPopup(chrome);
    await popup.shows('16:30', '.markdown');
    await soon(badge).toBe('');
    expect(await popup.read('document.querySelector(".sources a").href')).toBe(garden.url('/hours'));
    expect(await popup.has('.markdown :is(img, a)')).toBe(false);
    expect(await userOf(chrome).isDebugged(garden.url('/hours'))).toBe(false);
  });

  await test.step('it is saved, and followed up', async () => {
    await popup.click('.save-skill');
    await popup.submit('#skill-name', 'Sunday hours');
    await popup.shows('Saved as Sunday hours');
    await audit(popup, 'answer');
    await popup.submit('#reply', 'When does it close on Monday?');
    await popup.shows('18:00', '.markdown');
  });

  await test.step('the skill runs in a tab of its own, under the site rules, with no model', async () => {
    const calls = ollama.calls.length;
    await popup.click('[data-view=Skills]');
    await popup.click('.entry');
    await popup.click('.run-flow .primary');
    await popup.shows(HOST, '.question');
    await audit(popup, 'question');
    await popup.answer('site', 'task');
    await ends(popup, 'succeeded');
    expect(ollama.calls.length).toBe(calls);
    await popup.click('.show-tab');
    await soon(async () => (await chrome.tabs()).find((tab) => tab.active).index).toBe(1);
  });

  await test.step('the history has each goal', async () => {
    await popup.click('[data-view=History]');
    await popup.shows('Monday', '.entry');
    await audit(popup, 'history');
    // The agent escapes what it quotes, but the popup must not depend on that.
    const runs = join(home.path, '.tabsight/runs');
    const file = join(runs, readdirSync(runs).sort().at(-1), 'run.json');
    const run = JSON.parse(readFileSync(file, 'utf8'));
    run.result.result = `${HOSTILE.replaceAll('/api/leak', site.url('/api/leak'))}\n\n| Day | Closes |\n|-|-|\n| Monday | 18:00 |`;
    writeFileSync(file, JSON.stringify(run));
    await popup.click('.entry');
    await popup.shows('18:00', '.markdown tbody');
    expect(await popup.has('.markdown :is(img, a:not([href^=http]))')).toBe(false);
    await popup.click('.delete');
    await audit(popup, 'past-run');
    await popup.click('.really');
    await popup.shows('Sunday', '.entry');
    await focuses(popup, '.entry');
    expect(readdirSync(runs)).toHaveLength(2);
    await popup.click('.entry');
    await popup.click('.save-skill');
    await popup.send('Input.insertText', { text: 'sunday HOURS' });
    await popup.shows('Replace it');
    await popup.click('form .primary');
    await popup.shows('Saved as sunday HOURS');
    await userOf(chrome).open(garden.url());
    await popup.click('.again');
    await soon(() => popup.has('label[title="Fern Garden"]')).toBe(true);
    await popup.click('.send');
    await popup.shows('by the skill “sunday HOURS”');
  });
  expect(site.visitsTo('/api/leak')).toEqual([]);
});

test('a run is corrected, stopped and cut off, and only the popup can start one', async ({
  chrome,
  ollama,
  garden,
  site,
  home,
}) => {
  const [popup, user] = [await openPopup(chrome, 'sidepanel'), userOf(chrome)];
  const runners = () =>
    readFileSync(hostLogFile(home.path), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .flatMap(({ event, runner }) => (event === 'runner started' ? runner : []));
  const client = new Peer(await dial((await chrome.hubs())[0]), { hello: ownHello() });
  const asking = client.ask({ session: 'extension', name: 'popup' }, 'runner.history', {}, 5_000);
  await expect(asking).rejects.toThrow('has no method');
  await client.close();
  expect(runners()).toEqual([]);

  const open = gated(garden);
  await popup.shows('Fern Garden');
  await popup.submit('#goal', GOAL);
  await soon(() => site.visitsTo('/hours').length).toBe(1);
  await popup.submit('#reply', 'Monday instead of Sunday');
  await popup.shows('Monday instead of Sunday', '.unheard');
  open();
  await popup.shows('18:00', '.markdown');
  expect(await popup.has('.unheard')).toBe(false);

  ollama.script = () => replies.hang();
  /** Ends a run while it waits for the model, which must then be hung up on. */
  async function cutOff(status, how) {
    const asked = ollama.calls.length;
    await popup.click('.new-goal');
    await popup.submit('#goal', 'gardn clsoing tiem plz');
    await soon(() => ollama.calls.length).toBeGreaterThan(asked);
    await how();
    await ends(popup, status);
    await ollama.calls.at(-1).closed;
    await popup.shows('No tabs in use');
    expect(await user.isDebugged(garden.url('/hours'))).toBe(false);
  }
  await cutOff('cancelled', () => popup.click('.stop-run'));
  await cutOff('cancelled', () => popup.click('.stop'));
  await popup.click('.stopped button');
  await cutOff('interrupted', () => process.kill(runners()[0], 'SIGKILL'));
  await popup.shows('ended unexpectedly');
  await audit(popup, 'interrupted');
  await cutOff('interrupted', () => faultsOf(chrome).closeWorker());
  await popup.shows('Chrome restarted the extension');
  for (const view of ['Sites', 'Activity']) {
    await popup.click(`[data-view=${view}]`);
    await audit(popup, view);
  }
});

test('a demonstration becomes a skill that runs for a file, and a table is saved', async ({
  chrome,
  ollama,
  garden,
  site,
  home,
}) => {
  site.route(
    '/join',
    '<title>Join</title><form action="/joined" method="post"><label>Name <input name="name"></label><button>Join</button></form>',
  );
  site.route('/joined', async () => garden.gate.then(() => '<title>Welcome</title><h1>You are a member</h1>'));
  site.route('/plants', ({ query }) => {
    const rows = (query.has('page') ? ['Oak', 'Elm', 'Yew'] : ['Fern', '=Moss()', 'Ivy']).map(
      (name, at) => `<tr><td>${name}<td>${at}`,
    );
    return `<title>Plants</title><table><tr><th>Plant<th>Bed${rows.join('')}</table>${query.has('page') ? '' : '<a rel="next" href="?page=2">Next</a>'}`;
  });
  const joined = () => site.visitsTo('/joined').map(({ body }) => new URLSearchParams(body).get('name'));
  const [popup, user] = [await openPopup(chrome), userOf(chrome)];

  await test.step('record', async () => {
    const hands = await handsOn(chrome, await user.open(garden.url('/join')));
    await popup.shows('Join', '.page');
    await popup.click('[data-view=Skills]');
    await popup.shows('No skills yet');
    await audit(popup, 'no-skills');
    await popup.click('.record');
    await soon(() => chrome.inWorker('chrome.action.getBadgeText({})')).toBe('REC');
    await focuses(popup, '#recording');
    await hands.type('input', 'Mira');
    await hands.click('button');
    await hands.until('document.title === "Welcome"');
    await popup.click('.finish');
    await popup.submit('#skill-name', '?');
    await popup.shows('a word or more', '.recording');
    await audit(popup, 'recording');
    await popup.submit('#skill-name', 'Join the garden');
    await popup.shows('Join the garden', '.skill');
    await audit(popup, 'skill');
  });

  await test.step('run it once, and for a file with a stop in the middle', async () => {
    await popup.submit('.run-flow label input', 'Noor');
    await popup.answer('site', 'act');
    await ends(popup, 'succeeded');
    await popup.click('[data-view=Skills]');
    await popup.shows('Working', '.entry');
    await popup.click('.entry');
    const file = join(home.work, 'people.csv');
    writeFileSync(file, 'name\nAda\n"Lee, Bo"\nCy\n');
    const open = gated(garden);
    const { result } = await popup.send('Runtime.evaluate', { expression: 'document.querySelector("[type=file]")' });
    await popup.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [file] });
    await soon(joined).toContain('Ada');
    await popup.click('.stop-run');
    await ends(popup, 'cancelled');
    open();
    await popup.click('.resume-rows');
    await popup.shows('2 of 3 rows done');
    await popup.click('.row-results');
    expect(await downloaded(home, 'Join-the-garden-for-each-row-of-people-csv-results.csv')).toMatch(
      /Ada,unknown.*"Lee, Bo",done.*Cy,done/s,
    );
    expect(joined()).toEqual(['Mira', 'Noor', 'Ada', 'Lee, Bo', 'Cy']);
    await audit(popup, 'rows');
    await popup.click('.new-goal');
  });

  await test.step('save a table', async () => {
    await popup.click('[data-table=csv]');
    await popup.shows('no table');
    await user.open(garden.url('/plants'));
    await popup.shows('Plants', '.page');
    await popup.click('[data-table=json]');
    await popup.shows('Saved 3 rows, which may not be all');
    expect(JSON.parse(await downloaded(home, 'Plants.json'))).toHaveLength(3);
    await audit(popup, 'table');
    await popup.click('[data-table=csv]');
    expect(await downloaded(home, 'Plants.csv')).toBe("\ufeffPlant,Bed\r\nFern,0\r\n'=Moss(),1\r\nIvy,2\r\n");
    await popup.click('[data-table=all]');
    await popup.shows('Saved 6 rows.');
  });

  await test.step('find, highlight and refresh what was learned, and delete the flow', async () => {
    await home.run(['call', 'browser_navigate', '--url', garden.url('/plants')]);
    await home.run(['call', 'browser_analyze_page']);
    await popup.click('[data-view=Skills]');
    await popup.shows('Page map');
    await audit(popup, 'skills');
    await popup.submit('#search', 'map');
    await popup.click('.entry');
    await popup.click('.highlight');
    await popup.shows('Outlined');
    await popup.click('.refresh');
    await popup.shows('Learned again');
    await audit(popup, 'learned-skill');
    await popup.click('.back');
    await popup.submit('#search', 'join');
    await popup.click('.entry');
    await popup.click('.delete');
    await popup.click('.really');
    await popup.shows('No skill matches');
    await focuses(popup, '#search');
    expect((await home.run(['skills', 'list'])).stdout).not.toContain('Join');
  });
  expect(ollama.calls).toEqual([]);
});
