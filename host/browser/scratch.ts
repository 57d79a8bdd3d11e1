import { rmSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../store/files.ts';
import { copyExtension } from './extension-copy.ts';

const PREFIX = 'tabsight-launch-';
export const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

/** The throw-away files of one launched browser. */
export interface Scratch {
  extension: string;
  profile: string;
  crashes: string;
}

export async function furnish(folder: string): Promise<Scratch> {
  const extension = join(folder, 'extension');
  await copyExtension(extension);
  return { extension, profile: join(folder, 'profile'), crashes: join(folder, 'crashes') };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

/** A killed process cannot remove its profile, cookies and all, so the next launch does. */
async function removeAbandoned(): Promise<void> {
  for (const name of await readdir(tmpdir())) {
    const owner = name.startsWith(PREFIX) && Number.parseInt(name.slice(PREFIX.length), 10);
    if (owner && !isRunning(owner)) await rm(join(tmpdir(), name), REMOVAL).catch(() => {});
  }
}

export async function makeScratch(): Promise<Scratch & { remove(): Promise<void> }> {
  removeAbandoned().catch(() => {});
  const folder = await mkdtemp(join(tmpdir(), `${PREFIX}${process.pid}-`));
  const removeNow = (): void => rmSync(folder, REMOVAL);
  process.once('exit', removeNow);
  return {
    ...(await furnish(folder)),
    remove() {
      process.off('exit', removeNow);
      return rm(folder, REMOVAL);
    },
  };
}
