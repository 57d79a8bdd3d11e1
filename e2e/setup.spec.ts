import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from './support/fixtures.ts';
import { CLI, type Home } from './support/home.ts';
import { startUserBrowser } from './support/user-browser.ts';

test.skip(process.platform !== 'linux', 'These tests name the places of Linux.');

const MANIFEST = 'NativeMessagingHosts/app.tabsight.host.json';
const ALL_CLIENTS = 'claude-desktop,claude-code,cursor,vscode,opencode,codex';
/** Spares a test the launch of the fallback. */
const NO_FALLBACK = ['--browser', '/no/browser'];

function put(home: Home, path: string, text: string, mode = 0o644) {
  const file = join(home.path, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode });
  return file;
}

const contents = (home: Home) => readdirSync(home.path, { recursive: true }).sort();

/** An environment in which Chromium, and no other browser, is installed. */
const onlyChromium = (home: Home) => ({ PATH: dirname(put(home, 'programs/chromium', '', 0o755)) });

async function doctor(home: Home, flags: string[], env = {}) {
  const { status, stdout } = await home.run(['doctor', '--json', ...flags], env);
  const { findings } = JSON.parse(stdout);
  return { status, findings, faults: findings.filter((finding) => finding.status === 'fault') };
}

test('setup waits for a browser that has never run, and every hop then passes', async ({ home }) => {
  test.slow();
  const env = onlyChromium(home);
  const setup = spawn(process.execPath, [CLI, 'setup', '--timeout', '40s', '--client', ALL_CLIENTS], {
    env: { ...home.env, ...env },
  });
  const ended = once(setup, 'close');
  let output = '';
  setup.stdout.on('data', (data) => {
    output += data;
  });
  await expect.poll(() => output, { timeout: 20_000 }).toContain('Waiting for the extension');
  expect(output).toContain(join(home.path, '.tabsight/extension'));
  expect(readdirSync(join(home.path, '.config')).sort()).toEqual(['Claude', 'Code', 'chromium', 'opencode']);

  const browser = await startUserBrowser(home, { folder: '.config/chromium', setUp: false });
  try {
    expect(await ended).toEqual([0, null]);
    const hubs = await browser.hubs();
    expect(output).toContain(`Connected: profile "${hubs[0].profile}"`);
    expect(output).toMatch(/Pin Tabsight[\s\S]*bin\/tabsight configure/);

    // Once from the package and once from the installed copy itself, under the connected browser.
    expect((await home.run(['setup'], env)).stdout).toContain('Connected');
    const launcher = join(home.path, '.tabsight/bin/tabsight');
    expect((await promisify(execFile)(launcher, ['setup'], { env: { HOME: home.path, ...env } })).stdout).toContain(
      'Connected',
    );

    // The fallback's start script needs the real PATH, where there may be browsers that setup did not see.
    const { findings } = await doctor(home, [], { PATH: `${env.PATH}:${home.env.PATH}` });
    const passed = findings.filter((finding) => finding.status === 'ok').map((finding) => finding.check);
    expect(passed.join('\n')).toMatch(
      /Native host\n.*Registration with Chromium\n.*Hub of .*Extension in .*Codex\nFallback browser\nModel$/s,
    );
    expect(await doctor(home, NO_FALLBACK, env)).toMatchObject({ status: 0, faults: [] });
    expect(await browser.hubs()).toEqual(hubs);

    expect((await home.run(['uninstall'], env)).stdout).toContain('stays connected');
    expect((await home.run(['setup'], env)).stdout).toContain('Connected');
  } finally {
    await browser.close();
  }
});

test('when nothing connects, setup says so and stays installed', async ({ home }) => {
  const { status, stderr } = await home.run(['setup', '--timeout', '200ms'], onlyChromium(home));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/not_connected.*doctor/)]);
  expect(existsSync(join(home.path, '.config/chromium', MANIFEST))).toBe(true);
});

