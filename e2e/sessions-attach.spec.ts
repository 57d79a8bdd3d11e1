import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startChrome } from './sessions/chrome.ts';
import { KEY, startGrid } from './sessions/grid.ts';
import { startAgent } from './support/agent.ts';
import { expect, refNamed, test } from './support/fixtures.ts';

const COUNTER = `<title>Counter</title><button onclick="this.textContent = confirm('Sure?') ? 'Done' : 'No'">Go</button>`;

test('clients share a local browser, see only their own tabs, and leave it as it was', async ({ home, site }) => {
  const chrome = await startChrome(home);
  const theirs = site.page('<title>Inbox</title><script>document.cookie = "who=mira"</script>', 'localhost');
  const attach = (url: string, ...flags: string[]) => startAgent(home, ['--cdp-url', url, ...flags]);
  try {
    await chrome.devtools.send('Target.createTarget', { url: theirs });
    await expect.poll(async () => (await chrome.devtools.send('Storage.getCookies')).cookies).toHaveLength(1);
    const before = await chrome.pages();
    const [first, second] = await Promise.all([attach(chrome.http), attach(chrome.ws, '--allow', 'localhost')]);
    // Both find no extension there.
    const [seen] = await Promise.all([first.open(site.page(COUNTER)), second.open(site.page('<title>Other</title>'))]);
    expect(await first.act('click', refNamed(seen, 'Go'))).toMatch(/^dialog/);
    expect(await first.act('accept')).toContain('Done');
    expect(await first.must('browser_tabs')).toMatch(/^1 open.*attached\n.*\n.*Counter"$/);
    expect(await second.must('browser_tabs')).toMatch(/^1 open.*\n.*\n.*Other"$/);

    // One client's grants hold while the other is at work, and only for itself.
    const enough = new AbortController();
    const waiting = first.call('browser_act', { action: 'wait', until: 'Never' }, { signal: enough.signal });
    expect(await second.open(theirs)).toContain('Inbox');
    enough.abort();
    await expect(waiting).rejects.toThrow();
    expect(await first.refused('browser_navigate', { url: theirs })).toMatch(
      /^error needs_approval.*--allow localhost/,
    );
    await second.close();
    expect(await first.look()).toContain('Done');
    await first.close();
    expect(await chrome.pages()).toEqual(before);

    const [worker] = await chrome.workers();
    const permissions = 'chrome.runtime.getManifest().permissions.join()';
    expect(await chrome.devtools.evaluate(worker.targetId, permissions)).not.toContain('nativeMessaging');
    await chrome.devtools.evaluate(worker.targetId, 'chrome.storage.session.set({ mark: 1 })');
    await chrome.devtools.send('Target.closeTarget', { targetId: worker.targetId });
    await expect.poll(chrome.workers).toEqual([]);
    const read = await home.run(['read', site.page('<h1>Awake</h1>'), '--cdp-url', `127.0.0.1:${chrome.port}`]);
    expect(read).toEqual({ status: 0, stdout: '# Awake\n', stderr: '' });
    // It was woken, and not loaded afresh.
    const [woken] = await chrome.workers();
    expect(await chrome.devtools.evaluate(woken.targetId, 'chrome.storage.session.get("mark")')).toEqual({ mark: 1 });
    expect(await chrome.pages()).toEqual(before);
  } finally {
    await chrome.close();
  }
});

test("a grid's browser needs the extension, and its key shows nowhere", async ({ home, site }) => {
  const chrome = await startChrome(home);
  const grid = await startGrid(chrome);
  const read = (url: string, flag = '--cdp-url') => home.run(['read', site.page('<h1>Far</h1>'), `${flag}=${url}`]);
  try {
    const failures = await Promise.all([
      read(grid.url),
      read(`${grid.url}x`),
      read(grid.url.replace('ws:', 'http:')),
      read(`${site.url('/none')}?apiKey=${KEY}`),
      read(`ftp://grid/${KEY}`),
      read(grid.url, '--cdp-address'),
    ]);
    expect(failures.map(({ stderr }) => stderr)).toEqual([
      expect.stringMatching(/^error extension_missing.*tabsight extension FOLDER/),
      expect.stringMatching(/^error attach_failed.*status 401/),
      expect.stringMatching(/^error attach_failed.*status 401/),
      expect.stringMatching(/^error attach_failed.*status 404/),
      expect.stringMatching(/^error bad_settings: --cdp-url is not valid/),
      expect.stringMatching(/^error invalid_argument/),
    ]);
    expect(JSON.stringify(failures)).not.toContain(KEY);

    const folder = (await home.run(['extension', 'for grid'])).stdout.trim();
    expect(readFileSync(join(folder, 'manifest.json'), 'utf8')).not.toContain('nativeMessaging');
    expect((await home.run(['extension', 'for grid'])).stderr).toMatch(/^error save_failed.*not empty/);
    await chrome.devtools.send('Extensions.loadUnpacked', { path: folder });
    const agent = await startAgent(home, ['--cdp-url', grid.url]);
    expect(await agent.open(site.page('<h1>Far</h1>'))).toContain('# Far');
    expect(execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(agent.pid)], { encoding: 'utf8' })).not.toContain(
      KEY,
    );
    await agent.close();
  } finally {
    grid.close();
    await chrome.close();
  }
  expect((await read(grid.url)).stderr).toMatch(/^error attach_failed: No browser answers at 127.*ECONNREFUSED/);
});

test('the ordinary copy can be attached to, unless a host makes it the user’s', async ({ home, site, rig }) => {
  const chrome = await startChrome(home);
  try {
    await chrome.devtools.send('Extensions.loadUnpacked', { path: join(import.meta.dirname, '../dist/extension') });
    const read = await home.run(['read', site.page('<h1>Plain</h1>'), '--cdp-url', chrome.http]);
    expect(read).toEqual({ status: 0, stdout: '# Plain\n', stderr: '' });
  } finally {
    await chrome.close();
  }
  const [port] = readFileSync(join(rig.home.path, 'chrome/DevToolsActivePort'), 'utf8').split('\n');
  const refused = await home.run(['call', 'browser_tabs', '--cdp-url', `http://127.0.0.1:${port}`]);
  expect(refused.stderr).toMatch(/^error not_allowed.*connect\(\)/);
  expect(await rig.agent.must('browser_tabs')).toMatch(/native link$/);
});
