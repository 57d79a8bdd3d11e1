import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.ts';

const UPLOADS = `<input type="file" aria-label="Photos" accept="image/*" multiple onchange="show(files)">
  <button onclick="const input = document.createElement('input'); input.type = 'file'; input.onchange = () => show(input.files); input.click()">Attach</button>
  <section aria-label="Zone" ondragover="return false" ondrop="show(event.dataTransfer.files); return false">Drop here</section>
  <button>Plain</button><p id="out"></p>
  <script>const show = async (files) => (out.textContent = await Promise.all([...files].map(async (file) => [file.name, file.type, await file.text()].join(' '))))</script>`;

test('uploads to a field, through a button in a frame of another site, and onto a drop zone', async ({
  agent,
  site,
  rig,
}) => {
  for (const name of ['a.png', 'b.jpg', 'café.csv']) writeFileSync(join(rig.home.work, name), `in ${name}`);
  await agent.open(site.page(`<iframe src="${site.page(UPLOADS, 'localhost')}" width="600"></iframe>`));
  expect(await agent.act('upload', 'Photos', 'a.png\nb.jpg')).toContain(
    '+ a.png image/png in a.png,b.jpg image/jpeg in b.jpg',
  );
  expect(await agent.act('click', 'Attach')).toMatch(/^no_effect .*use the action upload/);
  expect(await agent.act('upload', 'Attach', 'café.csv')).toContain('+ café.csv text/csv in café.csv');
  expect(await agent.act('upload', 'Zone', 'a.png')).toContain('+ a.png image/png in a.png');
  const refusal = (target: string, value: string) => agent.refused('browser_act', { action: 'upload', target, value });
  expect(await refusal('Photos', 'café.csv')).toMatch(/^error rejected/);
  expect(await refusal('Plain', 'a.png')).toMatch(/^error wrong_kind/);
  expect(await refusal('Attach', 'none.png')).toMatch(/^error no_file/);
  expect(await refusal('Attach', '../.tabsight/setup.json')).toMatch(/^error forbidden_path/);
});

test('a receipt gives the file that was downloaded', async ({ agent, site }) => {
  site.route('/report', ({ headers }, response) =>
    response.setHeader('content-disposition', 'attachment; filename=report.txt').end(`for ${headers.cookie}`),
  );
  site.route('/logo.svg', (_visit, response) =>
    response.setHeader('content-type', 'image/svg+xml').end('<svg xmlns="http://www.w3.org/2000/svg"/>'),
  );
  await agent.open(
    site.page(`<a href="/report">Report</a> <a href="/report" target="_blank">Apart</a> <img src="/logo.svg" width="30" height="30">
      <button onclick="Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['made here'])), download: 'x.txt' }).click()">Export</button>
      <script>document.cookie = 'who=me; samesite=strict'</script>`),
  );
  const fileOf = (receipt: string) =>
    readFileSync(JSON.parse(/! downloaded (".*")/.exec(receipt)?.[1] ?? JSON.stringify(receipt)), 'utf8');
  expect(fileOf(await agent.act('click', 'Report'))).toContain('who=me');
  expect(fileOf(await agent.act('click', 'Apart'))).toContain('who=me');
  expect(fileOf(await agent.act('download', 'Report'))).toContain('who=me');
  expect(fileOf(await agent.act('download', 'Export'))).toBe('made here');
  expect(fileOf(await agent.act('download', 'css=img'))).toContain('<svg');
  expect(fileOf(await agent.act('download', undefined, site.url('/api')))).toBe('ok');
  expect(fileOf(await agent.open(site.url('/report')))).toContain('who=me');
  expect(await agent.refused('browser_act', { action: 'download', value: site.url('/gone') })).toMatch(
    /^error download_failed/,
  );
  expect(await agent.refused('browser_act', { action: 'download', value: 'file:///etc/hostname' })).toMatch(
    /^error forbidden_url/,
  );
  expect(await agent.must('browser_tabs')).toMatch(/^1 open/);
});
