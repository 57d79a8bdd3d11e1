import { join } from 'node:path';
import { startHosted } from '../support/hosted.ts';
import { startKeychain } from '../support/keychain.ts';
import { startOllama } from '../support/ollama.ts';
import { startSite } from '../support/site.ts';
import { APP } from './sample-web.ts';
import type { How, Stage } from './stage.ts';

/** A page's commands in order: words that tell each from the others, and what it must print before it exits with 0. */
export interface Scene {
  /** With the tag `@slow` unless it is quick. */
  quick?: true;
  /** Makes what the page takes for granted. */
  given?(stage: Stage): unknown;
  steps: [words: string, prints: RegExp, how?: How][];
}

const rpc = (...messages: object[]) =>
  messages.map((each) => `${JSON.stringify({ jsonrpc: '2.0', ...each })}\n`).join('');
const HELLO = rpc(
  {
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'reader', version: '1' } },
  },
  { method: 'notifications/initialized' },
);
const VISIT = rpc({
  id: 2,
  method: 'tools/call',
  params: { name: 'browser_navigate', arguments: { url: 'example.com' } },
});
const AS_CLIENT: How = { input: HELLO + VISIT, until: 'end of input' };
const SERVER: How = { until: 'Ctrl-C' };
const VIEWER = /http:\/\/127\.0\.0\.1:\d+\/\S+/;
const PASSED = /passed/i;

async function freePort() {
  const { port, close } = await startSite();
  close();
  return port;
}

const aRun = (stage: Stage) =>
  stage.run('tabsight test --url localhost:3000', PASSED, { input: 'click Save\nassert text Saved\n' });

/** A goal wants a model to be there. This one takes the first choice that it is offered. */
async function aModel(stage: Stage) {
  const ollama = await startOllama(({ schema }) =>
    Object.fromEntries(Object.keys(schema.properties).map((key) => [key, schema.properties[key].enum?.[0] ?? ''])),
  );
  stage.afterwards(ollama.close);
  Object.assign(stage.env, ollama.env);
}

async function models(stage: Stage) {
  const right = () => ({ answer: '$24.50' });
  const servers = await Promise.all([
    startOllama(right),
    startHosted('openai', right),
    startHosted('anthropic', right),
  ]);
  const [ollama, openai, anthropic] = servers;
  for (const { close } of servers) stage.afterwards(close);
  Object.assign(stage.env, { LLM_PROVIDER: '', OLLAMA_BASE_URL: ollama.url, GEMINI_BASE_URL: openai.url });
  stage.swaps['http://127.0.0.1:1234/v1'] = openai.url;
  stage.swaps['--provider anthropic'] = `--provider anthropic --url ${anthropic.url}`;
  stage.write('key.txt', 'sk-made-up\n');
}

