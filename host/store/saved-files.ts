import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { SavedFile } from '../../shared/page-model.ts';
import { cannotWrite, errorCode, writePrivate } from './files.ts';
import type { Settings } from './setting-table.ts';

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
export async function saveFile(path: string, content: string | Uint8Array, settings: Settings): Promise<SavedFile> {
  const data = Buffer.from(content);
  try {
    const replaced = await keepEarlier(path, data, settings);
    await writePrivate(path, data);
    return { path, bytes: data.length, ...(replaced && { replaced }) };
  } catch (error) {
    return cannotWrite(path, error);
  }
}
