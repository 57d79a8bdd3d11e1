import { existsSync } from 'node:fs';
import { cp, readFile, realpath } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fail } from '../../shared/failure.ts';

interface PackageFile {
  version: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

export const readPackage = async (folder: string): Promise<PackageFile> =>
  JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));

/** Looks where Node would. `require.resolve` will not do, since a package need not export its package.json. */
async function locate(name: string, from: string): Promise<string | undefined> {
  const folders = createRequire(join(from, 'package.json')).resolve.paths(`${name}/`) ?? [];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(join(path, 'package.json')));
  return found && realpath(found);
}

/**
 * Gives the copy `to` of the package `from` real copies of all it needs, however the package manager laid them out.
 * `above` holds the packages that `to` already finds in the folders above it.
 */
export async function copyDependencies(from: string, to: string, above = new Map<string, string>()): Promise<void> {
  const { dependencies = {}, optionalDependencies = {} } = await readPackage(from);
  const wanted = new Map<string, string>();
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const source = await locate(name, from);
    if (!source && !(name in optionalDependencies)) {
      fail('setup_failed', `The package ${name}, which ${from} needs, is missing.`, 'Install Tabsight again.');
    }
    if (source && above.get(name) !== source) wanted.set(name, source);
  }
  for (const [name, source] of wanted) {
    const target = join(to, 'node_modules', name);
    const filter = (path: string): boolean => path !== join(source, 'node_modules');
    await cp(source, target, { recursive: true, dereference: true, filter });
    await copyDependencies(source, target, new Map([...above, ...wanted]));
  }
}
