import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { fail, messageOf, TabsightError } from '../../shared/failure.ts';

/** Writes the whole file, or none of it. */
export async function saveStream(path: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString('hex')}.part`;
  try {
    await pipeline(bytes, createWriteStream(draft, { mode: 0o600 }));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (error instanceof TabsightError) throw error;
    fail('save_failed', `${path} could not be written (${messageOf(error)}).`, 'Check the path and the free space.');
  }
}
