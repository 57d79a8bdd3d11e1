import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sumOf } from '../../shared/collections.ts';
import type { Settings } from '../store/setting-table.ts';
import { folderOfRun } from './store.ts';

export interface RunFile {
  /** From the run's folder, with `/`, as its entries name it. */
  name: string;
  path: string;
  bytes: number;
}

/** A file may go while it is looked at: a live run renames its drafts, and another process may be cleaning. */
async function filesIn(folder: string, prefix: string): Promise<RunFile[]> {
  const names = await readdir(folder).catch(() => []);
  const found = names.sort().map(async (name) => {
    const path = join(folder, name);
    const facts = await lstat(path).catch(() => undefined);
    if (facts?.isDirectory()) return filesIn(path, `${prefix}${name}/`);
    return facts?.isFile() ? [{ name: prefix + name, path, bytes: facts.size }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** The files that are really in a run's folder. Links are left out, so a name found here leads nowhere else. */
export const filesOfRun = (settings: Settings, id: string): Promise<RunFile[]> =>
  filesIn(folderOfRun(settings, id), '');

export const sizeOfRun = async (settings: Settings, id: string): Promise<number> =>
  sumOf(await filesOfRun(settings, id), ({ bytes }) => bytes);
