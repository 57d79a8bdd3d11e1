import { createReadStream } from 'node:fs';
import { fail } from '../../shared/failure.ts';

/** An entry holds a file's bytes, or texts one after another. */
export type ZipEntry = { name: string } & ({ path: string } | { texts: Iterable<string> | AsyncIterable<string> });

const PACKED = /\.(?:jpe?g|png|webp|webm|zip|gz)$/i;
/** What a zip without the 64-bit extension can hold. */
const MOST = { entries: 0xffff, bytes: 0xffffffff };

const tooLarge = (): never =>
  fail('too_large', 'The run is too large for a zip: over 4 GB, or 65,535 files.', 'Copy its folder instead.');

/** A zip's bytes, made no faster than they are taken. */
export async function* zipped(entries: Iterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const { Zip, ZipDeflate, ZipPassThrough } = await import('fflate');
  const made: Uint8Array[] = [];
  let [bytes, count] = [0, 0];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    bytes += chunk.length;
    made.push(chunk);
  });
  for (const entry of entries) {
    if (++count > MOST.entries) tooLarge();
    const file = PACKED.test(entry.name) ? new ZipPassThrough(entry.name) : new ZipDeflate(entry.name, { level: 1 });
    zip.add(file);
    for await (const piece of 'path' in entry ? createReadStream(entry.path) : entry.texts) {
      file.push(typeof piece === 'string' ? Buffer.from(piece) : piece);
      if (bytes > MOST.bytes) tooLarge();
      yield* made.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* made;
}
