import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, test } from '@playwright/test';
import { findBrowser } from '../host/browser/find-browser.ts';
import { type SampleSite, serveSampleSite } from '../scripts/demo/site.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

// One scratch checkout serves every test, so the dependencies are installed into it once.
test.describe.configure({ mode: 'serial', timeout: 300_000 });

let scratch: string;
let checkout: string;
/** The project that has installed the packed package. */
let packed: string;
let site: SampleSite;
let env: Record<string, string>;

/** npm's variables, and the tools that it puts on PATH, would let this checkout stand in for a missing part. */
const outsideEnv = () => {
  const kept = Object.entries(process.env).filter(([name]) => !/^(npm_|init_cwd$|git_|path$|tabsight_)/i.test(name));
  const PATH = process.env.PATH.replace(/[^:;]*node_modules[\\/]\.bin[:;]/g, '');
  return { ...Object.fromEntries(kept), PATH, npm_config_prefer_offline: 'true' };
};

const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env, shell: process.platform === 'win32' });

test.beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'tabsight-package-'));
  checkout = join(scratch, 'checkout');
  site = await serveSampleSite();
  const browser = await findBrowser(process.env.TABSIGHT_BROWSER);
  env = { ...outsideEnv(), TABSIGHT_HOME: join(scratch, 'home'), TABSIGHT_BROWSER: browser, LLM_PROVIDER: 'none' };
  const { stdout } = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of stdout.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(checkout, file));
  }
  const settings = ['user.name=test', 'user.email=test@example.test', 'commit.gpgsign=false'];
  await run(checkout, 'git', 'init');
  await run(checkout, 'git', 'add', '.');
  await run(checkout, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Snapshot');
});

