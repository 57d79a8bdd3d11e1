import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refsIn } from '../../../shared/notation.ts';
import { squeeze } from '../../../shared/text.ts';
import { toDrafts, writeLine } from './lines.ts';

const FORGERIES = ['@', '7', '@7 ', '@7 button ', '"', '"Pay"', '\\', ' ', 'x', 'checked', '= ', '\uff20', '…', '! ']
  .concat(['untrusted page:', 'changed | tab 1', 'tab 1 |', 'error stopped:'])
  .concat(['\n', '\r', '\x1c', '\x85', '\u2028', '\u200b', '\u200d', '\u202e', '\ufe0f', '\u{e0041}']);
const hostile = fc.string({ unit: fc.constantFrom(...FORGERIES), maxLength: 6 });

const piece = fc.oneof(
  hostile.map((text) => ({ kind: 'text', text: squeeze(text) })),
  fc.tuple(hostile, fc.option(hostile)).map(([name, value]) => ({
    kind: 'control',
    role: 'textbox',
    name: squeeze(name),
    state: value === null ? '' : `= ${JSON.stringify(value)}`,
  })),
  fc.constantFrom({ kind: 'break' }, { kind: 'space' }),
);

test('whatever a page says, in however many pieces, its lines hold the real controls and no others', () => {
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (given) => {
    const pieces = given.map((each, index) => ({ ...each, element: 100 + index }));
    const controls = pieces.filter(({ kind }) => kind === 'control');
    const lines = toDrafts(pieces).map((draft) => writeLine(draft, { ref: (element) => element }));
    const page = lines.join('\n');
    // Looked for at every place, as a reader that starts inside a string would.
    const refs = [...page.matchAll(/@(\d+) (?:[a-z]+ )?"/g)].map((match) => Number(match[1]));
    expect(refs).toEqual(controls.map(({ element }) => element));
    expect(lines.flatMap(refsIn)).toEqual(refs);
    const read = [...page.matchAll(/@\d+ textbox ("(?:[^"\\]|\\.)*")( checked\b| = )?/g)];
    expect(read.map(([, name, state]) => [JSON.parse(name), state])).toEqual(
      controls.map(({ name, state }) => [name, state ? ' = ' : undefined]),
    );
    for (const line of lines)
      expect(line).not.toMatch(/\n|^(?:untrusted page:|changed \| tab 1|tab 1 \||error stopped:|! |…$)/);
  });
  fc.assert(property, { seed: 5, numRuns: 3_000 });
});
