import { expect, refNamed, test } from '../support/fixtures.ts';
import { startSite } from '../support/site.ts';

test('opens a page and shows it, or answers in one line', async ({ agent, site }) => {
  const url = site.page('<title>Shop</title><h1>Shop</h1><p>Read the <a href="/rules">fare rules</a>.</p>');
  expect(await agent.open(url)).toMatch(
    /^tab \d+ \| http\S+\nuntrusted page "Shop":\n# Shop\nRead the @\d+ "fare rules"\.$/,
  );
  expect(await agent.must('browser_navigate', { url, observe: false })).toMatch(/^tab \d+ \| http\S+$/);
});

test('understands a bare host name and spaces round a URL', async ({ agent, site }) => {
  site.route('/', 'Home');
  for (const url of [`localhost:${site.port}`, `  127.0.0.1:${site.port}/?a=1\n`, ` ${site.url()} `]) {
    expect(await agent.open(url)).toContain('Home');
  }
});

test('goes back, forward and reloads, and never brings a ref along', async ({ agent, site }) => {
  const [first, second] = [site.page('<button>First</button>'), site.page('<button>Second</button>')];
  const old = refNamed(await agent.open(first), 'First');
  expect(await agent.refused('browser_navigate', { url: 'back' })).toMatch(/^error no_history/);
  await agent.open(second);
  expect(await agent.refused('browser_act', { action: 'click', target: old })).toMatch(/^error stale_ref/);
  expect(refNamed(await agent.open('back'), 'First')).not.toBe(old);
  expect(await agent.open('Forward')).toContain('Second');
  const visits = site.visitsTo(new URL(second).pathname).length;
  expect(await agent.open('reload')).toContain('Second');
  expect(site.visitsTo(new URL(second).pathname)).toHaveLength(visits + 1);
});

