import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markOf, takeMarks } from './marks.ts';
import { BEGINNING, partOf } from './parts.ts';

const PIECES = ['word ', '😀', '潮汐。', '\n\n', '&amp;', '<p>', '</p>', '<a title="a > b c">', 'mark'];

test('parts hold all the content and every control once, and split no tag, entity or character', () => {
  const sizes = fc.record({ maxChars: fc.integer({ min: 1, max: 80 }), maxTokens: fc.integer({ min: 1, max: 200 }) });
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { size: 'medium' }), sizes, (pieces, size) => {
      const written = pieces.map((piece, index) => (piece === 'mark' ? markOf(index + 1) : piece)).join('');
      const whole = { ...takeMarks(written), isHtml: true };
      const controls = Object.fromEntries(
        whole.marks.map(({ ref }) => [`@${ref}`, { role: 'link', name: '', tag: 'a' }]),
      );
      const parts = [partOf(whole, { ...size, controls, start: BEGINNING })];
      while (parts.at(-1).next) parts.push(partOf(whole, { ...size, controls, start: parts.at(-1).next }));

      expect(parts.map((part) => part.content).join('')).toBe(whole.content);
      expect(parts.flatMap((part) => Object.keys(part.interactiveMap))).toEqual(Object.keys(controls));
      for (const { content } of parts) {
        expect(content.isWellFormed()).toBe(true);
        expect(content.replace(/&amp;|<\/?p>|<a title="a > b c">/g, '')).not.toMatch(/[&<>]/);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
