import { expect, test } from 'vitest';
import { rowsOf, toCsv } from './csv.ts';

const csv = (...pages: unknown[]) =>
  toCsv(pages.flatMap((page) => rowsOf(page)))
    .split('\r\n')
    .slice(0, -1);

test('texts that look like formulas stay text, in headers too, and numbers stay numbers', () => {
  expect(csv({ '=head': '=1+1', b: '+44 20', c: '@x', d: '-2+3', e: -2, f: 'a;=1' })).toEqual([
    "'=head,b,c,d,e,f",
    `'=1+1,'+44 20,'@x,'-2+3,-2,"a;=1"`,
  ]);
});

test('columns are those of all rows, and nested values are spread or joined', () => {
  expect(
    csv({ offer: { price: 3, sale: false }, tags: ['a', 'b'] }, { name: 'Say "hi",\nthen go', offer: { price: null } }),
  ).toEqual(['offer.price,offer.sale,tags,name', '3,false,"a; b",', ',,,"Say ""hi"",\nthen go"']);
});

test('a list gives a row a member, beside what holds for the whole page', () => {
  expect(csv([{ a: 1 }, { a: 2 }])).toEqual(['a', '1', '2']);
  expect(csv(['x'])).toEqual(['value', 'x']);
  expect(csv({ rows: [{ a: 1 }] })).toEqual(['a', '1']);
  expect(csv({ name: 'Hall', shows: [{ name: 'One' }, { name: 'Two' }] })).toEqual([
    'name,shows.name',
    'Hall,One',
    'Hall,Two',
  ]);
  expect(csv({ a: [{ x: 1 }], b: [{ y: 2 }] })).toEqual(['a,b', '"[{""x"":1}]","[{""y"":2}]"']);
});
