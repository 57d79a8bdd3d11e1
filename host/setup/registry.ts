import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Arguments for reg.exe. No shell sees them, so nothing is quoted. */
export const REG_ARGUMENTS = {
  set: (key: string, value: string): string[] => ['add', key, '/ve', '/t', 'REG_SZ', '/d', value, '/f'],
  remove: (key: string): string[] => ['delete', key, '/f'],
  save: (key: string, file: string): string[] => ['export', key, file, '/y'],
};

/** The default value in a file that `reg export` wrote. */
export const exportedValue = (file: Buffer): string | undefined =>
  /^@="(.*)"\r?$/m.exec(file.toString('utf16le'))?.[1]?.replace(/\\(.)/g, '$1');

async function reg(args: string[]): Promise<void> {
  const program = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe');
  await promisify(execFile)(program, args, { windowsHide: true });
}

export const setKey = (key: string, value: string): Promise<void> => reg(REG_ARGUMENTS.set(key, value));

export const removeKey = (key: string): Promise<void> => reg(REG_ARGUMENTS.remove(key));

/** `reg query` prints in the console's code page and language, which garbles paths; an export is always UTF-16. */
export async function readKey(key: string): Promise<string | undefined> {
  const folder = await mkdtemp(join(tmpdir(), 'tabsight-'));
  const file = join(folder, 'key.reg');
  return reg(REG_ARGUMENTS.save(key, file))
    .then(
      async () => exportedValue(await readFile(file)),
      () => undefined,
    )
    .finally(() => rm(folder, { recursive: true }));
}
