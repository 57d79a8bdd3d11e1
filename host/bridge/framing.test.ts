import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { joinChunks, toChunks } from '../../shared/protocol/chunks.ts';
import { decodeFrames, encodeFrame } from './framing.ts';

test('frames come out whole however the reads are split or merged', () => {
  const values = fc.array(fc.record({ text: fc.string({ unit: 'binary' }) }, { noNullPrototype: true }));
  const property = fc.property(values, fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 }), (sent, sizes) => {
    const received = [];
    const read = decodeFrames((value) => received.push(value));
    const stream = Buffer.concat(sent.map(encodeFrame));
    for (let start = 0, turn = 0; start < stream.length; start += sizes[turn++ % sizes.length]) {
      read(stream.subarray(start, start + sizes[turn % sizes.length]));
    }
    expect(received).toEqual(sent);
  });
  fc.assert(property, { seed: 1 });
});

test.each(['a', '語', '😀', 'x😀', '"\\', '\u0001'])(
  'a long message of %j goes in frames that Chrome takes',
  (unit) => {
    const message = { text: unit.repeat(1_100_000) };
    const chunks = toChunks(message);
    expect(chunks.length).toBeGreaterThan(1);
    const received = [];
    const read = decodeFrames(joinChunks((value) => received.push(value)));
    for (const chunk of chunks) {
      expect(encodeFrame(chunk).length - 4).toBeLessThanOrEqual(LIMITS.nativeFrameBytes);
      expect(chunk.data.isWellFormed()).toBe(true);
      read(encodeFrame(chunk));
    }
    expect(received.map(({ text }) => text === message.text)).toEqual([true]);
  },
);

test('a message past the limit is refused', () => {
  expect(() => toChunks({ text: 'a'.repeat(LIMITS.messageChars) })).toThrow(/over/);
});
