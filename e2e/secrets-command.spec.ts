import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { CLI } from './support/home.ts';
import { startKeychain } from './support/keychain.ts';

const VALUE = ' pässword "1" $HOME ';
const SHOP = ['--origin', 'shop.example'];

const indexOf = (home) => join(home.path, '.tabsight', 'secrets.json');
const noKeychain = (home) => ({ DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home.path, 'no-bus')}` });

const node = (home, args, more, input = '', cwd = home.work) =>
  new Promise<{ status: number; output: string }>((resolve) => {
    const env = { ...home.env, ...noKeychain(home), ...more };
    execFile(process.execPath, args, { env, cwd }, (error, stdout, stderr) =>
      resolve({ status: Number(error?.code ?? 0), output: stdout + stderr }),
    )
      .stdin.on('error', () => {})
      .end(input);
  });
const secrets = (home, args, env = {}, input = '') => node(home, ['--', CLI, 'secrets', ...args], env, input);
const listed = async (home, env = {}) => JSON.parse((await secrets(home, ['list', '--json'], env)).output);

/** No command prints a value, so the store is asked for it, in a process that knows only the test's bus. */
async function storedValue(home, name, env) {
  const script = `
    import { readSecret } from './host/secrets/store/secrets.ts';
    import { loadSettings } from './host/store/settings.ts';
    const read = readSecret(process.argv[1], await loadSettings());
    process.stdout.write(await read.then(({ value }) => value, ({ code }) => code));`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script, name];
  return (await node(home, args, env, '', join(import.meta.dirname, '..'))).output;
}

test('lists secrets from variables and commands, and keeps no value', async ({ home }) => {
  writeFileSync(join(home.path, 'vault'), VALUE);
  const command = ['--from-command', '--', 'node', '-p', 'fs.readFileSync("vault", "utf8")'];
  const added = await Promise.all([
    secrets(home, [
      'set',
      'card',
      '--origin',
      'PAY.example/frame',
      '--page',
      'bücher.example',
      '--project',
      ...command,
    ]),
    secrets(home, ['set', 'login', ...SHOP, '--origin', 'http://localhost:3000', '--from-env', 'LOGIN']),
  ]);
  expect(added.map(({ output }) => output)).toEqual([
    'Added card, read from its command, for https://pay.example within https://xn--bcher-kva.example.\n',
    expect.stringMatching(/^Added login.*\nNote: That variable is not set here/),
  ]);
  expect(await listed(home, { TABSIGHT_SECRET_PIN: VALUE, TABSIGHT_SECRET_PIN_ORIGIN: 'bank.example' })).toEqual([
    {
      name: 'card',
      source: 'command',
      origins: ['https://pay.example'],
      pageOrigins: ['https://xn--bcher-kva.example'],
    },
    { name: 'login', source: 'env', origins: ['https://shop.example', 'http://localhost:3000'] },
    { name: 'pin', source: 'env', origins: ['https://bank.example'] },
  ]);
  expect(readFileSync(indexOf(home), 'utf8')).not.toContain('pässword');
  expect(readdirSync(home.work)).toEqual([]);

  expect(await secrets(home, ['delete', 'CARD'])).toEqual({ status: 0, output: 'Deleted CARD.\n' });
  expect((await secrets(home, ['list'])).output).toMatch(/^name +source +origins +pages\nlogin +env +https.* any\n$/);
});

test('refuses what would leave a secret unbound or in sight, and changes nothing', async ({ home }) => {
  const failing = ['--from-command', '--', 'node', '-e', 'console.log("hunter2"); throw "hunter2"'];
  const cases: [string[], RegExp][] = [
    [['set', 'a', ...SHOP, 'hunter2'], /Only the name is an argument/],
    [['set', 'a', '--from-env', 'A'], /needs an origin/],
    [['set', 'a', '--origin', '*.shop.example', '--from-env', 'A'], /wildcards/],
    [['set', 'a', ...SHOP, '--from-env', 'hunter2'], /with no \$/],
    [['set', 'a=hunter2', ...SHOP], /not a name/],
    [['set', 'a', ...SHOP, '--from-command', 'vault read hunter2'], /no such program.*separate words/],
    [['set', 'a', ...SHOP, ...failing], /secret_unavailable.*status 1/],
    [['delete', 'a'], /unknown_secret/],
  ];
  for (const [args, expected] of cases) {
    const { status, output } = await secrets(home, args, { PASSWORD: 'hunter2' });
    expect([status > 0, output]).toEqual([true, expect.stringMatching(expected)]);
    expect(output).not.toContain('hunter2');
  }
  expect(existsSync(indexOf(home))).toBe(false);
});

test.describe('the keychain', () => {
  test.skip(process.platform !== 'linux', "Elsewhere there is no keychain but the developer's own.");

  test('holds a value through a restart, and nothing after a replacement or deletion', async ({ home }) => {
    await using first = await startKeychain(home);
    await secrets(home, ['set', 'shop-login', '--origin', 'old.example'], first.env, 'earlier');
    expect(await secrets(home, ['set', 'Shop_Login', ...SHOP], first.env, `\ufeff${VALUE}\r\n \r\n`)).toEqual({
      status: 0,
      output: 'Replaced Shop_Login, in the keychain, for https://shop.example.\n',
    });
    const long = await secrets(home, ['set', 'shop-login', '--origin', 'other.example'], first.env, 'x'.repeat(1e6));
    expect(long.output).toContain('too_large');
    expect(await first.countItems()).toBe(1);
    await first.stop();

    expect(await listed(home)).toEqual([{ name: 'Shop_Login', source: 'keychain', origins: ['https://shop.example'] }]);
    expect(statSync(indexOf(home)).mode & 0o777).toBe(0o600);
    const files = readdirSync(home.path, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
    for (const { parentPath, name } of files) expect(readFileSync(join(parentPath, name), 'utf8')).not.toContain(VALUE);

    await using second = await startKeychain(home);
    expect(await storedValue(home, 'shop-login', second.env)).toBe(VALUE);
    await secrets(home, ['set', 'other', ...SHOP], second.env, 'more');
    await secrets(home, ['delete', 'shop-login'], second.env);
    expect(await second.countItems()).toBe(1);
    await home.run(['uninstall', '--purge'], second.env);
    expect(await second.countItems()).toBe(0);
  });

  test('takes a value from a prompt that does not show it', async ({ home }) => {
    await using keychain = await startKeychain(home);
    const env = { ...home.env, ...keychain.env, NODE: process.execPath, CLI };
    const line = 'stty cols 80 rows 24; "$NODE" "$CLI" secrets set pin --origin bank.example';
    const terminal = spawn('script', ['-qec', line, '/dev/null'], { env });
    let screen = '';
    terminal.stdout.on('data', (chunk) => {
      screen += chunk;
    });
    await expect.poll(() => screen, { timeout: 20_000 }).toContain('Value of pin');
    terminal.stdin.write('hunter2\r');
    await once(terminal, 'close');
    expect(screen).toContain('Added pin, in the keychain');
    expect(screen).not.toContain('hunter2');
    expect(await storedValue(home, 'pin', keychain.env)).toBe('hunter2');
  });

  test('is not replaced by another store when it is missing or locked', async ({ home }) => {
    const refusal = { status: 1, output: expect.stringMatching(/secret_unavailable.*--from-env, --from-command/) };
    expect(await secrets(home, ['set', 'a', ...SHOP], {}, VALUE)).toEqual(refusal);
    expect(existsSync(indexOf(home))).toBe(false);

    await using keychain = await startKeychain(home);
    await secrets(home, ['set', 'a', ...SHOP], keychain.env, VALUE);
    await keychain.lock();
    expect(await secrets(home, ['set', 'b', ...SHOP], keychain.env, VALUE)).toEqual(refusal);
    expect(await storedValue(home, 'a', keychain.env)).toBe('secret_unavailable');
    expect((await secrets(home, ['delete', 'a'], keychain.env)).output).toMatch(/Deleted a.*item "a-\w+" .* is left/s);
    expect(await listed(home)).toEqual([]);
  });
});