test('uninstall undoes every run, whatever its environment, and keeps user data until purged', async ({ home }) => {
  const env = onlyChromium(home);
  const cursorText = '\uFEFF{\r\n\t// mine\r\n\t"mcpServers": {}\r\n}';
  const cursor = put(home, '.cursor/mcp.json', cursorText);
  put(home, '.tabsight/config.json', '{}');
  const before = contents(home);

  const moved = { ...env, XDG_CONFIG_HOME: join(home.path, 'xdg'), CODEX_HOME: join(home.path, "Zoë's codex") };
  await home.run(['setup', '--no-wait', '--client', 'cursor', '--client', 'codex,vscode'], moved);
  await home.run(['setup', '--no-wait', '--user-data-dir', 'data', '--client', 'cursor'], env);
  expect(contents(home)).toEqual(
    expect.arrayContaining([`xdg/chromium/${MANIFEST}`, `work/data/${MANIFEST}`, "Zoë's codex/config.toml"]),
  );
  expect(readFileSync(`${cursor}.tabsight-backup`, 'utf8')).toBe(cursorText);

  expect((await home.run(['uninstall'], env)).stdout).toContain('Kept your data there (config.json)');
  expect(contents(home)).toEqual(before);
  expect(readFileSync(cursor, 'utf8')).toBe(cursorText);
  expect((await home.run(['uninstall', '--purge'], env)).status).toBe(0);
  expect(existsSync(join(home.path, '.tabsight'))).toBe(false);
});

test('a broken config or a wrong flag stops setup before it changes anything', async ({ home }) => {
  const file = put(home, '.cursor/mcp.json', '{\n  "mcpServers": {\n}');
  const before = contents(home);
  for (const [flags, cause] of [
    [['--client', 'codex,cursor'], `${file} is not valid JSON: close brace expected at line 3`],
    [['--client', 'emacs'], 'Choose from claude-desktop'],
    [['--timeout', 'soon'], 'such as 500ms'],
  ] as const) {
    const { status, stderr } = await home.run(['setup', '--no-wait', ...flags]);
    expect([status > 0, stderr]).toEqual([true, expect.stringContaining(cause)]);
  }
  expect(contents(home)).toEqual(before);
});

test('the doctor names each broken hop, and setup mends them', async ({ home }) => {
  const env = onlyChromium(home);
  const faults = async () => {
    const result = await doctor(home, NO_FALLBACK, env);
    expect(result.status).toBe(1);
    return Object.fromEntries(result.faults.map(({ check, message, fix }) => [check, `${message} ${fix}`]));
  };
  expect(Object.keys(await faults())).toEqual(['Installed copy', 'Extension']);

  await home.run(['setup', '--no-wait', '--client', 'cursor'], env);
  const cursor = join(home.path, '.cursor/mcp.json');
  const entry = readFileSync(cursor, 'utf8');
  writeFileSync(cursor, entry.replace('"mcp"', '"mcp", "--haedless"'));
  put(home, `.config/chromium/${MANIFEST}`, '{"name": "app.tabsight.host", "path": "/moved"}');
  rmSync(join(home.path, '.tabsight/app/dist/native-host.js'));
  expect(await faults()).toEqual({
    'Native host': expect.stringMatching(/Cannot find module.*tabsight setup/),
    'Registration with Chromium': expect.stringMatching(/"path" in .*tabsight setup/),
    Extension: expect.stringContaining('Developer mode'),
    Cursor: expect.stringContaining("unknown option '--haedless'"),
  });

  writeFileSync(cursor, entry);
  await home.run(['setup', '--no-wait'], env);
  expect(Object.keys(await faults())).toEqual(['Extension']);
});

test('the doctor knows a Flatpak browser', async ({ home }) => {
  put(home, '.local/share/flatpak/app/com.brave.Browser/current', '');
  const { stdout } = await home.run(['doctor', ...NO_FALLBACK]);
  expect(stdout).toMatch(/Brave \(Flatpak\).*sandbox.*\n +Fix: .*\.deb/);
});
