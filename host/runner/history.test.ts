import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { idAt } from '../runs/store.ts';
import { loadSettings } from '../store/settings.ts';
import { history } from './history.ts';

test('gives the newest goals and research, past tests and what cannot be read', async () => {
  const home = mkdtempSync(join(tmpdir(), 'history-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const listed = [];
  for (let minute = 0; minute < 8 * LIMITS.historyRuns; minute++) {
    const [goal, startedAt] = [`Number ${minute}`, new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString()];
    const run = { version: 1, goal, startedAt, pid: 1, interrupted: true };
    const [kind, file, content] = [
      ['runs', 'run.json', run],
      ['research', 'result.json', { version: 1, prompt: goal, claims: [] }],
      ['runs', 'run.json', { ...run, kind: 'test' }],
      ['research', 'result.json', { version: 2 }],
    ][minute % 4];
    const folder = join(home, kind, idAt(startedAt));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, file), JSON.stringify(content));
    if (minute % 4 < 2) listed.unshift(goal);
  }
  const entries = await history(await loadSettings({ home }, {}));
  expect(entries.map(({ goal }) => goal)).toEqual(listed.slice(0, LIMITS.historyRuns));
});
