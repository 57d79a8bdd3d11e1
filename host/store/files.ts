import { chmod, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import writeFileAtomic from 'write-file-atomic';
import { fail, messageOf } from '../../shared/failure.ts';

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | null)?.code;

/** A file's text without its byte-order mark, or undefined if there is no such file. */
export async function readText(path: string, fatal = false): Promise<string | undefined> {
  try {
    return new TextDecoder('utf-8', { fatal }).decode(await readFile(path));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    if (errorCode(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      fail('bad_settings', `${path} is not UTF-8 text.`, 'Save it as UTF-8, which a spreadsheet calls "CSV UTF-8".');
    return fail('bad_settings', `${path} cannot be read (${messageOf(error)}).`, 'Check the path and its permissions.');
  }
}

/** For a file that people write, where another encoding is refused. A log may end in half a letter, and still be read. */
export const readUserText = (path: string): Promise<string | undefined> => readText(path, true);

/** What a folder holds; nothing if there is no such folder. */
export const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error) => (errorCode(error) === 'ENOENT' ? [] : Promise.reject(error)));

/** For `rm`. On Windows a file stays locked for a moment after its process has ended. */
export const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

export const cannotWrite = (path: string, error: unknown): never =>
  fail('save_failed', `${path} could not be written (${messageOf(error)}).`, 'Name a file in a writable folder.');

export const TO_ESCAPE = 'In JSON, write each \\ of a path as \\\\ or as /.';

const TO_MEND: Record<string, string> = {
  InvalidEscapeCharacter: TO_ESCAPE,
  InvalidUnicode: TO_ESCAPE,
  InvalidSymbol: 'Mend it: names and texts take straight double quotes, and spaces must be plain ones.',
};

/** Parses JSON as people write it, with comments and trailing commas. An empty text gives undefined. */
export function parseJson(text: string, source: string): unknown {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return value;
  const lines = text.slice(0, first.offset).split('\n');
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const fault = printParseErrorCode(first.error);
  return fail(
    'bad_settings',
    `${source} is not valid ${text.includes('\0') ? 'UTF-8' : 'JSON'}: ${fault} at ${place}.`,
    TO_MEND[fault] ?? 'Mend it and try again.',
  );
}

/** Writes a file that only the user can read, all at once or not at all. */
export async function writePrivate(path: string, data: string | Uint8Array, mode = 0o600): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFileAtomic(path, Buffer.from(data), { mode });
}

/** Takes from all that is in a folder whatever others may do with it. A copy keeps the modes of its source. */
export async function makePrivate(folder: string): Promise<void> {
  const paths = (await readdir(folder, { recursive: true })).map((name) => join(folder, name));
  await Promise.all(paths.map(async (path) => chmod(path, (await stat(path)).mode & 0o700)));
}
