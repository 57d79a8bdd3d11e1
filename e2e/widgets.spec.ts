import { join } from 'node:path';
import { build } from 'vite';
import type { Agent } from './support/agent.ts';
import { expect, refNamed, test } from './support/fixtures.ts';
import type { Site } from './support/site.ts';

const bundles = new Map<string, string>();

/** Opens a page of real widgets, and gives a way to work it by the refs of its observations alone. */
async function open(agent: Agent, site: Site, entry: string) {
  if (!bundles.has(entry)) {
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'silent',
      define: { 'process.env.NODE_ENV': '"production"' },
      oxc: { jsx: { runtime: 'automatic', importSource: 'react' } },
      build: {
        write: false,
        minify: false,
        lib: { entry: join(import.meta.dirname, 'widgets', entry), formats: ['iife'], name: 'widgets' },
      },
    })) as { output: { code: string }[] }[];
    bundles.set(entry, output[0].code);
  }
  site.route('/app.js', (_visit, response) =>
    response.setHeader('content-type', 'text/javascript; charset=utf-8').end(bundles.get(entry)),
  );
  await agent.open(site.page('<body><script src="/app.js"></script>'));
  return {
    ref: async (name: string) => refNamed(await agent.look(), name),
    act: async (action: string, name: string, value?: string, more?: object) =>
      agent.act(action, refNamed(await agent.look(), name), value, more),
    reported: () => expect.poll(() => JSON.parse(site.visitsTo('/api/report').at(-1)?.body ?? 'null')),
  };
}

test('a React controlled form', async ({ agent, site }) => {
  const { ref, act, reported } = await open(agent, site, 'react.tsx');
  await act('fill', 'Name', 'Night Owl');
  await act('fill', 'Phone', '5550100');
  await act('fill', 'Day', '2031-01-02');
  await act('select', 'Size', 'L');
  await act('check', 'Gift');
  expect(await agent.refused('browser_act', { action: 'fill', target: await ref('Locked'), value: 'x' })).toMatch(
    /^error rejected/,
  );
  await act('click', 'Save');
  await reported().toEqual({ name: 'Night Owl', phone: '555-010-0', size: 'L', gift: true, day: '2031-01-02' });
});

test('a Radix select in a Radix dialog', async ({ agent, site }) => {
  const { act, reported } = await open(agent, site, 'react.tsx');
  expect(await act('click', 'Ship')).toContain('a modal opened');
  expect(await agent.look()).not.toContain('Parcel');
  await act('click', 'City');
  await act('click', 'Bergen');
  expect(await agent.look()).toContain('combobox "City" collapsed = "Bergen"');
  expect(await act('select', 'City', 'Turku')).toContain('= "Turku"');
  expect(await act('click', 'Confirm')).toContain('the modal closed');
  await reported().toBe('Turku');
});

test('a TanStack virtual list', async ({ agent, site }) => {
  const { act, reported } = await open(agent, site, 'react.tsx');
  await act('scroll', 'Parcels', undefined, { until: 'Parcel 240' });
  await act('click', 'Parcel 240');
  await reported().toBe(240);
});

test('ProseMirror and CodeMirror', async ({ agent, site }) => {
  const { act, reported } = await open(agent, site, 'editors.ts');
  await act('fill', 'Letter', 'Doors open at nine.');
  await act('type', 'Letter', ' Sharp!');
  await act('fill', 'Code', 'if (open) {\n  enter("now");\n}');
  await act('click', 'Save');
  await reported().toEqual({ prose: 'Doors open at nine. Sharp!', code: 'if (open) {\n  enter("now");\n}' });
  await act('fill', 'Letter', 'One\nTwo');
  await act('fill', 'Code', '');
  await act('click', 'Save');
  await reported().toEqual({ prose: 'One\nTwo', code: '' });
});

test('a flatpickr date picker', async ({ agent, site }) => {
  const { act, reported } = await open(agent, site, 'calendar.ts');
  await act('click', 'Arrival');
  await act('click', 'next');
  expect(await act('click', 'April 17, 2031')).toContain('= "2031-04-17"');
  await reported().toBe('2031-04-17');
});

test('Shoelace components', async ({ agent, site }) => {
  const { act, reported } = await open(agent, site, 'shoelace.ts');
  await act('fill', 'Pet', 'Pebble');
  await act('select', 'Kind', 'Otter');
  await act('check', 'Tame');
  await act('uncheck', 'Indoor');
  await act('click', 'Register');
  expect(await agent.look()).not.toContain('Pebble');
  await act('click', 'Yes');
  await reported().toEqual({ pet: 'Pebble', kind: 'otter', tame: 'on' });
});
