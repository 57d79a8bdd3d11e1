import { fail } from '../failure.ts';
import { LIMITS } from '../limits.ts';

interface Chunk {
  type: 'chunk';
  last: boolean;
  data: string;
}

/** A UTF-16 unit of JSON text takes at most three bytes inside another JSON string; the rest is for the envelope. */
const CHUNK_UNITS = Math.floor((LIMITS.nativeFrameBytes - 100) / 3);

const isHighSurrogate = (code: number): boolean => code >= 0xd800 && code <= 0xdbff;
const isChunk = (value: unknown): value is Chunk => (value as Chunk | null)?.type === 'chunk';

/** The message itself if it fits one native frame, else chunks that must be sent back to back. */
export function toChunks(message: object): object[] {
  const json = JSON.stringify(message);
  if (json.length <= CHUNK_UNITS) return [message];
  if (json.length > LIMITS.messageChars) {
    fail('too_large', `The message is over ${LIMITS.messageChars} characters.`, 'Ask for less at a time.');
  }
  const chunks: Chunk[] = [];
  for (let start = 0; start < json.length; ) {
    let end = start + CHUNK_UNITS;
    // Chrome passes strings as UTF-8, which cannot hold half a pair.
    if (isHighSurrogate(json.charCodeAt(end - 1))) end--;
    chunks.push({ type: 'chunk', last: end >= json.length, data: json.slice(start, end) });
    start = end;
  }
  return chunks;
}

/** Wraps a receiver so that it sees whole messages only. */
export function joinChunks(deliver: (message: unknown) => void): (value: unknown) => void {
  let parts: string[] = [];
  return (value) => {
    if (!isChunk(value)) return deliver(value);
    parts.push(value.data);
    if (!value.last) return;
    const json = parts.join('');
    parts = [];
    deliver(JSON.parse(json));
  };
}
