import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprint } from './fingerprint.ts';

test('an edit, a rename and a deletion call for a build; a test or a mere touch does not', () => {
  const root = mkdtempSync(join(tmpdir(), 'tabsight-sources-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const changes = (edit) => {
    const before = fingerprint([root]);
    edit();
    return fingerprint([root]) !== before;
  };
  expect(changes(() => writeFileSync(join(root, 'a.ts'), '1'))).toBe(true);
  expect(changes(() => writeFileSync(join(root, 'a.ts'), '1'))).toBe(false);
  expect(changes(() => writeFileSync(join(root, 'a.test.ts'), '1'))).toBe(false);
  expect(changes(() => writeFileSync(join(root, 'a.ts'), '2'))).toBe(true);
  expect(changes(() => renameSync(join(root, 'a.ts'), join(root, 'b.ts')))).toBe(true);
  expect(changes(() => rmSync(join(root, 'b.ts')))).toBe(true);
});
