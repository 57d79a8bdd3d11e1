import { endianness } from 'node:os';

/** Chrome's native messaging frames: a 32-bit length in the machine's byte order, then that much UTF-8 JSON. */
const HEADER_BYTES = 4;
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
      if (rest.length < needed) break;
      deliver(JSON.parse(rest.toString('utf8', HEADER_BYTES, needed)));
      rest = rest.subarray(needed);
    }
    reads = [rest];
    held = rest.length;
  };
}
