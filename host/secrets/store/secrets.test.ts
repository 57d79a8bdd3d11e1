import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { allowedPath } from '../../store/allowed-paths.ts';
import { loadSettings } from '../../store/settings.ts';
import { setSecret } from './change.ts';
import { listSecrets, readSecret } from './secrets.ts';

const origins = ['https://shop.example'];

function settingsWith({ env = {}, envFile = '', secrets = [], flags = {} } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'secrets-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  writeFileSync(join(home, 'env'), envFile);
  writeFileSync(join(home, 'secrets.json'), JSON.stringify({ version: 1, secrets }));
  return loadSettings({ home, envFile: join(home, 'env'), ...flags }, env);
}

const running = (script, ...args) => [
  { name: 'a', origins, source: 'command', command: [process.execPath, '-e', script, ...args] },
];

test('a secret needs only variables, from the environment or an env file as people save it', async () => {
  const settings = await settingsWith({
    env: { TABSIGHT_SECRET_MY_CARD: 'hunter2\n', TABSIGHT_SECRET_MY_CARD_ORIGIN: '' },
    envFile:
      '\ufefftabsight_secret_my_card=other\r\nTABSIGHT_SECRET_MY_CARD_ORIGIN = "Pay.example, b.example"\r\n' +
      'export TABSIGHT_SECRET_MY_CARD_PAGES=shop.example/\r\nLOGIN="a #b"\r\n',
    secrets: [
      { name: 'my-card', origins: ['https://old.example'], source: 'env', variable: 'LOGIN' },
      { name: 'login', origins, source: 'env', variable: 'login' },
    ],
  });
  const card = { name: 'my_card', source: 'env', origins: ['https://pay.example', 'https://b.example'] };
  expect(await readSecret('My-Card', settings)).toEqual({ ...card, pageOrigins: origins, value: 'hunter2' });
  expect((await readSecret('login', settings)).value).toBe('a #b');
  expect((await listSecrets(settings)).map(({ name }) => name)).toEqual(['login', 'my_card']);
  expect(inspect(settings, { showHidden: true }) + JSON.stringify(settings)).not.toMatch(/hunter2|a #b/);
});

test.each(['=hunter2#1', '=#hunter2', '="hunter2"1"', "='hunter2", ': hunter2'])(
  'an env file that has %s after the name is refused, not cut short',
  async (rest) => {
    const error = await settingsWith({ envFile: `A=1\nTABSIGHT_SECRET_A${rest}\nB=2` }).catch((each) => each);
    expect(error.message).toMatch(/^Line 2 of /);
    expect(inspect(error)).not.toMatch(/hunter2/i);
  },
);

test('a variable with no origin is an error, which spares the other secrets', async () => {
  const env = { TABSIGHT_SECRET_A: 'x', TABSIGHT_SECRET_B: 'y', TABSIGHT_SECRET_B_ORIGIN: 'b.example' };
  const settings = await settingsWith({ env: { ...env, TABSIGHT_SECRET_C_ORIGIN: 'c.example' } });
  await expect(listSecrets(settings)).rejects.toThrow('TABSIGHT_SECRET_A is bound to no origin');
  await expect(readSecret('a', settings)).rejects.toMatchObject({ code: 'bad_settings' });
  expect((await readSecret('b', settings)).value).toBe('y');
  await expect(readSecret('c', settings)).rejects.toMatchObject({ code: 'secret_unavailable' });
  await expect(readSecret('d', settings)).rejects.toMatchObject({
    code: 'unknown_secret',
    next: 'Choose from a, b, c.',
  });
});

test('a command gets its arguments as text, and no other secret', async () => {
  vi.stubEnv('TABSIGHT_SECRET_OTHER', 'hunter2');
  onTestFinished(() => void vi.unstubAllEnvs());
  const script = 'console.log(process.argv[1], process.env.TABSIGHT_SECRET_OTHER)';
  const settings = await settingsWith({ secrets: running(script, '$(id); "a" *') });
  expect((await readSecret('a', settings)).value).toBe('$(id); "a" * undefined');
});

test.each([
  ['console.log("hunter2"); console.error("hunter2"); process.exitCode = 3', 'secret_unavailable', 'status 3'],
  ['console.log("hunter2\\nuser: mira")', 'secret_unavailable', 'several lines'],
  ['process.stdout.write(Buffer.from("hunter2", "utf16le"))', 'secret_unavailable', 'not UTF-8'],
  ['console.log()', 'secret_unavailable', 'empty'],
  ['setInterval(() => console.log("hunter2".repeat(999)))', 'too_large', 'longer than 2000'],
])('the command %s fails, and is not quoted', async (script, code, cause) => {
  const error = await readSecret('a', await settingsWith({ secrets: running(script) })).catch((each) => each);
  expect(error).toMatchObject({ code, message: expect.stringContaining(cause) });
  expect(inspect(error)).not.toContain('hunter2');
});

test('a command that hangs is ended by the time-out or the caller; listing runs none', async () => {
  const settings = await settingsWith({ flags: { vaultTimeout: '100ms' } });
  const pidFile = join(settings.home, 'pid');
  const secrets = running('fs.writeFileSync(process.argv[1], "" + process.pid); setInterval(() => {}, 99)', pidFile);
  const patient = await settingsWith({ secrets });
  expect(await listSecrets(patient)).toEqual([{ name: 'a', origins, source: 'command' }]);
  expect(existsSync(pidFile)).toBe(false);

  const caller = new AbortController();
  const read = readSecret('a', patient, caller);
  await expect.poll(() => readFileSync(pidFile, 'utf8'), { timeout: 10_000 }).not.toBe('');
  caller.abort();
  await expect(read).rejects.toMatchObject({ name: 'AbortError' });
  const pid = Number(readFileSync(pidFile, 'utf8'));
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 10_000);
  await expect(readSecret('a', { ...settings, home: patient.home })).rejects.toThrow('gave no answer in 0.1 s');
});

