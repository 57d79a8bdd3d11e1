import { setTimeout as sleep } from 'node:timers/promises';
import { tokensOf } from '../bench/measuring.ts';
import { expect, test } from '../support/fixtures.ts';

test('lists plain schemas with annotations, and takes an alias that it does not list', async ({ agent, site }) => {
  const { tools } = await agent.client.listTools();
  const hints = Object.fromEntries(tools.map((tool) => [tool.name, tool.annotations]));
  expect(hints).toMatchObject({
    browser_navigate: { readOnlyHint: false, destructiveHint: false },
    browser_observe: { readOnlyHint: true },
    browser_act: { destructiveHint: true },
    browser_get_content: { readOnlyHint: true },
    browser_screenshot: { readOnlyHint: true },
    browser_tabs: {},
    job: {},
  });
  expect(hints).not.toHaveProperty('browser_interact');
  for (const tool of tools) expect([tool.inputSchema.type, tool.outputSchema]).toEqual(['object', undefined]);
  expect(JSON.stringify(tools)).not.toMatch(/\$ref|oneOf|allOf/);

  await agent.open(site.page('<input aria-label="Zip">'));
  expect(await agent.must('browser_interact', { action: 'fill', target: 'Zip', value: 10115, until: null })).toContain(
    '= "10115"',
  );
  expect(await agent.refused('browser_fly')).toMatch(/^error unknown_tool: .* browser_navigate/);
});

test('keeps its lists of tools short', async ({ agent, rig }) => {
  const size = async ({ client }) => tokensOf(JSON.stringify((await client.listTools()).tools));
  expect(await size(agent)).toBeLessThan(4_000);
  expect(await size(await rig.connect(['--tools', 'browse']))).toBeLessThan(2_500);
});

test('reports progress', async ({ agent, site }) => {
  await agent.open(site.page('<input aria-label="A"><input aria-label="B">'));
  const reports: unknown[] = [];
  const steps = ['A', 'B'].map((target) => ({ action: 'fill', target, value: 'x' }));
  await agent.call('browser_act', { steps }, { onprogress: ({ message }) => reports.push(message) });
  expect(reports).toEqual(['step 1 of 2: fill', 'step 2 of 2: fill']);
});

test('a cancelled call never acts later', async ({ agent, site }) => {
  let enable = () => {};
  site.route('/gate', () => new Promise((resolve) => (enable = () => resolve(''))));
  await agent.open(
    site.page(`<button id="pay" disabled onclick="fetch('/api/pay')">Pay</button>
      <input aria-label="Code" oninput="fetch('/gate').then(() => (pay.disabled = false))">`),
  );
  const controller = new AbortController();
  const steps = [
    { action: 'fill', target: 'Code', value: '1' },
    { action: 'click', target: 'Pay' },
  ];
  const call = agent.call('browser_act', { steps }, { signal: controller.signal });
  await expect.poll(() => site.visitsTo('/gate'), { intervals: [20] }).toHaveLength(1);
  controller.abort();
  await expect(call).rejects.toThrow();
  await agent.look();
  enable();
  await expect.poll(() => agent.look()).not.toContain('disabled');
  await sleep(400);
  expect(site.visitsTo('/api/pay')).toEqual([]);
});

test('a slow call becomes a job that can be waited for or cancelled', async ({ rig, site }) => {
  const agent = await rig.connect(['--job-after', '300ms']);
  let answer = () => {};
  site.route('/slow', () => new Promise((resolve) => (answer = () => resolve('Worth the wait'))));
  const { job, status } = JSON.parse(await agent.open(site.url('/slow')));
  expect(status).toBe('running');
  await expect.poll(() => site.visitsTo('/slow'), { timeout: 20_000 }).toHaveLength(1);
  expect(JSON.parse(await agent.must('job', { id: job }))).toEqual({
    job,
    status: 'running',
    progress: `opening 127.0.0.1:${site.port}`,
  });
  answer();
  await expect.poll(() => agent.must('job', { id: job })).toContain('Worth the wait');

  const stuck = JSON.parse(await agent.open(site.url('/never')));
  expect(JSON.parse(await agent.must('job', { id: stuck.job, cancel: true })).status).toBe('cancelled');
  await expect.poll(() => agent.look()).toContain('Worth the wait');
  expect(await agent.refused('job', { id: 'j99' })).toMatch(/^error unknown_job/);
  await agent.close();
});

test('with --no-jobs a slow call just takes its time', async ({ rig, site }) => {
  const agent = await rig.connect(['--job-after', '100ms', '--no-jobs']);
  expect(await agent.open(site.url('/api?ms=500'))).toMatch(/\nok$/);
  await agent.close();
});
