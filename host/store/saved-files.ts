import { createHash } from 'node:crypto';
import { readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { fail, messageOf, TabsightError } from '../../shared/failure.ts';
import type { SavedFile } from '../../shared/page-model.ts';
import { errorCode, writePrivate } from './files.ts';
import { expandPath } from './places.ts';
import type { Settings } from './setting-table.ts';

/** The path with every symbolic link resolved, though its last parts may not exist yet. */
async function resolveLinks(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await resolveLinks(dirname(path)), basename(path)),
  );
}

/** Desktop clients start servers in `/` or the home directory, which nobody chose as a place to work. */
async function allowedRoots(settings: Settings): Promise<string[]> {
  const working = process.cwd();
  const chosen = working !== parse(working).root && working !== (await resolveLinks(homedir()));
  const configured = (settings.fileRoots ?? []).map((root) => expandPath(root));
  return Promise.all([...(chosen ? [working] : []), join(settings.home, 'files'), ...configured].map(resolveLinks));
}

/** Where a path that a model chose really leads. A page may have steered it, so it must stay inside the roots. */
export async function allowedPath(given: string, settings: Settings): Promise<string> {
  const roots = await allowedRoots(settings);
  const path = await resolveLinks(expandPath(given.trim(), roots[0]));
  const holds = (root: string): boolean => {
    const inside = relative(root, path);
    return inside !== '' && !isAbsolute(inside) && !inside.split(sep).some((part) => part.startsWith('.'));
  };
  if (roots.some(holds)) return path;
  const next = `Use a file in ${roots.join(' or ')}, or add a folder with --file-roots.`;
  return fail('forbidden_path', `${path} is a dot file or is outside the folders that Tabsight may use.`, next);
}

async function keepEarlier(path: string, data: Buffer, settings: Settings): Promise<string | undefined> {
  const earlier = await readFile(path).catch((error) =>
    errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error),
  );
  if (!earlier?.length || earlier.equals(data)) return undefined;
  const digest = createHash('sha256').update(earlier).digest('hex').slice(0, 10);
  const kept = join(settings.home, 'replaced', `${digest}-${basename(path)}`);
  await writePrivate(kept, earlier);
  return kept;
}

/** Writes to a path from `allowedPath`. A file that was there is kept in the home folder. */
export async function saveFile(path: string, content: string | Buffer, settings: Settings): Promise<SavedFile> {
  const data = Buffer.from(content);
  try {
    const replaced = await keepEarlier(path, data, settings);
    await writePrivate(path, data);
    return { path, bytes: data.length, ...(replaced && { replaced }) };
  } catch (error) {
    const message = `${path} could not be written (${messageOf(error)}).`;
    throw new TabsightError({
      code: 'save_failed',
      message,
      next: 'Give saveTo the name of a file in a writable folder.',
    });
  }
}
