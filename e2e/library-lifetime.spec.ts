import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { inspect, promisify } from 'node:util';
import { entry, expect, test } from './library-support.ts';

/** Runs a program that has the library as `lib`. It must end by itself, and gives what it passed to `say`. */
async function program(home, source, env = {}) {
  const start = `const lib = await import('${entry('index')}'); const say = (value) => console.log(JSON.stringify(value));`;
  const args = ['--input-type=module', '-e', start + source];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: home.work,
    env: { ...home.env, ...env },
  });
  return stdout.match(/.+/g).map((line) => JSON.parse(line));
}

/** The ids of the processes that the program has started and that still run. */
const CHILDREN = `const children = async () => (await import('node:fs')).readFileSync(
  \`/proc/self/task/\${process.pid}/children\`, 'utf8').match(/\\d+/g) ?? [];
  const left = async () => {
    // An owner that has exited is listed until it is reaped.
    for (let tries = 0; tries < 250 && (await children()).length; tries++)
      await new Promise((resolve) => setTimeout(resolve, 20));
    return children();
  };`;

test('an import starts nothing, writes nothing and loads no browser driver', async ({ home }) => {
  const source = `await import('${entry('testing')}');
    say(process.eventNames().filter((name) => /^SIG|uncaught|unhandled/i.test(String(name))));
    say(Object.keys((await import('node:module')).createRequire('${entry('index')}').cache));`;
  const [listeners, required] = await program(home, source, { TABSIGHT_ACTION_TIMEOUT: 'not a time' });
  expect(listeners).toEqual([]);
  expect(required).toEqual([]);
  expect(readdirSync(home.path, { recursive: true })).toEqual(['work']);
});

test('a program that exits with its browser open leaves nothing in the temporary folder', async ({ home }) => {
  const source = `const tools = await lib.openTools({ headless: true });
    say((await tools.browser_tabs({})).link);
    process.exit(0);`;
  expect(await program(home, source, { TMPDIR: home.work })).toEqual(['launched']);
  expect(readdirSync(home.work)).toEqual([]);
});

test('a launch that fails or is cancelled leaves no browser, and a dead one is not replaced', async ({
  home,
  site,
}) => {
  test.skip(process.platform !== 'linux', 'It finds child processes in /proc.');
  const source = `${CHILDREN}
    say([(await lib.launch('${site.url('/gone')}')).error, await left()]);
    const stop = new AbortController();
    const starting = lib.launch('${site.url('/never')}', { signal: stop.signal });
    while (!(await children()).length) await new Promise((resolve) => setTimeout(resolve, 20));
    stop.abort();
    say([(await starting).error, await left()]);

    const { session } = await lib.launch();
    process.kill(Number((await children())[0]), 'SIGKILL');
    await left();
    say([(await lib.status(session)).alive, (await lib.status(session)).alive, await left()]);
    say([(await lib.navigate(session, '${site.page('Again')}')).error, await lib.close(session)]);`;
  expect(await program(home, source)).toEqual([
    ['http_error', []],
    ['cancelled', []],
    [false, false, []],
    ['browser_gone', { success: true }],
  ]);
});

test('a launched browser uses its proxy and keeps its profile, and its handle shows neither', async ({
  lib,
  own,
  site,
}) => {
  // The site is its own proxy: a proxy is asked for the whole address, whose path it serves.
  site.route('/in', (_visit, response) =>
    response.setHeader('set-cookie', 'user=mira; max-age=600').end('<title>In</title>'),
  );
  const options = { ...own, profile: 'work', proxy: `http://me:Pr0xyWord@127.0.0.1:${site.port}`, allow: 'shop.test' };
  const opened = await lib.launch('http://shop.test/in', options);
  expect(opened).toMatchObject({ success: true, url: 'http://shop.test/in', title: 'In' });
  const { session } = opened;
  expect(inspect(opened, { depth: null, showHidden: true }) + JSON.stringify(opened)).not.toMatch(/Pr0xyWord|work/);
  expect(await lib.status(session)).toMatchObject({ alive: true, kind: 'launched', url: opened.url, title: 'In' });
  expect([await lib.close(session), await lib.close(session)]).toEqual([{ success: true }, { success: true }]);
  expect(await lib.status(session)).toMatchObject({ success: true, alive: false });
  expect(await lib.observe(session)).toMatchObject({ success: false, reason: 'The session is closed.' });

  await lib.close((await lib.launch('http://shop.test/in', options)).session);
  expect(site.visitsTo('/in').map(({ headers }) => headers.cookie)).toEqual([undefined, 'user=mira']);
});

test("connect uses the user's browser and never another, and close leaves it running", async ({ rig, home, site }) => {
  const url = site.page('<title>Mine</title><button>Go</button>');
  const source = `const { session, ...place } = await lib.connect();
    say(place);
    await lib.navigate(session, '${url}');
    say((await lib.observe(session)).targets.map(({ name }) => name));
    say([await lib.close(session), (await lib.connect({ proxy: '${site.url()}' })).error]);`;
  const before = await rig.browser.tabs();
  expect(await program(rig.home, source, { TABSIGHT_HEADLESS: 'true', TABSIGHT_SESSION: 'shell' })).toEqual([
    { success: true, url: 'about:blank', title: '' },
    ['Go'],
    [{ success: true }, 'not_allowed'],
  ]);
  expect(site.visitsTo(new URL(url).pathname)).toHaveLength(1);
  expect(await rig.browser.tabs()).toHaveLength(before.length);
  const alone = 'const opened = await lib.connect(); say(opened.error ?? opened); await lib.close(opened.session);';
  expect(await program(home, alone, { CI: 'true', TABSIGHT_HEADLESS: 'true' })).toEqual(['not_connected']);
});
