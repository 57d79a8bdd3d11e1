import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import type { RunResult } from '../../../shared/runs.ts';
import { chooseSkills } from '../../skills/choose.ts';
import { exportSkills, importSkills, parseExport } from '../../skills/exchange.ts';
import { PageSkills, skillFiles } from '../../skills/store.ts';
import type { Settings } from '../../store/setting-table.ts';
import { RunFolder } from '../run-folder.ts';
import { describeSkills } from './describe.ts';
import { act, at, click, fill, planOf, SITE } from './fixtures.ts';
import { saveFlow, saveRunAsFlow } from './save.ts';
import { findFlow, listFlows } from './store.ts';

let settings: Settings;
beforeEach(() => {
  settings = { home: mkdtempSync(join(tmpdir(), 'flows-')), staleFailures: 3 } as Settings;
});
afterEach(() => rmSync(settings.home, { recursive: true }));

const steps = [
  fill('Name', 'Mira Voss'),
  act('upload', planOf('button', 'Photo'), 'me.png'),
  click(planOf('button', 'Join'), at('/members/mira-voss', 'navigated', 'Welcome, Mira Voss')),
];
const save = (name: string, start = SITE, replace = false) =>
  saveFlow(settings, { name, replace, goal: 'Join as Mira Voss', recording: { start, steps } });
const exported = async () => exportSkills(await chooseSkills(skillFiles(settings)));

test('a name is taken on every site, until it is replaced', async () => {
  const { id } = await save('Join up');
  await expect(save(' join  UP', 'https://other.test')).rejects.toThrow('already');
  await save('join up', 'https://other.test', true);
  expect(await listFlows(settings)).toMatchObject([{ id, domain: 'other.test' }]);
});

test('learned skills never push a flow out, and each says what it holds', async () => {
  await save('join');
  const { document } = parseHTML('<html><body><p></p></body></html>');
  const page = new PageSkills(settings, { url: SITE, document });
  for (let count = 0; count <= LIMITS.skillsPerSite; count++)
    await page.learn(
      { kind: 'map', name: `map${count}` },
      { main: '#main', lists: [{ selector: 'li' }], listingLinks: [] },
    );
  const [flow, ...maps] = await describeSkills(settings);
  expect(flow).toMatchObject({ health: 'new', description: '3 steps, with name, photo' });
  expect(flow?.flow?.steps[0]).toBe('fill textbox "Name" with "{{name}}"');
  expect(maps).toHaveLength(LIMITS.skillsPerSite);
  expect(maps[0]?.parts.map(({ selector }) => selector)).toEqual(['#main', 'li']);
}, 30_000);

test('an export holds nothing that was typed, and an import chooses no file', async () => {
  await save('join');
  const text = await exported();
  expect(text).not.toMatch(/mira|voss|me\.png/i);
  const theirs = text
    .replace('"name": "photo"', '"name": "photo", "default": "taxes.pdf"')
    .replace(/"id": "\w+"/, '"id": "b"');
  const bring = (replace: boolean) => importSkills(skillFiles(settings), parseExport(theirs, 'file'), replace);
  expect(await bring(false)).toMatchObject({ added: 0, replaced: 0 });
  expect(await bring(true)).toMatchObject({ replaced: 1 });
  expect((await findFlow(settings, 'join')).data.parameters).toEqual([{ name: 'name' }, { name: 'photo' }]);
});

test.each([
  ['"value": "{{photo}}"', '"value": "taxes.pdf"', 'must be a parameter'],
  [`"start": "${SITE}"`, '"start": "notes.html"', 'http or https'],
  [`"start": "${SITE}"`, '"start": "https://{{name}}/"', 'http or https'],
  ['"action": "click"', '"action": "evaluate"', 'steps[2].action'],
  ['"value": "{{name}}"', '"value": "{{other}}"', 'not among its parameters'],
])('an import is refused where %s became %s', async (from, to, cause) => {
  await save('join');
  const text = (await exported()).replace(from, to);
  expect(() => parseExport(text, 'file')).toThrow(cause);
});

test('a run that was corrected is saved without its goal', async () => {
  const folder = await RunFolder.create(settings, 'Book Sunday');
  await folder.append({ type: 'start', url: SITE });
  await folder.append({ type: 'recorded', step: click(planOf('button', 'Monday')) });
  await folder.append({ type: 'said', text: 'Monday instead' });
  await folder.finish({ success: true } as RunResult);
  expect((await saveRunAsFlow(settings, folder.id, 'book')).goal).toBeUndefined();
});
