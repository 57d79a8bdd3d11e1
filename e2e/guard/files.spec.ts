import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startAgent } from '../support/agent.ts';
import { expect, test } from '../support/fixtures.ts';

function write(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** The status that the preview's server gives, with the path sent as it is. */
const statusAt = ({ port, host }: URL, path: string, headers = {}) =>
  new Promise((resolve) =>
    get({ host: '127.0.0.1', port, path, headers: { host, ...headers }, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    ).on('error', (error: NodeJS.ErrnoException) => resolve(error.code)),
  );

const UPLOAD =
  '<input type="file" aria-label="File" onchange="files[0].text().then((text) => (out.textContent = text))"><p id="out">';

test('uploads, saved files and previews keep to the allowed folders', async ({ rig, site }) => {
  const { path: home, work } = rig.home;
  write(home, { 'private/a.html': 'secret', 'work-too/a.html': 'secret', 'extra/a.html': 'in a root' });
  write(work, { '.hidden.html': 'secret', '.git/a.html': 'secret', 'state/profiles/a.html': 'secret' });
  write(work, { 'state/files/a.html': 'in files', 'mine.html': 'at work' });
  symlinkSync(join(home, 'private'), join(work, 'folder-link'));
  symlinkSync(join(home, 'private/a.html'), join(work, 'link.html'));
  symlinkSync(join(home, 'private/new.html'), join(work, 'dangling.html'));
  symlinkSync('.hidden.html', join(work, 'dot-link.html'));
  symlinkSync('circle.html', join(work, 'circle.html'));
  symlinkSync('mine.html', join(work, 'inside.html'));
  const agent = await rig.connect(['--file-roots', join(home, 'extra'), '--home', join(work, 'state')]);
  await agent.open(site.page(UPLOAD));
  const outside = ['../private/a.html', '~/private/a.html', '../work-too/a.html', 'folder-link/a.html'];
  const linked = ['link.html', 'dangling.html', 'dot-link.html', 'circle.html'];
  for (const name of [...outside, ...linked, '.hidden.html', '.git/a.html', 'state/profiles/a.html']) {
    const replies = [
      await agent.refused('browser_act', { action: 'upload', target: 'File', value: name }),
      await agent.refused('browser_observe', { saveTo: name }),
      await agent.refused('browser_navigate', { url: name.startsWith('~') ? name : `./${name}` }),
    ];
    for (const reply of replies) expect(reply, name).toMatch(/^error forbidden_path/);
  }
  expect(readdirSync(join(home, 'private'))).toEqual(['a.html']);
  expect(readFileSync(join(home, 'private/a.html'), 'utf8')).toBe('secret');
  const allowed = { 'inside.html': 'at work', '../extra/a.html': 'in a root', 'state/files/a.html': 'in files' };
  for (const [value, until] of Object.entries(allowed))
    expect(await agent.act('upload', 'File', value, { until })).toContain(until);
  await agent.close();
});

test('a server started in / or the home directory has no working folder', async ({ rig, site }) => {
  const { path: home } = rig.home;
  for (const work of ['/', home]) {
    const agent = await startAgent({ ...rig.home, work });
    await agent.open(site.page('Text'));
    expect(JSON.parse(await agent.look({ saveTo: 'page.txt' })).path).toBe(join(home, '.tabsight/files/page.txt'));
    expect(await agent.refused('browser_observe', { saveTo: join(home, 'page.txt') })).toMatch(/^error forbidden_path/);
    await agent.close();
  }
  expect(existsSync(join(home, 'page.txt'))).toBe(false);
});

test('an HTML file opens with its styles, scripts and images, and its server gives away nothing else', async ({
  rig,
}) => {
  const { path: home, work } = rig.home;
  write(home, { 'outside.css': 'secret' });
  write(work, {
    'out/my report.html': `<link rel="stylesheet" href="../shared.css"><script type="module" src="/assets/app.js"></script>
      <h1>Café</h1><p class="draft">Draft</p><img src="logo.svg"><a href="next.html">Next</a>`,
    'out/assets/app.js': `const read = (name) => fetch(name).then((answer) => answer.status);
      await document.images[0].decode();
      document.body.append(\` logo \${document.images[0].width}, fetched \${await read('../shared.css')} \${await read('next.html')}\`)`,
    'out/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="33" height="33"/>',
    'out/next.html': 'Second page',
    'shared.css': '.draft { display: none }',
    'keys.json': 'secret',
    '.dot.css': 'secret',
  });
  symlinkSync(join(home, 'outside.css'), join(work, 'linked.css'));
  const agent = await rig.connect();
  const opened = await agent.open('out/my report.html');
  expect(opened).toContain('# Café');
  expect(opened).not.toContain('Draft');
  await agent.act('wait', undefined, undefined, { until: 'logo 33, fetched 404 404' });
  expect(await agent.act('click', 'Next')).toContain('Second page');
  expect(await agent.must('browser_tabs', { action: 'new', url: 'out/next.html' })).toContain('tabsight-preview');
  expect(await agent.open(`${pathToFileURL(join(work, 'out/my report.html'))}#top`)).toContain('# Café');
  expect(await agent.refused('browser_navigate', { url: 'none.html' })).toMatch(/^error no_file/);

  const url = new URL(JSON.parse(await agent.must('browser_info')).url);
  const token = url.pathname.split('/')[1];
  expect([token, url.hash]).toEqual([expect.stringMatching(/^[\da-f]{32}$/), '#top']);
  expect(await statusAt(url, `/${token}/shared.css`)).toBe(200);
  expect(await statusAt(url, `/${token}/shared.css`, { host: `rebound.test:${url.port}` })).toBe(403);
  for (const path of ['/shared.css', `/${'0'.repeat(32)}/shared.css`])
    expect(await statusAt(url, path), path).toBe(404);
  for (const path of ['', 'keys.json', '.dot.css', 'linked.css', '../outside.css', '..%2Foutside.css', '%', '%00.css'])
    expect(await statusAt(url, `/${token}/${path}`), path).toBe(404);
  await agent.close();
  await expect.poll(() => statusAt(url, '/')).toBe('ECONNREFUSED');
});

test('all that is stored is for the user alone', async ({ agent, rig, site }) => {
  const folder = join(rig.home.path, '.tabsight');
  for (const text of ['One', 'Two']) {
    await agent.open(site.page(text));
    await agent.look({ saveTo: join(folder, 'files/deep/page.txt') });
  }
  await agent.must('browser_save_cookies');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  expect(names).toEqual(
    expect.arrayContaining(['app', 'extension', 'hubs', 'logs', 'replaced', 'files/storage-state.json']),
  );
  expect(['.', ...names].filter((name) => lstatSync(join(folder, name)).mode & 0o077)).toEqual([]);
});
