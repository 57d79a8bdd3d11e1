import { rmSync } from 'node:fs';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../store/files.ts';
import { distFolder } from '../store/places.ts';

const PREFIX = 'tabsight-launch-';
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

/** The throw-away files of one launched browser. */
export interface Scratch {
  extension: string;
  profile: string;
  crashes: string;
  remove(): Promise<void>;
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

/** Without `nativeMessaging` a launched browser can never pose as the user's. */
async function copyExtension(to: string): Promise<void> {
  await cp(join(distFolder(), 'extension'), to, { recursive: true });
  const file = join(to, 'manifest.json');
  const manifest: { permissions: string[] } = JSON.parse(await readFile(file, 'utf8'));
  const permissions = manifest.permissions.filter((permission) => permission !== 'nativeMessaging');
  await writeFile(file, JSON.stringify({ ...manifest, permissions }));
}

export async function makeScratch(): Promise<Scratch> {
  removeAbandoned().catch(() => {});
  const folder = await mkdtemp(join(tmpdir(), `${PREFIX}${process.pid}-`));
  const removeNow = (): void => rmSync(folder, REMOVAL);
  process.once('exit', removeNow);
  const extension = join(folder, 'extension');
  await copyExtension(extension);
  return {
    extension,
    profile: join(folder, 'profile'),
    crashes: join(folder, 'crashes'),
    remove() {
      process.off('exit', removeNow);
      return rm(folder, REMOVAL);
    },
  };
}
