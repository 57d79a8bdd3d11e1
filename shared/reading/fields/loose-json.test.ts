import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectsIn } from './loose-json.ts';

const plain = ({ text, children, isList }) =>
  text ?? (isList ? children.map(plain) : Object.fromEntries(children.map((child) => [child.key, plain(child)])));
const read = (source) => objectsIn(source).map(plain);

test.each([
  ['stray commas', '{"a":"1",,"b":["2",],}', [{ a: '1', b: ['2'] }]],
  ['a missing comma', '{"a":"1"\n"b":2 "c":true}', [{ a: '1', b: '2', c: 'true' }]],
  [
    'raw quotes and line breaks',
    '{"a":"A 27" screen,\n"thin", too","b":1}',
    [{ a: 'A 27" screen,\n"thin", too', b: '1' }],
  ],
  ['comments and CDATA', '//<![CDATA[\n{/* x */"a":"http://b", // y\n"c":1};\n//]]>', [{ a: 'http://b', c: '1' }]],
  ['an empty value', '{"a": ,"b":1}', [{ b: '1' }]],
  ['two objects', '{"a":1}{"b":2}', [{ a: '1' }, { b: '2' }]],
  ['a cut-off end', '{"a":{"b":1', [{ a: { b: '1' } }]],
  ['script', "track({sku: 'A\\x2d1', at: Date.now(), price: 5})", [{ sku: 'A-1', price: '5' }]],
  ['JSON in a string', 'state = JSON.parse("{\\"a\\":1}")', [{ a: '1' }]],
])('reads %s', (_, source, expected) => {
  expect(read(source)).toEqual(expected);
});

test('reads any text in valid JSON exactly', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a "\\\n,:{}[]/é\'') });
  fc.assert(
    fc.property(fc.record({ a: text, b: fc.array(fc.record({ c: text })), d: fc.array(text) }), (data) => {
      expect(read(`var data = ${JSON.stringify(data)};`)).toEqual([data]);
    }),
    { seed: 6 },
  );
});

test('endless nesting does not hide what follows', () => {
  const found = read(`${'{"a":['.repeat(5_000)}; last = {"b":1}`);
  expect(JSON.stringify(found.at(-1))).toContain('{"b":"1"}');
});
