import { isUtf8 } from 'node:buffer';
import { constants, existsSync, lstatSync } from 'node:fs';
import { access, copyFile, readFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { fail } from '../../../shared/failure.ts';
import { attempt, makeFolderFor } from '../changing.ts';

export interface FileChange {
  backup?: string;
  folders: string[];
}

/** The exact text, byte-order mark included, or undefined if there is no such file. */
export async function readConfig(file: string): Promise<string | undefined> {
  if (!existsSync(file)) return undefined;
  const bytes = await attempt(`read ${file}`, () => readFile(file), 'Check the path and its permissions.');
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  return fail('setup_failed', `${file} is not UTF-8 text.`, 'Save it as UTF-8 and try again; it has not been changed.');
}

/** An atomic write would replace a read-only file or a broken link without a word. */
export async function checkWritable(file: string, next: string): Promise<void> {
  await attempt(
    `write ${file}`,
    async () => lstatSync(file, { throwIfNoEntry: false }) && access(file, constants.W_OK),
    next,
  );
}

/** Never overwrites an earlier backup, and makes no second one of the same text. */
async function backUp(file: string): Promise<string> {
  for (let count = 1; ; count++) {
    const backup = `${file}.tabsight-backup${count > 1 ? `-${count}` : ''}`;
    if (!existsSync(backup)) await copyFile(file, backup, constants.COPYFILE_EXCL);
    else if (!(await readFile(backup)).equals(await readFile(file))) continue;
    return backup;
  }
}

/** Writes through a link, keeping the file's mode and owner. A new file is private: such files come to hold keys. */
export function writeConfig(file: string, text: string, { keepBackup = true } = {}): Promise<FileChange> {
  return attempt(`write ${file}`, async () => {
    const existed = existsSync(file);
    const backup = existed && keepBackup ? await backUp(file) : undefined;
    const folders = await makeFolderFor(file);
    await writeFileAtomic(file, text, existed ? {} : { mode: 0o600 });
    return { backup, folders };
  });
}
