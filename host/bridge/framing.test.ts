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

test('any message comes back whole from its chunks, wherever their edges fall, and so does the next', () => {
  const unit = fc.string({
    unit: fc.constantFrom('a', '"', '\\', '\n', '\0', 'é', '語', '😀', '\u2028'),
    minLength: 1,
  });
  const message = fc
    .tuple(fc.nat(7), unit, fc.oneof(fc.nat(50), fc.integer({ min: 300_000, max: 800_000 })))
    .map(([shift, text, length]) => ({ text: 'a'.repeat(shift) + text.repeat(length / text.length) }));
  const property = fc.property(fc.array(message, { minLength: 1, maxLength: 3 }), (sent) => {
    const received = [];
    const read = decodeFrames(joinChunks((value) => received.push(value)));
    for (const chunk of sent.flatMap(toChunks)) {
      const frame = encodeFrame(chunk);
      expect(frame.length - 4).toBeLessThanOrEqual(LIMITS.nativeFrameBytes);
      expect(chunk.data?.isWellFormed()).not.toBe(false);
      read(frame);
    }
    expect(received.map(({ text }, index) => text === sent[index].text)).toEqual(sent.map(() => true));
  });
  fc.assert(property, { seed: 2, numRuns: 15 });
}, 60_000);

test('a length that Chrome would never send is refused before its bytes are gathered', () => {
  expect(() => decodeFrames(() => {})(Buffer.from('hello'))).toThrow(/claims over/);
});