test('a program that is gone is named as the cause', async () => {
  const secrets = [{ name: 'a', origins, source: 'command', command: [join(tmpdir(), 'no-such-vault')] }];
  await expect(readSecret('a', await settingsWith({ secrets }))).rejects.toThrow('did not start (ENOENT)');
});

test('secrets that are set at once are all kept', async () => {
  const settings = await settingsWith();
  await Promise.all([...'abcde'].map((name) => setSecret({ name, origins }, { variable: 'A' }, settings)));
  expect((await listSecrets(settings)).map(({ name }) => name)).toEqual([...'abcde']);
});

test.each([
  [{ version: 2, secrets: [] }, 'not of version 1'],
  [{ version: 1, secrets: [{ ...running('')[0], pageOrigin: origins }] }, 'pageOrigin'],
  [{ version: 1, secrets: [{ ...running('')[0], origins: [] }] }, 'secrets.0.origins'],
  [{ version: 1, secrets: [{ ...running('')[0], origins: ['*'] }] }, 'wildcards'],
])('an index that cannot be trusted is refused, and not overwritten (%#)', async (index, cause) => {
  const settings = await settingsWith();
  const path = join(settings.home, 'secrets.json');
  writeFileSync(path, JSON.stringify(index));
  await expect(readSecret('a', settings)).rejects.toThrow(cause);
  await expect(setSecret({ name: 'b', origins }, { variable: 'B' }, settings)).rejects.toThrow(cause);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(index);
});

test('no tool may write the index, which names commands, wherever the home folder is', async () => {
  const settings = await settingsWith();
  const path = allowedPath(join(settings.home, 'secrets.json'), { ...settings, fileRoots: [settings.home] });
  await expect(path).rejects.toMatchObject({ code: 'forbidden_path' });
});
