import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startAgent } from './support/agent.ts';
import { expect, test } from './support/fixtures.ts';

test('read prints a page as Markdown, on the fallback when no browser is connected', async ({ home, site }) => {
  const url = site.page('<title>Tides</title><h1>Tides</h1><p>High water is at <b>six</b>.&#27;[2J</p>');
  const { status, stdout, stderr } = await home.run(['read', url]);
  expect([status, stdout]).toEqual([0, '# Tides\n\nHigh water is at **six**.\\[2J\n']);
  expect(stderr).toContain('No browser is connected');
});

test('help --json describes every command and every tool', async ({ home }) => {
  const { commands } = JSON.parse((await home.run(['help', '--json'])).stdout);
  expect(commands.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['mcp', 'read', 'call', 'setup', 'doctor', 'uninstall', 'help']),
  );
  const navigate = commands
    .find(({ name }) => name === 'call')
    .commands.find(({ name }) => name === 'browser_navigate');
  expect(navigate.options.map(({ flags }) => flags)).toContain('--url <string>');
});

test("with --json a failure has the shape of its command's, whatever words the goal has", async ({ home }) => {
  const printed = async (...args) => JSON.parse((await home.run([...args, '--json', '--no-such-flag'])).stdout);
  expect(Object.keys(await printed('run', 'test', 'the', 'form'))).toEqual(['error']);
  expect(await printed('--env-file', 'any', 'test')).toMatchObject({
    passed: false,
    error: { code: 'invalid_argument' },
  });
});

test('misuse gives a code, the cause and the next step, on stderr', async ({ home }) => {
  writeFileSync(join(home.work, 'settings.env'), '\ufeffTABSIGHT_ACTION_TIMEOUT=soon\r\n');
  const cases = [
    [['reed'], 2, /^error invalid_argument: unknown command 'reed'.*tabsight help/],
    [['call', 'browser_navigate', '{url:'], 2, /^error invalid_argument: .*line 1/],
    [['read', 'file:///etc/hostname'], 1, /^error forbidden_url/],
    [
      ['read', 'localhost:1', '--env-file', 'settings.env'],
      2,
      /^error bad_settings: TABSIGHT_ACTION_TIMEOUT in .*settings\.env is "soon"/,
    ],
    [['read', 'localhost:1', '--browser', './none'], 1, /^error browser_not_found: .*TABSIGHT_BROWSER/],
    [['read', 'localhost:1', '--browser', process.execPath], 1, /^error launch_failed/],
    [['mcp', '--tools', 'magic'], 2, /^error invalid_argument: .*browse/],
  ] as const;
  for (const [args, status, stderr] of cases) {
    expect(await home.run([...args])).toEqual({ status, stdout: '', stderr: expect.stringMatching(stderr) });
  }
});

test('the server says what to do when no browser is connected, and falls back only in CI', async ({ home, site }) => {
  const agent = await startAgent(home);
  expect(await agent.refused('browser_navigate', { url: site.page('Hi') })).toMatch(
    /^error not_connected: .*tabsight setup.*--headless/,
  );
  await agent.close();
  const inCi = await startAgent(home, [], { CI: 'true' });
  expect(await inCi.open(site.page('Hi'))).toMatch(/Hi$/);
  await inCi.close();
});

for (const signal of ['SIGKILL', 'SIGTERM', undefined] as const) {
  test(`the fallback leaves no process behind after ${signal ?? 'the end of input'}`, async ({ home, site }) => {
    const scratch = join(home.path, 'tmp');
    mkdirSync(scratch);
    const processes = () =>
      execFileSync('ps', ['-axww', '-o', 'args='], { encoding: 'utf8' })
        .split('\n')
        .filter((line) => line.includes(home.path));
    const profiles = () => readdirSync(scratch).filter((name) => name.startsWith('tabsight-'));
    const agent = await startAgent(home, ['--headless'], { TMPDIR: scratch });
    await agent.open(site.page(`<button onclick="alert(1)">Ask</button>`));
    await agent.act('click', 'Ask');
    expect(processes().length).toBeGreaterThan(1);
    if (signal) process.kill(agent.pid, signal);
    await agent.close();
    await expect.poll(processes, { timeout: 15_000 }).toEqual([]);
    // Only the next launch can remove what a killed process left.
    if (signal === 'SIGKILL') await home.run(['read', site.page('Next')], { TMPDIR: scratch });
    expect(profiles()).toEqual([]);
    expect(existsSync(join(home.path, '.tabsight/hubs'))).toBe(false);
  });
}
