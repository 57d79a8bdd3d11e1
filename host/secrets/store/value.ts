import { type FailureCode, fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';

/** A character takes at most three bytes for each of its UTF-16 units, so what is cut here is too long anyway. */
const MOST_BYTES = LIMITS.secretChars * 4;

/** A stream's text. It stops early at one that is too long, which may never end. */
export async function readValue(stream: AsyncIterable<Buffer>): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MOST_BYTES) break;
  }
  return bytes.toString();
}

/** The one line that `text` holds. Spaces stay, as they may be part of a password. No error repeats the text. */
export function checkedValue(text: string, what: string, code: FailureCode): string {
  const lines = text.replace(/^\uFEFF/, '').split(/[\r\n]/);
  const value = lines.filter((line) => line.trim()).join('\n');
  if (value.length > LIMITS.secretChars || Buffer.byteLength(text) > MOST_BYTES) {
    fail('too_large', `${what} is longer than ${LIMITS.secretChars} characters.`, 'Give the value alone.');
  }
  if (!value) fail(code, `${what} is empty.`, 'Give it a value.');
  if (/[\0\uFFFD]/.test(value)) fail(code, `${what} is not UTF-8 text.`, 'Give it as UTF-8.');
  if (value.includes('\n')) fail(code, `${what} has several lines.`, 'Give the value alone, on one line.');
  return value;
}
