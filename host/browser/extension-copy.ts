import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { distFolder } from '../store/places.ts';

const built = (): string => join(distFolder(), 'extension');

/** Without `nativeMessaging` a launched or attached browser can never pose as the user's. */
export async function copyExtension(to: string): Promise<void> {
  await cp(built(), to, { recursive: true });
  const file = join(to, 'manifest.json');
  const manifest: { permissions: string[] } = JSON.parse(await readFile(file, 'utf8'));
  const permissions = manifest.permissions.filter((permission) => permission !== 'nativeMessaging');
  await writeFile(file, JSON.stringify({ ...manifest, permissions }));
}

/** An attached browser reads its copy for as long as it runs, so each build has a folder that stays and never changes. */
export async function lastingCopy(home: string): Promise<string> {
  const hash = createHash('sha256');
  for (const name of (await readdir(built())).filter((each) => /\.(js|json|html)$/.test(each)).sort())
    hash.update(await readFile(join(built(), name)));
  const folder = join(home, 'attached', hash.digest('hex').slice(0, 12));
  if (existsSync(folder)) return folder;
  await mkdir(dirname(folder), { recursive: true, mode: 0o700 });
  const staged = await mkdtemp(`${folder}-`);
  try {
    await copyExtension(staged);
    await rename(staged, folder);
  } catch (error) {
    await rm(staged, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
