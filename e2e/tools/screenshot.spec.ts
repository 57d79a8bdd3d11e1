import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Agent } from '../support/agent.ts';
import { expect, test } from '../support/fixtures.ts';

const decode = (data: Buffer) => {
  const { width, height, data: pixels } = PNG.sync.read(data);
  return {
    width,
    height,
    at: (x: number, y: number) => [...pixels.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)],
  };
};

async function shoot(agent: Agent, args: object = {}) {
  const { image, text } = await agent.call('browser_screenshot', args);
  expect(image?.mimeType, text).toBe('image/png');
  return decode(Buffer.from(image?.data ?? '', 'base64'));
}

const TALL = `<body style="margin: 0"><div style="height: 2000px; background: red"></div>
  <button style="display: block; margin-left: 300px; width: 120px; height: 80px; border: 0; background: lime" aria-label="Low" onclick="this.after('Hit')"></button>
  <div style="height: 920px; background: blue"></div>`;

test('takes the viewport, the full page and one element', async ({ agent, site, link }) => {
  await agent.open(site.page(TALL));
  const view = await shoot(agent);
  expect(view.at(10, 10)).toEqual([255, 0, 0]);
  if (link === 'launched') expect([view.width, view.height]).toEqual([1280, 720]);
  const full = await shoot(agent, { fullPage: true });
  expect([full.height, full.at(360, 2040), full.at(10, 2990)]).toEqual([3000, [0, 255, 0], [0, 0, 255]]);
  const one = await shoot(agent, { target: 'Low' });
  expect([one.width, one.height, one.at(2, 2), one.at(117, 77)]).toEqual([120, 80, [0, 255, 0], [0, 255, 0]]);
  expect(await agent.act('click', '60,40')).toContain('+ Hit');
});

test('waits for a single-page app to draw itself', async ({ agent, site }) => {
  const paint = `document.body.innerHTML = '<div style=&quot;position: fixed; inset: 0; background: lime&quot;>App</div>'`;
  await agent.open(
    site.page(
      `<button onclick="document.body.textContent = ''; setTimeout(() => (${paint}), 1200)">Start</button><script>;</script>`,
    ),
  );
  await agent.act('click', 'Start');
  expect((await shoot(agent)).at(200, 200)).toEqual([0, 255, 0]);
});

test('shrinks a heavy picture to fit a client, but saves it whole', async ({ agent, site }) => {
  await agent.open(
    site.page(`<body style="margin: 0"><canvas id="noise" width="1200" height="2000" style="display: block"></canvas><script>
      const pixels = new ImageData(1200, 2000); let seed = 1;
      pixels.data.forEach((_, index) => (pixels.data[index] = index % 4 === 3 ? 255 : (seed = (seed * 16807) % 2147483647) & 255));
      noise.getContext('2d').putImageData(pixels, 0, 0)</script>`),
  );
  const { image, text } = await agent.call('browser_screenshot', { fullPage: true });
  expect([image?.mimeType, text]).toEqual(['image/jpeg', expect.stringContaining('compressed to fit')]);
  expect(image?.data.length).toBeLessThan(1_000_000);
  const saved = JSON.parse(await agent.must('browser_screenshot', { fullPage: true, saveTo: 'noise.png' }));
  expect(saved.bytes).toBeGreaterThan(2 ** 21);
  expect(decode(readFileSync(saved.path)).height).toBe(2000);
});

test('draws refs on the picture and not on the page', async ({ agent, site }) => {
  await agent.open(
    site.page('<button style="position: absolute; left: 100px; top: 100px; width: 80px; height: 40px">Go</button>'),
  );
  const tag = (picture: { at(x: number, y: number): number[] }) => picture.at(101, 91);
  expect(tag(await shoot(agent, { refs: true }))).not.toEqual([255, 255, 255]);
  expect(tag(await shoot(agent))).toEqual([255, 255, 255]);
});
