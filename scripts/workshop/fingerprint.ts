import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const filesIn = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter((name) => !name.startsWith('.') && !/\.test\.tsx?$/.test(name))
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** A hash of the names and contents of the sources under `paths`. Unlike times, it notices deletions and checkouts. */
export function fingerprint(paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}
