import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startChrome } from './sessions/chrome.ts';
import { KEY, startGrid } from './sessions/grid.ts';
import { processesOf, test } from './sessions/processes.ts';
import { expect, refNamed } from './support/fixtures.ts';

const COUNTER = `<title>0</title><button onclick="count.value = ++document.title">Add</button><output id="count"></output>`;

/** Source that saves `opened`, and says the ref of its button. */
const saving = (save: string) => `
  const { session } = t.unwrap(opened);
  const { targets } = t.unwrap(await t.observe(session));
  t.unwrap(await ${save});
  say(targets[0].ref);`;

/** Source that presses the button in what `load` gives, and says the count that it found. */
const pressing = (load: string, ref: string) => `
  const { session, title } = t.unwrap(await ${load});
  t.unwrap(await t.act(session, '${ref}', 'click'));
  say(title);`;

test('a launched browser outlives its process and its owners, until it is closed', async ({ user, site, home }) => {
  const secrets = { TABSIGHT_SECRET_SHOP: 'hunter2-hunter2' };
  const launch = `const opened = await t.launch('${site.page(COUNTER)}');`;
  const ref = await user.program(launch + saving('t.saveSession(session)'), secrets);
  const [[browser], [first], [standby]] = [user.browsers(), user.owners(), user.standbys()];
  if (process.platform === 'linux')
    for (const pid of user.running(/^(?!.*--type=)/)) expect(user.environmentOf(pid)).not.toContain('hunter2');

  const { folder } = JSON.parse(readFileSync(user.recordPath('default'), 'utf8')).place;
  const guarded = readdirSync(folder).filter((name) => /\.(sock|json)$|^commands|^answers/.test(name));
  expect(guarded).toHaveLength(6);
  for (const path of [user.recordPath('default'), folder, ...guarded.map((name) => join(folder, name))])
    expect(statSync(path).mode & 0o077, path).toBe(0);
  expect(existsSync(join(home.path, '.tabsight/hubs'))).toBe(false);
  const click = await user.command('call', 'browser_act', '--session', 'default', '--action', 'click', '--target', ref);
  expect(click.stdout).toMatch(/^changed/);

  // With the standby gone too, it is the clients that race to replace the owner.
  for (const pid of [standby, first]) process.kill(pid, 'SIGKILL');
  await Promise.all([1, 2].map(() => user.program(pressing('t.loadSession()', ref))));
  await expect.poll(user.owners).toHaveLength(1);

  const last = user.start(`
    const { session, title } = t.unwrap(await t.loadSession());
    say(title);
    say(await t.navigate(session, '${site.url('/never')}'));
    say(await t.status(session));
    say([await t.close(session), await t.loadSession()]);`);
  expect(await last.next()).toBe('3');
  expect(user.browsers()).toEqual([browser]);
  await expect.poll(() => site.visitsTo('/never')).toHaveLength(1);
  process.kill(user.owners()[0], 'SIGKILL');
  expect(await last.next()).toMatchObject({ error: 'disconnected' });
  expect(site.visitsTo('/never')).toHaveLength(1);
  expect(await last.next()).toMatchObject({ alive: true, tabs: [{ tab: 1 }], kind: 'launched' });
  expect(await last.next()).toMatchObject([{ success: true }, { error: 'unknown_session' }]);
  expect(user.browsers()).toEqual([]);
  await user.expectNothingLeft();
});

test('an unsaved browser ends with its process, even a killed one', async ({ user, site }) => {
  const { child, next } = user.start(`say(await t.launch('${site.page(COUNTER)}'));`);
  expect(await next()).toMatchObject({ success: true });
  expect(user.browsers()).toHaveLength(1);
  child.kill('SIGKILL');
  await user.expectNothingLeft();
});

test('an idle browser ends though its owner was killed, and is not silently replaced', async ({ user, site }) => {
  const launch = `const opened = await t.launch('${site.page(COUNTER)}');`;
  // Saving again keeps the time-out.
  const twice = `t.saveSession(session, 'nap', { idleTimeout: '3s' }).then(() => t.saveSession(session, 'nap'))`;
  await user.program(launch + saving(twice));
  for (const pid of user.owners()) process.kill(pid, 'SIGKILL');
  await user.expectNothingLeft();
  const [loaded, called, listed] = await Promise.all([
    user.program(`say(await t.loadSession('nap'));`),
    user.command('call', 'browser_tabs', '--headless', '--session', 'nap'),
    user.command('sessions', 'list'),
  ]);
  expect(loaded).toMatchObject({ success: false, error: 'browser_gone' });
  expect(called.stderr).toMatch(/^error browser_gone: .*tabsight sessions close/);
  expect(listed.stdout).toMatch(/^nap +launched .* gone$/m);
  expect((await user.command('sessions', 'close', 'nap')).status).toBe(0);
  expect(existsSync(user.recordPath('nap'))).toBe(false);
});

