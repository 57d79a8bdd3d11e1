import { readlinkSync, rmdirSync, rmSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { REMOVAL } from '../store/files.ts';
import { SCRATCH_PREFIX } from '../store/places.ts';
import { isRunning } from '../store/processes.ts';
import { copyExtension } from './extension-copy.ts';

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

/** Chrome has a socket in a temporary folder of its own, which stays behind if it is killed. */
function removeSocketFolder(folder: string): void {
  try {
    const socket = readlinkSync(join(folder, 'profile', 'SingletonSocket'));
    for (const name of ['SingletonSocket', 'SingletonCookie']) rmSync(join(dirname(socket), name));
    rmdirSync(dirname(socket));
  } catch {
    // The browser has tidied up, or never started.
  }
}

/** A killed process cannot remove its profile, cookies and all, so the next launch does. */
async function removeAbandoned(): Promise<void> {
  for (const name of await readdir(tmpdir())) {
    const owner = name.startsWith(SCRATCH_PREFIX) && Number.parseInt(name.slice(SCRATCH_PREFIX.length), 10);
    if (owner && !isRunning(owner)) await rm(join(tmpdir(), name), REMOVAL).catch(() => {});
  }
}

const inUse = new Set<string>();

function removeAllNow(): void {
  for (const folder of inUse) {
    removeSocketFolder(folder);
    rmSync(folder, REMOVAL);
  }
}

/** A private folder that ends with this process at the latest. */
export async function makeScratchFolder(): Promise<{ folder: string; remove(): Promise<void> }> {
  removeAbandoned().catch(() => {});
  const folder = await mkdtemp(join(tmpdir(), `${SCRATCH_PREFIX}${process.pid}-`));
  if (!inUse.size) process.once('exit', removeAllNow);
  inUse.add(folder);
  return {
    folder,
    remove() {
      inUse.delete(folder);
      if (!inUse.size) process.off('exit', removeAllNow);
      return rm(folder, REMOVAL);
    },
  };
}

export async function makeScratch(): Promise<Scratch & { remove(): Promise<void> }> {
  const { folder, remove } = await makeScratchFolder();
  return { ...(await furnish(folder)), remove };
}