export const SCENES: Record<string, Scene> = {
  'README.md': {
    quick: true,
    given: aModel,
    steps: [
      ['setup --client claude-desktop', /claude_desktop_config\.json[\s\S]*connected/i],
      ['doctor', /Extension/],
      ['read example.com', /# Example Domain/],
      ['run --goal', /10\. .*harbour-story-10/],
      ['research', /one writer at a time[\s\S]*optimistic control/],
      ['--template product', /"price": ?24\.5/],
      ['test --url', PASSED],
      ['viewer --open', VIEWER, SERVER],
      ['help', /Usage: tabsight/],
    ],
  },
  'docs/commands.md': {
    quick: true,
    steps: [
      ['browser_navigate', /Example Domain/],
      ['browser_act', /^navigated[\s\S]*Your account/],
    ],
  },
  'docs/evidence.md': {
    given: aRun,
    steps: [
      ['list --failed', /no runs/i],
      ['verify last', /verified|passed/i],
      ['codegen last', /checkout\.spec\.ts/],
      ['export last', /\.zip/],
      ['clean', /nothing|no runs|0 runs/i],
    ],
  },
  'docs/extraction.md': { quick: true, steps: [['--template product', /BK-123/]] },
  'docs/files.md': {
    quick: true,
    given: (stage) => stage.write('out/report.html', '<title>Report</title><p>All is well.'),
    steps: [['read ./out', /All is well/]],
  },
  'docs/flows.md': {
    async given(stage) {
      await aModel(stage);
      stage.write('orders.csv', 'item,full name\nrice,Jo Li\nlentils,Mira Voss\n');
    },
    steps: [
      ['run --url', /Place order/],
      ['skills save', /item[\s\S]*full_name/],
      ['--set item=rice', /Done: \d+ steps/],
      ['--csv', /2 of 2 rows done/],
    ],
  },
  'docs/goals.md': {
    given: aModel,
    steps: [
      ['bistro.example', /19:30[\s\S]*Book a table/],
      ['Compare', /\$900.*1\.2 kg[\s\S]*\$1,100.*0\.9 kg/],
    ],
  },
  'docs/lists.md': { quick: true, steps: [['--format csv', /A-4,Rice,\$4\.00/]] },
  'docs/models.md': {
    given: models,
    steps: [
      ['--check', /It works/],
      ['GEMINI_MODEL', /gemini-flash-latest[\s\S]*It works/],
      ['--provider ollama', /Pulling qwen3\.5:9b[\s\S]*Saved in/],
      ['--provider openai', /my-model[\s\S]*Saved in/],
      ['--provider anthropic', /The key is in/],
      ['--missing-only', /No setting was missing/],
    ],
  },
  'docs/profiles.md': {
    steps: [
      ['mcp --saved-profile', /Example Domain/, AS_CLIENT],
      ['browser_navigate', /Your account/],
      ['browser_save_cookies', /state\.json/],
      ['--storage-state', /A-4/],
      ['TABSIGHT_PROXY', /serverInfo/, { ...AS_CLIENT, input: HELLO }],
    ],
  },
  'docs/research-sources.md': { quick: true, steps: [['--scope stackexchange', /AbortController/]] },
  'docs/research.md': {
    steps: [
      ['SQLite', /one writer at a time/],
      ['--scope arxiv,github', /"quote": ?"[^"]*noise into backbones/],
    ],
  },
  'docs/search.md': { quick: true, steps: [['browser_search', /developer\.mozilla\.org\/abort/]] },
  'docs/secrets.md': {
    async given(stage) {
      const keychain = await startKeychain(stage.home);
      stage.afterwards(keychain.stop);
      Object.assign(stage.env, keychain.env, { TEST_CARD: '4242424242424242' });
    },
    steps: [
      ['set shop-password', /shop-password/, { input: 'made-up-value\n' }],
      ['secrets list', /shop-password.*https:\/\/shop\.example/],
      ['delete shop-password', /shop-password/],
      ['set card-number', /card-number/, { input: '4242424242424242\n' }],
      ['op read', /shop-password/],
      ['op item', /shop-code/],
      ['TABSIGHT_SECRET_CARD_NUMBER', /card_number.*staging\.shop\.example/],
    ],
  },
  'docs/service.md': {
    quick: true,
    given: (stage) => Object.assign(stage.swaps, { '--http': '--http --port 0' }),
    steps: [['mcp --http', /http:\/\/127\.0\.0\.1:\d+\/mcp/, SERVER]],
  },
  'docs/sessions.md': {
    async given(stage) {
      Object.assign(stage.swaps, {
        9222: await freePort(),
        '/tmp/agent-chrome': join(stage.home.path, 'agent-chrome'),
      });
    },
    steps: [
      ['browser_navigate', /@5 "Aisle 5"/],
      ['browser_act', /^navigated.*aisle=5/],
      ['sessions list', /shop/],
      ['sessions close', /shop/],
      ['google-chrome', /DevTools listening/, { until: 'end of page' }],
      ['--cdp-url', /Example Domain/, AS_CLIENT],
      ['extension', /tabsight-extension/],
    ],
  },
  'docs/setup.md': { steps: [['setup --client claude-code', /\.claude\.json[\s\S]*connected/i]] },
  'docs/skills.md': {
    given: (stage) => stage.run('tabsight extract https://shop.example/item/123 --template product', /Blue Kettle/),
    steps: [
      ['list', /shop\.example.*product/],
      ['show', /item/],
      ['refresh', /learned again/],
      ['export', /skills\.json/],
      ['delete', /1 skill/],
      ['import', /1 skill/],
    ],
  },
  'docs/test-goals.md': { steps: [['1 item left', PASSED]] },
  'docs/testing.md': {
    async given(stage) {
      const port = await freePort();
      const answer = `(_, response) => response.setHeader('content-type', 'text/html').end(${JSON.stringify(APP)})`;
      stage.write('app.cjs', `require('node:http').createServer(${answer}).listen(${port}, 'localhost');`);
      stage.write('package.json', '{"scripts": {"dev": "node app.cjs"}}');
      stage.env.npm_config_update_notifier = 'false';
      stage.swaps = { 'localhost:3000 --start': `localhost:${port} --start`, ...stage.swaps };
    },
    steps: [
      ['--start', PASSED],
      ['strict-verify', PASSED],
      ["<<'END'", /The list takes an item/],
    ],
  },
  'docs/viewer.md': {
    given: aRun,
    steps: [
      ['--open', VIEWER, SERVER],
      ['--run last', /\?run=\d{8}-/, SERVER],
    ],
  },
};
