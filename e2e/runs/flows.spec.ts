/** From a recording to a spec, on local apps. A replay and the spec must agree on each build of the app. */
import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { JSONReport } from '@playwright/test/reporter';
import { expect, test } from '../library-support.ts';
import { startAgent } from '../support/agent.ts';
import { LEAN_FLAGS } from '../support/browser-flags.ts';
import type { Home } from '../support/home.ts';
import { startSite } from '../support/site.ts';
import { PASSWORD, savedState, signIn } from './apps/accounts.ts';
import { expenses } from './apps/expenses.ts';
import { type App, BUILDS, type Build, type Flow, restyle } from './apps/flow.ts';
import { board, gallery, profile } from './apps/office.ts';
import { lateError, mocked, newTab } from './apps/shop.ts';
import { todomvc } from './apps/todomvc.ts';

type Library = typeof import('../../host/index.ts');

const MODULES = join(import.meta.dirname, '../../node_modules');
/** How long the broken app is given. Where it fails is checked, so that slowness cannot pass for it. */
const BROKEN_MS = 1_500;

/** Serves the build that is set, but to a spec the one that its user agent names, so that one launch tries all three. */
async function startApp(home: Home): Promise<App & { build: Build }> {
  const app: App & { build: Build } = {
    site: await startSite(),
    build: 'working',
    buildFor: ({ headers }) => BUILDS.find((build) => build === headers['user-agent']) ?? app.build,
    page: (path, html) =>
      app.site.route(path, (visit) => {
        const [build, head] = [app.buildFor(visit), '<!doctype html><title>App</title>'];
        return head + (build === 'restyled' ? restyle(html(false, visit)) : html(build === 'broken', visit));
      }),
    file(name, content) {
      writeFileSync(join(home.work, name), content);
      return join(home.work, name);
    },
  };
  return app;
}

async function record(flow: Flow, app: App, home: Home, lib: Library): Promise<string> {
  const options = flow.serve(app);
  if ('record' in flow) {
    const own = { home: join(home.path, '.tabsight'), browser: home.browser, fileRoots: [home.work], headless: true };
    const session = await lib.openSession({ ...options, ...own, updateBaselines: true });
    try {
      await flow.record(session, app);
      return (await session.finish({ passed: true, summary: 'It works' })).id;
    } finally {
      await session.close();
    }
  }
  const agent = await startAgent(home, ['--headless', '--tools', 'all']);
  try {
    await agent.must('record_run', { action: 'start', url: options.url, goal: options.goal });
    await flow.recordOverMcp(agent, app);
    return JSON.parse(await agent.must('record_run', { action: 'finish', passed: true, summary: 'It works' })).id;
  } finally {
    await agent.close();
  }
}

/** Runs every spec in the working folder on every build, and gives each one's error or `passed`. */
async function runSpecs(home: Home, env: object): Promise<Record<string, string>> {
  const projects = BUILDS.map((name) => ({
    name,
    use: { userAgent: name },
    expect: name === 'broken' ? { timeout: BROKEN_MS } : {},
  }));
  const use = { launchOptions: { executablePath: home.browser, args: LEAN_FLAGS } };
  writeFileSync(
    join(home.work, 'playwright.config.js'),
    `module.exports = ${JSON.stringify({ projects, use: { ...use, actionTimeout: 15_000 }, timeout: 90_000, workers: 2 })};`,
  );
  symlinkSync(MODULES, join(home.work, 'node_modules'), 'junction');
  const args = [join(MODULES, '@playwright/test/cli.js'), 'test', '--reporter=json'];
  const { suites, errors } = await new Promise<JSONReport>((resolve) =>
    execFile(process.execPath, args, { cwd: home.work, env: { ...home.env, ...env } }, (_error, json) =>
      resolve(JSON.parse(json)),
    ),
  );
  expect(errors).toEqual([]);
  const tests = suites.flatMap(({ file, specs }) =>
    specs.flatMap(({ tests }) => tests.map((each) => ({ file, ...each }))),
  );
  return Object.fromEntries(
    tests.map(({ file, projectName, results: [{ status, errors }] }) => [
      `${file} ${projectName}`,
      // An error ends by quoting the lines round it, which name other steps too.
      stripVTControlCharacters(errors[0]?.message ?? `${status}`).split(/^>? +\d+ \|/m)[0],
    ]),
  );
}

async function checkOutputs(flow: Flow, id: string, home: Home): Promise<void> {
  const file = `${flow.name}.spec.ts`;
  const [verified, generated] = await Promise.all([
    home.run(['verify', id]),
    home.run(['codegen', id, '--out', file, '--json']),
  ]);
  expect([verified.status, generated.status], verified.stdout + generated.stdout).toEqual([0, 0]);
  const code = readFileSync(join(home.work, file), 'utf8');
  expect(code).not.toContain(PASSWORD);
  const warned = JSON.parse(generated.stdout).warnings.flatMap(({ step }) => step ?? []);
  expect.soft(warned, code).toEqual(flow.fragile ?? []);
}

async function checkReplay(flow: Flow, id: string, build: Build, home: Home): Promise<void> {
  const flags = build === 'broken' ? ['--action-timeout', `${BROKEN_MS}`] : [];
  const { status, stdout, stderr } = await home.run(['strict-verify', id, '--json', ...flags], flow.env);
  expect.soft(status, `${flow.name}, ${build}: ${stdout}${stderr}`).toBe(build === 'broken' ? 1 : 0);
  if (build === 'broken') expect.soft(JSON.parse(stdout).summary).toMatch(flow.breaks);
}

async function prove(flows: Flow[], home: Home, lib: Library): Promise<void> {
  test.setTimeout(flows.length * 300_000);
  const apps = await Promise.all(flows.map(() => startApp(home)));
  try {
    const ids: string[] = [];
    for (const [at, flow] of flows.entries()) {
      ids.push(await record(flow, apps[at], home, lib));
      await checkOutputs(flow, ids[at], home);
    }
    const outcomes = await runSpecs(home, Object.assign({}, ...flows.map(({ env }) => env)));
    for (const [at, flow] of flows.entries()) {
      for (const build of BUILDS) {
        const name = `${flow.name}.spec.ts ${build}`;
        expect.soft(outcomes[name], name).toMatch(build === 'broken' ? flow.breaks : /^passed$/);
        apps[at].build = build;
        await checkReplay(flow, ids[at], build, home);
      }
    }
  } finally {
    for (const { site } of apps) site.close();
  }
}

test('a claim with frames, a dialog, an upload and a download', ({ home, lib }) => prove([expenses], home, lib));

test('TodoMVC', { tag: '@slow' }, ({ home, lib }) => prove([todomvc], home, lib));

test('a sign-in, a saved state, mocks and new tabs', { tag: '@slow' }, ({ home, lib }) =>
  prove([signIn, savedState, mocked, newTab], home, lib),
);

test('drags, fields, files, a screenshot and a late error', { tag: '@slow' }, ({ home, lib }) =>
  prove([board, profile, gallery, lateError], home, lib),
);
