import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { listRuns, readRecording, readRun } from './goal-runs.ts';
import { RunFolder } from './run-folder.ts';
import { folderOfRun } from './store.ts';

const home = mkdtempSync(join(tmpdir(), 'runs-'));
const settings = { home } as Parameters<typeof listRuns>[0];
afterAll(() => rmSync(home, { recursive: true }));

function rewrite(id: string, changes: object) {
  const path = join(folderOfRun(settings, id), 'run.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...changes }));
}

test('a run whose process died in the middle of a line opens as interrupted', async () => {
  const folder = await RunFolder.create(settings, 'Sign out');
  await folder.append({ type: 'start', url: 'https://shop.test/' });
  await folder.append({ type: 'note', text: 'half way' });
  expect((await listRuns(settings, 5)).map(({ status }) => status)).toEqual(['running']);
  appendFileSync(join(folderOfRun(settings, folder.id), 'transcript.jsonl'), '{"type":"no');
  rewrite(folder.id, { pid: 2 ** 30 });
  expect(await readRun(settings, folder.id)).toMatchObject({ status: 'interrupted', events: [{ text: 'half way' }] });
  expect(await readRecording(settings, folder.id)).toEqual({ start: 'https://shop.test/', steps: [] });
  rewrite(folder.id, { version: 2 });
  await expect(readRun(settings, folder.id)).rejects.toMatchObject({ code: 'version_mismatch' });
});

test('an id is never a path, and an incognito run leaves no folder', async () => {
  await expect(readRun(settings, '../config')).rejects.toMatchObject({ code: 'not_found' });
  const unseen = await RunFolder.create({ ...settings, incognito: true }, 'Sign out');
  await unseen.append({ type: 'note', text: 'unseen' });
  expect(existsSync(folderOfRun(settings, unseen.id))).toBe(false);
});
