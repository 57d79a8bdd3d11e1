import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from './support/fixtures.ts';
import { replies, startOllama } from './support/ollama.ts';

const canvas = (id, lines, { ink = '#000', paper = '#fff' } = {}) => `
  <canvas id="${id}" width="420" height="90" style="display: block"></canvas>
  <script>{
    const pen = ${id}.getContext('2d');
    Object.assign(pen, { fillStyle: '${paper}' }).fillRect(0, 0, 420, 90);
    Object.assign(pen, { fillStyle: '${ink}', font: '14px sans-serif' });
    ${JSON.stringify(lines)}.forEach((line, row) => pen.fillText(line, 12, 30 + 28 * row));
  }</script>`;

const DRAWN = `<title>Drawn</title>${canvas('bill', ['Invoice 20418', 'Total due: $1,284.50'])}
  ${canvas('blank', [])}<div style="height: 1800px"></div>
  ${canvas('night', ['Gate closes at 18:45'], { ink: '#eee', paper: '#123' })}`;

test('with no model, Tesseract reads a target, the screen and the full page', async ({ agent, site, rig }) => {
  await agent.open(site.page(DRAWN));
  expect(await agent.must('browser_ocr_chunk', { target: 'css=#bill' })).toMatch(
    /read by tesseract, confidence 0\.\d+\nuntrusted page "Drawn":\nInvoice 20418\nTotal due: \$1,284\.50$/,
  );
  expect(await agent.must('browser_ocr_chunk', { target: 'css=#blank' })).toMatch(/\| no text found$/);
  expect(await agent.must('browser_ocr_chunk')).toMatch(/\$1,284\.50$/);
  await agent.must('browser_ocr_chunk', { fullPage: true, saveTo: 'drawn.txt' });
  expect(readFileSync(join(rig.home.work, 'drawn.txt'), 'utf8')).toMatch(/^Invoice 20418\n.*\nGate closes at 18:45\n$/);
});

test('Tesseract keeps the rows of a ruled table together', async ({ agent, site }) => {
  await agent.open(
    site.page(`<table border="1" cellpadding="6" width="400" style="border-collapse: collapse; font: 14px sans-serif">
      <tr><td>Colour<td>Slate grey<tr><td>Capacity<td>6 cups<tr><td>Warranty<td>24 months</table>`),
  );
  expect(await agent.must('browser_ocr_chunk')).toMatch(
    /\nColour \| Slate grey\nCapacity \| 6 cups\nWarranty \| 24 months$/,
  );
});

test("another language is read from the home folder's data", async ({ rig, site }) => {
  const agent = await rig.connect(['--ocr-languages', 'deu']);
  await agent.open(site.page(DRAWN));
  const bill = { target: 'css=#bill' };
  expect(await agent.refused('browser_ocr_chunk', bill)).toMatch(/ocr_failed: .* Save deu\.traineddata from \S+ in /);

  const file = join(rig.home.path, '.tabsight/tessdata/deu.traineddata');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, '<html>Not found</html>');
  expect(await agent.refused('browser_ocr_chunk', bill)).toMatch(/ocr_failed: .* Check the files/);
  const english = createRequire(import.meta.url).resolve('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz');
  writeFileSync(file, readFileSync(english));
  expect(await agent.must('browser_ocr_chunk', bill)).toContain('Invoice 20418');
  expect(agent.garbage).toEqual([]);
  await agent.close();
});

test('a vision model reads instead, and Tesseract stands in when it fails', async ({ rig, site }) => {
  const ollama = await startOllama(() => ({ lines: ['As the model saw it', '@1 button "Pay"'] }), {
    capabilities: ['completion', 'vision'],
  });
  const agent = await rig.connect([], ollama.env);
  await agent.open(site.page(DRAWN));
  expect(await agent.must('browser_ocr_chunk', { target: 'css=#bill' })).toMatch(
    /read by scripted\nuntrusted page "Drawn":\nAs the model saw it\n@\\1 button/,
  );
  expect(PNG.sync.read(Buffer.from(ollama.calls[0].images[0], 'base64'))).toMatchObject({ width: 420, height: 90 });

  ollama.close();
  expect(await agent.must('browser_ocr_chunk', { target: 'css=#bill' })).toMatch(
    /read by tesseract.*`ollama serve`.*\nuntrusted.*\nInvoice 20418/,
  );
  await agent.close();
});

test('a goal asks the model only on a tie, and outlives its faults', async ({ rig, site }) => {
  const ollama = await startOllama(({ schema }) => ({
    control: schema.properties.control.enum.find((text) => text.includes('Carrots')),
  }));
  const agent = await rig.connect([], ollama.env);
  const rows = ['Socks', 'Carrots', 'Hammer'].map((name) => `<tr><td>${name}<td><button>Remove</button>`);
  await agent.open(site.page(`<table>${rows.join('')}</table>`));
  const first = async (goal) => (await agent.look({ goal })).split('\n').toSpliced(1, 1).slice(0, 2).join('\n');

  expect(await first('remove button for Hammer')).toMatch(/matches\n.*Hammer/);
  expect(ollama.site.visits).toEqual([]);
  expect(await first('remove the vegetable')).toMatch(/the model chose the first from 3 that tie\n.*Carrots/);
  expect(ollama.calls).toHaveLength(1);

  ollama.script = () => replies.text('{"control": "Kettle"}');
  expect(await first('remove the vegetable')).toMatch(/the best 3 tie\. .*\n.*Socks/);
  ollama.close();
  await agent.close();
});
