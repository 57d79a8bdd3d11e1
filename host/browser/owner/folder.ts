import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import type { LaunchedSetup } from '../../../shared/protocol/launched-link.ts';
import { parseJson, REMOVAL, readText, writePrivate } from '../../store/files.ts';
import { currentOwner } from './claim.ts';
import { pipesAreRead } from './pipes.ts';

/** An owned browser's folder holds its throw-away files, its pipes, its owners' records and the two files below. */
const PREFIX = 'tabsight-owned-';
/** A younger folder may belong to a browser that is still starting. */
const ABANDONED_MS = 120_000;

export const isOwnedFolder = (folder: string): boolean => isAbsolute(folder) && basename(folder).startsWith(PREFIX);

/** Once it has been removed, another user could make a folder of the same name. */
export async function isOurs(folder: string): Promise<boolean> {
  const found = await lstat(folder).catch(() => undefined);
  return Boolean(found?.isDirectory() && found.uid === (process.getuid?.() ?? found.uid));
}

export const browserLives = async (folder: string): Promise<boolean> =>
  (await isOurs(folder)) && (pipesAreRead(folder) || Boolean((await currentOwner(folder)).record));

export const removeFolder = (folder: string): Promise<void> => rm(folder, REMOVAL);

/** What is left when the machine goes down, or a browser is killed with all that watched over it. */
async function removeAbandoned(): Promise<void> {
  for (const folder of (await readdir(tmpdir())).map((name) => join(tmpdir(), name)).filter(isOwnedFolder)) {
    const old = (await isOurs(folder)) && Date.now() - (await lstat(folder)).mtimeMs > ABANDONED_MS;
    if (old && !(await browserLives(folder))) await removeFolder(folder);
  }
}

export function makeFolder(): Promise<string> {
  removeAbandoned().catch(() => {});
  return mkdtemp(join(tmpdir(), PREFIX));
}

async function read<Shape extends z.ZodRawShape>(
  path: string,
  shape: Shape,
): Promise<z.output<z.ZodObject<Shape>> | undefined> {
  const text = await readText(path);
  if (text === undefined) return undefined;
  const stored = parseJson(text, path);
  z.object({ version: z.literal(1) }).parse(stored);
  return z.object(shape).parse(stored);
}

export const writeSetup = (folder: string, setup: LaunchedSetup): Promise<void> =>
  writePrivate(join(folder, 'setup.json'), JSON.stringify({ version: 1, setup }));

export const readSetup = async (folder: string): Promise<LaunchedSetup | undefined> =>
  (await read(join(folder, 'setup.json'), { setup: z.custom<LaunchedSetup>() }))?.setup;

/** From now on the browser outlives the process that launched it. */
export const markKept = (folder: string, idleMs: number): Promise<void> =>
  writePrivate(join(folder, 'kept.json'), JSON.stringify({ version: 1, idleMs }));

/** How long the browser may be idle, or undefined if it was never saved. */
export const keptFor = async (folder: string): Promise<number | undefined> =>
  (await read(join(folder, 'kept.json'), { idleMs: z.number() }))?.idleMs;
