/** One viewer serves a folder of runs. It leaves a record, by which a second start finds it. */

import { rmSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { z } from 'zod';
import { cannotListen } from '../bridge/ports.ts';
import { runsFolder } from '../runs/store.ts';
import { writePrivate } from '../store/files.ts';
import { withLock } from '../store/locking.ts';
import { isRunning } from '../store/processes.ts';
import type { Settings } from '../store/setting-table.ts';
import { addressOf, startViewer, type Viewer } from './server.ts';

const RECORD_VERSION = 1;
const HELLO_MS = 3_000;

const record = z.object({
  version: z.literal(RECORD_VERSION),
  pid: z.int().positive(),
  port: z.int().min(1).max(65_535),
  token: z.string().regex(/^[0-9a-f]+$/),
  runs: z.string(),
});

const recordsFolder = ({ home }: Settings): string => join(home, 'viewers');

const answers = (viewer: Viewer): Promise<boolean> =>
  new Promise((resolve) => {
    const options = { agent: false, signal: AbortSignal.timeout(HELLO_MS) };
    get(`${addressOf(viewer)}hello`, options, (reply) => resolve(reply.resume().statusCode === 200)).on('error', () =>
      resolve(false),
    );
  });

async function findRunning(settings: Settings, port?: number): Promise<Viewer | undefined> {
  for (const name of (await readdir(recordsFolder(settings))).filter((each) => each.endsWith('.json'))) {
    const path = join(recordsFolder(settings), name);
    const found = await readFile(path, 'utf8')
      .then((text) => record.parse(JSON.parse(text)))
      .catch(() => undefined);
    if (!found) continue;
    if (!isRunning(found.pid)) await rm(path, { force: true });
    else if (found.runs === runsFolder(settings) && (!port || port === found.port) && (await answers(found)))
      return found;
  }
  return undefined;
}

/** With no port `chosen`, it takes the `usual` one, or any if that is taken. */
export const launchViewer = (
  settings: Settings,
  { chosen, usual }: { chosen?: number; usual: number },
): Promise<Viewer & { started: boolean }> =>
  withLock(join(recordsFolder(settings), 'starting'), async () => {
    const running = await findRunning(settings, chosen);
    if (running) return { ...running, started: false };
    const viewer = await startViewer(settings, chosen ?? usual).catch((error) =>
      chosen === undefined ? startViewer(settings, 0) : cannotListen(chosen, error),
    );
    const path = join(recordsFolder(settings), `${viewer.port}.json`);
    const kept = { version: RECORD_VERSION, pid: process.pid, ...viewer, runs: runsFolder(settings) };
    // With a full disk the runs can still be looked at. Only a second start is the worse for it.
    await writePrivate(path, JSON.stringify(kept)).catch(() => {});
    process.on('exit', () => rmSync(path, { force: true }));
    return { ...viewer, started: true };
  });
