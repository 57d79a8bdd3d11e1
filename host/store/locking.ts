import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';

const RETRY_MS = 100;

/** Runs `work` while no other process changes the file, which need not exist yet. It waits `patienceMs` for its turn. */
export async function withLock<T>(path: string, work: () => Promise<T>, patienceMs = 15_000): Promise<T> {
  // Loading it listens for every signal and patches `process`, which importing the library must not do.
  const { lock } = await import('proper-lockfile');
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const unlock = await lock(path, {
    realpath: false,
    // A lock that a killed process left is taken over after this, so the tries outlast it.
    stale: Math.min(patienceMs / 3, 10_000),
    retries: { retries: patienceMs / RETRY_MS, minTimeout: 10, maxTimeout: RETRY_MS, randomize: true },
    onCompromised() {},
  });
  try {
    return await work();
  } finally {
    await unlock().catch(() => {});
  }
}
