import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';

/** A lock that a killed process left is taken over after `stale`, so the tries outlast that. */
const LOCKING = {
  realpath: false,
  stale: 5_000,
  retries: { retries: 150, minTimeout: 10, maxTimeout: 100, randomize: true },
  onCompromised: (): void => {},
};

/** Runs `work` while no other process changes the file, which need not exist yet. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const unlock = await lock(path, LOCKING);
  try {
    return await work();
  } finally {
    await unlock();
  }
}
