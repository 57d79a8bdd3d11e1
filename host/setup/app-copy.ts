import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fail } from '../../shared/failure.ts';
import { makePrivate, REMOVAL } from '../store/files.ts';
import { removeEmptyFolders } from './changing.ts';
import type { Layout } from './layout.ts';
import { copyDependencies } from './packages.ts';

const COPY = { recursive: true, dereference: true };
const ABANDONED_MS = 10 * 60_000;

/** Tells builds apart even when their version is the same. Undefined if there is no such folder. */
export async function fingerprint(folder: string): Promise<string | undefined> {
  if (!existsSync(folder)) return undefined;
  const hash = createHash('sha256');
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const path = join(folder, name);
    if ((await stat(path)).isFile()) hash.update(`${name}\0`).update(await readFile(path));
  }
  return hash.digest('hex');
}

/** A folder cannot be renamed over another, so the old one steps aside first, and comes back if that fails. */
async function swapIn(staged: string, target: string): Promise<void> {
  const aside = `${staged}.old`;
  if (existsSync(target)) await rename(target, aside);
  try {
    await rename(staged, target);
  } catch (error) {
    if (existsSync(aside)) await rename(aside, target);
    throw error;
  }
}

/** What a killed setup left. A recent folder may belong to one that is still running. */
async function removeAbandoned(staging: string): Promise<void> {
  for (const name of await readdir(staging)) {
    const path = join(staging, name);
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path, REMOVAL);
  }
}

/**
 * Installs the build in `dist`. It is copied in full beside its place and then renamed into it, so a failure leaves
 * the earlier copy whole. Returns whether it replaced a different build.
 */
export async function copyApp(dist: string, { app, extension, staging }: Layout): Promise<boolean> {
  const missing = ['cli.js', 'native-host.js', 'extension/manifest.json'].find((file) => !existsSync(join(dist, file)));
  if (missing) {
    const next = 'Install Tabsight again or, in a checkout, run `npm run build`.';
    fail('setup_failed', `The build in ${dist} has no ${missing}.`, next);
  }
  const source = await realpath(dirname(dist));
  const before = await fingerprint(join(app, 'dist'));
  await mkdir(staging, { recursive: true, mode: 0o700 });
  await removeAbandoned(staging).catch(() => {});
  const stage = await mkdtemp(join(staging, 'copy-'));
  try {
    await cp(join(dist, 'extension'), join(stage, 'extension'), COPY);
    await makePrivate(stage);
    if (!existsSync(app) || source !== (await realpath(app))) {
      await cp(dist, join(stage, 'app', 'dist'), COPY);
      await cp(join(source, 'package.json'), join(stage, 'app', 'package.json'), COPY);
      await copyDependencies(source, join(stage, 'app'));
      await makePrivate(stage);
      await swapIn(join(stage, 'app'), app);
    }
    // A browser may be running from this folder, so it is left alone unless it has to change.
    if ((await fingerprint(extension)) !== (await fingerprint(join(stage, 'extension')))) {
      await swapIn(join(stage, 'extension'), extension);
    }
  } finally {
    await rm(stage, REMOVAL);
    await removeEmptyFolders([staging]);
  }
  return before !== undefined && before !== (await fingerprint(join(app, 'dist')));
}