test('moves within a document', async ({ agent, site }) => {
  const url = site.page('<p>Top</p><div style="height: 3000px"></div><h2 id="end">End</h2>');
  await agent.open(url);
  expect(await agent.open(`${url}#end`)).toMatch(/#end \| scrolled[^\n]*\n.*\n## End$/);
  expect(await agent.open('back')).toContain('Top');
  await agent.open(`${url}#end`);
  expect(await agent.open(`${url}#end`)).toContain('## End');
});

test('waits for an app to draw itself, and follows redirects', async ({ agent, site }) => {
  const app = site.page(`<div id="root">Loading…</div><script>
    setTimeout(async () => { await fetch('/api?ms=200'); await fetch('/api/2?ms=200'); root.textContent = 'Three orders'; }, 200)</script>`);
  site.route('/old', (_visit, response) => response.writeHead(302, { location: '/script' }).end());
  site.route('/script', `<script>location.replace('${app}')</script>`);
  expect(await agent.open(site.url('/old'))).toMatch(new RegExp(`^tab \\d+ \\| ${app}\\n.*\\nThree orders$`));
});

test('refuses what is not a web page, and goes on', async ({ agent, site }) => {
  for (const url of [
    'chrome://settings',
    'file:///etc/hostname',
    ' JavaScript:alert(1)',
    'data:text/html,x',
    'view-source:http://a.test',
  ]) {
    expect(await agent.refused('browser_navigate', { url })).toMatch(/^error forbidden_url: .+\. .+\.$/);
  }
  expect(await agent.refused('browser_navigate', { url: 'cheap flights' })).toMatch(/^error bad_url/);
  expect(await agent.open(site.page('Fine'))).toContain('Fine');
});

test('names a refused connection and an HTTP error, and goes on', async ({ agent, site }) => {
  const closed = await startSite();
  closed.close();
  expect(await agent.refused('browser_navigate', { url: closed.url() })).toMatch(
    /^error connection_refused: 127\.0\.0\.1:\d+ refused/,
  );
  expect(await agent.look()).toContain('ERR_CONNECTION_REFUSED');
  expect(await agent.refused('browser_navigate', { url: site.url('/gone') })).toMatch(
    /^error http_error: .*404.*\nuntrusted page text:\nNo such page here$/,
  );
  expect(await agent.look()).toContain('No such page here');
  site.route('/empty', (_visit, response) => response.writeHead(503).end());
  expect(await agent.refused('browser_navigate', { url: site.url('/empty') })).toMatch(/^error http_error: .*503/);
  expect(await agent.open(site.page('Fine'))).toContain('Fine');
});

test('gives up on a site that never answers, and stays where it was', async ({ rig, site }) => {
  const agent = await rig.connect(['--navigation-timeout', '1500ms']);
  await agent.open(site.page('Still here'));
  expect(await agent.refused('browser_navigate', { url: site.url('/never') })).toMatch(
    /^error timeout: .*--navigation-timeout/,
  );
  expect(await agent.look()).toContain('Still here');
  await agent.close();
});

test('navigating away dismisses a dialog, and passes a warning about leaving', async ({ agent, site }) => {
  await agent.open(site.page(`<button onclick="fetch('/api/' + confirm('Sure?'))">Ask</button>`));
  expect(await agent.act('click', 'Ask')).toMatch(/^dialog/);
  expect(await agent.look()).toMatch(/confirm dialog is open.*\nuntrusted dialog text:\n"Sure\?"$/);
  const guarded = site.page(
    '<input aria-label="Note"><script>onbeforeunload = (event) => event.preventDefault()</script>',
  );
  expect(await agent.open(guarded)).toContain('dismissed a dialog');
  expect(site.visitsTo('/api/true')).toEqual([]);
  await agent.act('type', 'Note', 'draft');
  expect(await agent.open(site.page('Next'))).toMatch(/warned of unsaved changes[\s\S]*Next/);
});

test('reports a dialog that a page opens as it loads', async ({ agent, site }) => {
  expect(await agent.open(site.page('<script>alert("Welcome")</script>Behind it'))).toContain('"Welcome"');
  expect(await agent.act('accept')).toContain('Behind it');
});

test('says to close a tab whose page opens dialogs without end, and leaves one that is frozen', async ({
  rig,
  site,
}) => {
  const agent = await rig.connect();
  await agent.open(site.page(`<button onclick="for (;;) alert('x')">Nag</button>`));
  await agent.act('click', 'Nag');
  expect(await agent.refused('browser_navigate', { url: site.url('/api') })).toMatch(/without end.*Close its tab/);
  await agent.must('browser_tabs', { action: 'close' });

  let freeze = () => {};
  site.route('/stream', (_visit, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    freeze = () => response.end('data: now\n\n');
  });
  await agent.open(
    site.page(
      `<script>new EventSource('/stream').onmessage = () => { navigator.sendBeacon('/api/frozen'); for (;;); }</script>Next`,
    ),
  );
  await expect.poll(() => site.visitsTo('/stream')).toHaveLength(1);
  freeze();
  await expect.poll(() => site.visitsTo('/api/frozen')).toHaveLength(1);
  expect(await agent.open(site.page('Free'))).toMatch(/ended a page that was frozen[\s\S]*Free$/);
  await agent.close();
});

test('closing a tab ends a navigation in it', async ({ agent, site }) => {
  await agent.open(site.page('Here'));
  const stuck = agent.refused('browser_navigate', { url: site.url('/never') });
  await expect.poll(() => site.visitsTo('/never')).toHaveLength(1);
  await agent.must('browser_tabs', { action: 'close' });
  expect(await stuck).toMatch(/^error tab_closed/);
});

test('a PDF, a mail link and a new tab that fails leave the tab usable', async ({ agent, site }) => {
  const pdf =
    '%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj 2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj 3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj trailer<</Root 1 0 R>>';
  site.route('/a.pdf', (_visit, response) => response.setHeader('content-type', 'application/pdf').end(pdf));
  site.route('/drop', (_visit, response) => response.destroy());
  const url = site.page(
    '<a href="/a.pdf">Paper</a> <a href="mailto:a@b.test">Mail</a> <a href="/drop" target="_blank">Broken</a>',
  );
  expect(await agent.open(site.url('/a.pdf'))).toContain('a PDF, whose text');
  await agent.open(url);
  expect(await agent.act('click', 'Paper')).toMatch(/^navigated .*a\.pdf/);
  await agent.open(url);
  expect(await agent.act('click', 'Broken')).toMatch(/^navigated .*a new tab opened.*did not load/);
  await agent.open(url);
  expect(await agent.act('click', 'Mail')).toMatch(/^unknown .*another program/);
});