test('named calls share one headless browser until the session is closed', async ({ user, site }) => {
  const call = (...args: string[]) => user.command('call', '--headless', '--session', 'shop', ...args);
  const [seen] = await Promise.all([call('browser_navigate', '--url', site.page(COUNTER)), call('browser_tabs')]);
  expect(user.browsers()).toHaveLength(1);
  await call('browser_act', '--action', 'click', '--target', refNamed(seen.stdout, 'Add'));
  expect((await call('browser_tabs')).stdout).toMatch(/^1 open.*"1"\n$/s);
  expect(JSON.parse((await user.command('sessions', 'list', '--json')).stdout).sessions).toMatchObject([
    { name: 'shop', kind: 'launched', alive: true },
  ]);
  expect((await user.command('sessions', 'close', 'shop')).status).toBe(0);
  expect([user.browsers(), existsSync(user.recordPath('shop'))]).toEqual([[], false]);
});

test("a session in the user's browser is picked up, and closing it closes only its tabs", async ({ rig, site }) => {
  const user = processesOf(rig.home);
  const before = await rig.browser?.tabs();
  const connect = `const opened = await t.connect(); await t.navigate(opened.session, '${site.page(COUNTER)}');`;
  const ref = await user.program(connect + saving(`t.saveSession(session, 'mine')`));
  expect(await user.program(pressing(`t.loadSession('mine')`, ref))).toBe('0');
  const [listed, ...elsewhere] = await Promise.all([
    user.command('call', 'browser_tabs', '--session', 'mine'),
    ...['--headless', '--incognito', '--profile=Other'].map((flag) =>
      user.command('call', 'browser_tabs', '--session', 'mine', flag),
    ),
  ]);
  expect(listed.stdout).toMatch(/^1 open.*native link.*"1"\n$/s);
  for (const { stderr } of elsewhere) expect(stderr).toMatch(/^error not_allowed/);
  await user.command('sessions', 'close', 'mine');
  expect((await rig.browser?.tabs())?.map(({ id }) => id)).toEqual(before?.map(({ id }) => id));
  expect(existsSync(user.recordPath('mine'))).toBe(false);
});

test('an attached session is kept in a store of its own, and only in the same browser', async ({
  user,
  site,
  home,
}) => {
  const store = `t.createSessionStore({ folder: 'kept' })`;
  const folder = (await home.run(['extension', 'copy'])).stdout.trim();
  const chrome = await startChrome(home);
  await chrome.devtools.send('Extensions.loadUnpacked', { path: folder });
  const grid = await startGrid(chrome);
  try {
    const attach = `
      const opened = await t.attach('${grid.url}', { provider: 'grid' });
      await t.navigate(opened.session, '${site.page(COUNTER)}');`;
    const ref = await user.program(attach + saving(`${store}.save(session, 'far')`));
    expect(statSync(join(home.work, 'kept/far.json')).mode & 0o077).toBe(0);
    expect(await user.program(pressing(`${store}.load('far')`, ref))).toBe('0');

    // To the client, a grid that has put a fresh browser behind the address.
    const fresh = await startChrome(home);
    await fresh.devtools.send('Extensions.loadUnpacked', { path: folder });
    chrome.ws = fresh.ws;
    const said = await user
      .program(`
        const store = ${store};
        say([await store.load('far'), await t.loadSession('far'), await store.list(), await store.delete('far'), await store.list()]);`)
      .finally(fresh.close);
    expect(said).toMatchObject([
      { error: 'browser_gone' },
      { error: 'unknown_session' },
      { sessions: [{ name: 'far', kind: 'attached', provider: 'grid' }] },
      { success: true },
      { sessions: [] },
    ]);
    expect(JSON.stringify(said)).not.toContain(KEY);
  } finally {
    grid.close();
    await chrome.close();
  }
});

test('a record that cannot be trusted fails closed, and is left as it is', async ({ user, home }) => {
  const sound = { version: 1, savedAt: new Date().toISOString(), id: 'a', run: 'b', settings: { incognito: false } };
  const records = {
    cut: '{"version": 1, "id',
    empty: '',
    later: JSON.stringify({ ...sound, version: 2 }),
    stray: JSON.stringify({ ...sound, place: { kind: 'launched', folder: home.work } }),
    shut: `\ufeff${JSON.stringify({ ...sound, place: { kind: 'connected', profile: 'Work' } })}\r\n`,
  };
  mkdirSync(dirname(user.recordPath('cut')), { recursive: true });
  for (const [name, text] of Object.entries(records)) writeFileSync(user.recordPath(name), text);
  const names = JSON.stringify([...Object.keys(records), 'nobody', '../config']);
  const [loaded, ...commands] = await Promise.all([
    user.program(`say(await Promise.all(${names}.map((name) => t.loadSession(name))));`),
    user.command('call', 'browser_tabs', '--headless', '--session', 'later'),
    user.command('sessions', 'close', 'stray'),
    user.command('call', 'browser_tabs', '--session', 'nobody'),
  ]);
  expect(loaded.map(({ error }) => error)).toEqual([
    ...Array(4).fill('bad_session'),
    'browser_gone',
    'unknown_session',
    'invalid_argument',
  ]);
  expect(commands.map(({ stderr }) => stderr)).toEqual([
    expect.stringMatching(/^error bad_session: .*has version 2/),
    expect.stringMatching(/^error bad_session: .*damaged at place.folder/),
    expect.stringMatching(/^error unknown_session/),
  ]);
  for (const [name, text] of Object.entries(records)) expect(readFileSync(user.recordPath(name), 'utf8')).toBe(text);
});