test.afterAll(() => {
  site.close();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

async function expectMcpWorks(cwd, command, ...args) {
  const client = new Client({ name: 'package test', version: '1' });
  const strayOutput = [];
  client.onerror = (error) => strayOutput.push(error.message);
  const transport = new StdioClientTransport({
    command,
    args: [...args, 'mcp', '--headless'],
    cwd,
    env,
    stderr: 'ignore',
  });
  await client.connect(transport, { timeout: 240_000 });
  try {
    const reply = await client.callTool({ name: 'browser_navigate', arguments: { url: site.url } });
    expect(reply.content[0].text).toContain('button "Book my seat"');
  } finally {
    await client.close();
  }
  expect(strayOutput).toEqual([]);
}

/** Installs the package into an empty project, and uses its command there. */
async function expectInstallWorks(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"private": true, "type": "module"}');
  await run(project, 'npm', 'install', '--no-audit', source);
  const tabsight = join(project, 'node_modules/.bin/tabsight');
  const { stdout } = await run(project, tabsight, 'read', site.url, '--headless');
  expect(stdout).toContain('Two hours, six seats');
  await expectMcpWorks(project, tabsight);
  return project;
}

test('on a fresh clone, `npm start -- mcp` installs and builds with nothing but protocol on stdout', async () => {
  await expectMcpWorks(checkout, 'npm', 'start', '-s', '--');
});

test('`npm start` books a class on the sample site, and does not set up twice', async () => {
  const { stdout, stderr } = await run(checkout, 'npm', 'start');
  expect(stdout).toMatch(/^ {2}navigated .*\/booked/m);
  expect(stdout).toContain('The site got the booking');
  expect(stderr).not.toMatch(/Installing|Building/);
});

test("`npm start -- <command>` reads the checkout's .env and passes on the exit status", async () => {
  writeFileSync(join(checkout, '.env'), 'TABSIGHT_ACTION_TIMEOUT=soon\n');
  const failed = await run(checkout, 'npm', 'start', '--', 'read', site.url, '--headless').catch((error) => error);
  expect(failed.stderr).toContain('error bad_settings: TABSIGHT_ACTION_TIMEOUT in');
  expect(failed.code).toBe(2);
});

test('a changed source is built again, and no stale file stays', { tag: '@slow' }, async () => {
  writeFileSync(join(checkout, 'dist/stale.js'), '');
  const program = join(checkout, 'host/cli/program.ts');
  writeFileSync(program, readFileSync(program, 'utf8').replace("new Command('tabsight')", "new Command('edited')"));
  expect((await run(checkout, 'npm', 'start', '--', 'help')).stdout).toContain('Usage: edited');
  expect(existsSync(join(checkout, 'dist/stale.js'))).toBe(false);
  await run(checkout, 'git', 'checkout', '.');
});

test('the packed package works, with its licence notices and its types', async () => {
  // The first test has built it.
  const [{ filename }] = JSON.parse((await run(checkout, 'npm', 'pack', '--json', '--ignore-scripts')).stdout);
  const project = await expectInstallWorks('from-pack', join(checkout, filename));
  packed = project;

  const dist = join(project, 'node_modules/tabsight/dist');
  expect(readdirSync(join(dist, 'viewer'))).toEqual(expect.arrayContaining(['index.html', 'app.js', 'app.css']));
  const notices = readdirSync(join(dist, 'extension/licenses')).map((name) => `extension/licenses/${name}`);
  const text = ['THIRD-PARTY-LICENSES.md', ...notices].map((file) => readFileSync(join(dist, file), 'utf8')).join();
  for (const bundled of ['commander', 'preact', 'turndown', 'webextension-polyfill']) {
    expect(text).toContain(`## ${bundled} `);
  }

  const typeCheck = (body) => {
    writeFileSync(
      join(project, 'use.ts'),
      `import { openTools } from 'tabsight';\nconst tools = await openTools();\n${body}`,
    );
    const tsc = join(ROOT, 'node_modules/.bin/tsc');
    const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--pretty', 'false'];
    return run(project, tsc, 'use.ts', ...flags).catch((error) => error);
  };
  const right = await typeCheck("const title: string = (await tools.browser_navigate({ url: 'a.test' })).title;");
  expect(right.stdout).toBe('');
  const wrong = await typeCheck("await tools.browser_act({ action: 'smash' });");
  expect(wrong.stdout).toMatch(/^use\.ts\(3,\d+\): error .*"smash"/);
  const misspelt = await typeCheck("await tools.browser_navigate({ url: 'a.test', observ: false });");
  expect(misspelt.stdout).toMatch(/^use\.ts\(3,\d+\): error /);
});

test("the library's types hold without Node's, and refuse what would fail", async () => {
  cpSync(join(ROOT, 'e2e/library-types.ts'), join(packed, 'types.ts'));
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--pretty', 'false'];
  const checked = await run(packed, join(ROOT, 'node_modules/.bin/tsc'), 'types.ts', ...flags).catch((error) => error);
  expect(checked.stdout).toBe('');
});

test('a separate TypeScript project type-checks and runs the examples', async () => {
  const locked = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).packages;
  const needs = ['typescript', '@types/node', 'zod', '@playwright/test', '@modelcontextprotocol/sdk'];
  const versions = needs.map((name) => `${name}@${locked[`node_modules/${name}`].version}`);
  await run(packed, 'npm', 'install', '--no-audit', ...versions);
  const examples = join(packed, 'examples');
  cpSync(join(packed, 'node_modules/tabsight/docs/examples'), examples, { recursive: true });
  const tool = (name, ...args) => run(examples, join(packed, 'node_modules/.bin', name), ...args);
  expect((await tool('tsc', '--pretty', 'false').catch((error) => error)).stdout).toBe('');

  // Each asserts what it got, and must end by itself.
  const printed = {
    'attach.js': 'The browser is still running',
    'basic.js': 'The picture of "Thank you"',
    'extract.js': '4 teas cost $28.50',
    'match-resolve-fill.js': 'The shop got the password',
    'mcp-client.js': 'navigated | ',
  };
  const scripts = readdirSync(join(examples, 'out')).filter((name) => name.endsWith('.js') && name !== 'shop.js');
  expect(scripts).toEqual(Object.keys(printed));
  for (const name of scripts) expect((await run(examples, 'node', `out/${name}`)).stdout).toContain(printed[name]);

  const { stdout } = await tool('playwright', 'test', '--config', 'playwright', '--reporter', 'json');
  const results = JSON.parse(stdout).suites.flatMap(({ specs }) => specs.map(({ tests }) => tests[0].results[0]));
  expect(results.map(({ status }) => status)).toEqual(Array(4).fill('passed'));
  expect(new Set(results.map(({ parallelIndex }) => parallelIndex)).size).toBe(2);
});

test('the package works when installed from a git URL', { tag: '@slow' }, async () => {
  await expectInstallWorks('from-git', `git+${pathToFileURL(checkout)}`);
});
