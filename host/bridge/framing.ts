import { endianness } from 'node:os';
import { fail } from '../../shared/failure.ts';

/** Chrome's native messaging frames: a 32-bit length in the machine's byte order, then that much UTF-8 JSON. */
const HEADER_BYTES = 4;
/** The most that Chrome sends. A longer length means that the stream is not frames at all. */
const LONGEST_FRAME = 64 * 2 ** 20;
const ORDER = endianness();

export function encodeFrame(value: unknown): Buffer {
  const body = Buffer.from(JSON.stringify(value));
  const header = Buffer.alloc(HEADER_BYTES);
  header[`writeUInt32${ORDER}`](body.length);
  return Buffer.concat([header, body]);
}

/** Takes reads as they come, split or merged, and delivers each whole frame's value. */
export function decodeFrames(deliver: (value: unknown) => void): (read: Buffer) => void {
  let reads: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  return (read) => {
    reads.push(read);
    held += read.length;
    if (held < needed) return;
    let rest = Buffer.concat(reads);
    for (;;) {
      needed = HEADER_BYTES + (rest.length < HEADER_BYTES ? 0 : rest[`readUInt32${ORDER}`]());
      if (needed > HEADER_BYTES + LONGEST_FRAME)
        fail('too_large', `A frame claims over ${LONGEST_FRAME} bytes.`, 'Only Chrome should start the native host.');
      if (rest.length < needed) break;
      deliver(JSON.parse(rest.toString('utf8', HEADER_BYTES, needed)));
      rest = rest.subarray(needed);
    }
    reads = [rest];
    held = rest.length;
  };
}
