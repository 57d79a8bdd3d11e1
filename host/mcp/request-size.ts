import { Transform } from 'node:stream';
import { LIMITS } from '../../shared/limits.ts';

const NEWLINE = 10;
const END_BYTES = 200;
const ID = String.raw`"id"\s*:\s*(\d{1,15}|"[\w.:-]*")`;
const SCALAR = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
/** A request's id stands before its parameters or after them, among members that are plain strings. */
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${SCALAR}\s*,\s*)*${ID}`);
const TRAILING_ID = new RegExp(String.raw`${ID}(?:\s*,\s*${SCALAR})*\s*\}\s*$`);

/** Passes on whole lines, and refuses one past the limit by its id. The SDK would end the server for it. */
export function limitRequests(refuse: (id: string | number) => void): Transform {
  let parts: Buffer[] = [];
  let bytes = 0;
  let head: string | undefined;

  function take(part: Buffer): void {
    parts.push(part);
    bytes += part.length;
    if (bytes <= LIMITS.requestBytes) return;
    const held = Buffer.concat(parts);
    head ??= held.toString('utf8', 0, END_BYTES);
    parts = [held.subarray(-END_BYTES)];
  }

  function endLine(output: Transform): void {
    const line = Buffer.concat(parts);
    const id = head && (LEADING_ID.exec(head) ?? TRAILING_ID.exec(line.toString()))?.[1];
    if (head === undefined) output.push(line);
    else if (id) refuse(id.startsWith('"') ? id.slice(1, -1) : Number(id));
    [parts, bytes, head] = [[], 0, undefined];
  }

  return new Transform({
    // Lines that wait to be read must not be joined into one read.
    readableObjectMode: true,
    transform(read: Buffer, _encoding, done) {
      for (let start = 0, end = 0; start < read.length; start = end) {
        end = read.indexOf(NEWLINE, start) + 1 || read.length;
        take(read.subarray(start, end));
        if (read[end - 1] === NEWLINE) endLine(this);
      }
      done();
    },
  });
}
