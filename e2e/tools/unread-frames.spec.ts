import { expect, test } from '../support/fixtures.ts';

test('an observation counts the sizeable frames on screen that it could not read', async ({ agent, site }) => {
  const broken = site.route('/broken', (_, response) => void response.destroy());
  const frames = `<iframe src="${broken}" width="1" height="1"></iframe><iframe></iframe><iframe src="${site.page('')}"></iframe>
    <iframe src="${site.page('Map')}"></iframe><iframe src="${broken}" style="position: absolute; top: 3000px"></iframe>`;
  await agent.open(site.page(frames));
  await expect.poll(() => agent.look()).not.toContain('could not be read');
  await agent.open(site.page(`${frames}<iframe src="${broken}"></iframe><iframe src="/never"></iframe>`));
  await expect.poll(() => agent.look()).toMatch(/^.*2 frames on screen could not be read[\s\S]*Map/);
});

test('a frame that is too busy to answer is not said to have gone', { tag: '@slow' }, async ({ agent, site }) => {
  const busy = site.page(
    'Weather<script>onmessage = () => { for (const end = Date.now() + 8000; Date.now() < end; ); }</script>',
    'busy.localhost',
  );
  await agent.open(
    site.page(`<button onclick="frames[0].postMessage('', '*')">Poke</button><iframe src="${busy}"></iframe>`),
  );
  await expect.poll(() => agent.look()).toContain('Weather');
  const receipt = await agent.act('click', 'Poke');
  expect(receipt).toMatch(/^unknown.*a frame was too busy/);
  expect(receipt).not.toContain('Weather');
});
