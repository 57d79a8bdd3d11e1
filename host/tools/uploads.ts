import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { fail } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Upload } from '../../shared/protocol/methods.ts';
import type { Step } from '../../shared/tools/step.ts';
import { allowedPath } from '../store/allowed-paths.ts';
import type { Settings } from '../store/setting-table.ts';

/** The files of each step, read before any step runs. Their bytes go to the extension, which has no file access. */
export async function readUploads(steps: Step[], settings: Settings): Promise<Upload[][]> {
  let bytes = 0;
  const read = async (given: string): Promise<Upload> => {
    const path = await allowedPath(given, settings);
    const facts = await stat(path).catch(() => undefined);
    if (!facts?.isFile())
      fail('no_file', `There is no file ${path}.`, 'Check the path; give several files one to a line.');
    bytes += facts.size;
    if (bytes > LIMITS.uploadBytes)
      fail('too_large', `An upload has at most ${LIMITS.uploadBytes} bytes.`, 'Ask the user to attach it.');
    const { default: mime } = await import('mime');
    return { name: basename(path), type: mime.getType(path) ?? '', data: await readFile(path, 'base64') };
  };
  const pathsOf = ({ action, value = '' }: Step): string[] =>
    action === 'upload' ? value.trim().split(/\s*\n\s*/) : [];
  return Promise.all(steps.map((step) => Promise.all(pathsOf(step).map(read))));
}
