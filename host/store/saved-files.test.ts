import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { allowedPath } from './allowed-paths.ts';
import { saveFile } from './saved-files.ts';

function scratch(cwd?: string) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'saved-')));
  const work = join(root, 'work');
  mkdirSync(work);
  const spy = vi.spyOn(process, 'cwd').mockReturnValue(cwd ?? work);
  onTestFinished(() => {
    spy.mockRestore();
    rmSync(root, { recursive: true });
  });
  return { root, work, settings: { home: join(root, '.tabsight'), fileRoots: [join(root, 'extra')] } };
}

test('takes paths in the working folder and the roots, and no others', async () => {
  const { root, work, settings } = scratch();
  symlinkSync(root, join(work, 'link'));
  expect(await allowedPath('a/b.md', settings)).toBe(join(work, 'a/b.md'));
  expect(await allowedPath('../extra/b.md', settings)).toBe(join(root, 'extra/b.md'));
  for (const path of ['../b.md', 'link/b.md', '.env', '.git/hooks/x', '.']) {
    await expect(allowedPath(path, settings), path).rejects.toMatchObject({ code: 'forbidden_path' });
  }
});

test.each(['/', homedir(), join(homedir(), '..')])('%s is never the working folder', async (cwd) => {
  const { settings } = scratch(cwd);
  expect(await allowedPath('b.md', settings)).toBe(join(settings.home, 'files/b.md'));
});

test('keeps a file that it replaces', async () => {
  const { work, settings } = scratch();
  const path = join(work, 'notes.md');
  expect(await saveFile(path, 'mine', settings)).toEqual({ path, bytes: 4 });
  const { replaced } = await saveFile(path, 'page', settings);
  expect([readFileSync(path, 'utf8'), readFileSync(replaced, 'utf8')]).toEqual(['page', 'mine']);
  await expect(saveFile(work, 'x', settings)).rejects.toMatchObject({ code: 'save_failed' });
});
