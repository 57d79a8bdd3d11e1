import { expect, test } from 'vitest';
import { z } from 'zod';
import { shapeOfSchema } from './schema.ts';
import { assemble, partsOf, pathOf } from './shape.ts';

const objectOf = (properties) => ({ type: 'object', properties });
const summary = (schema) =>
  partsOf(shapeOfSchema(schema)).map(
    (part) => `${pathOf(part)} ${part.kind === 'rows' ? 'rows' : `${part.kind} ${part.field.type}`}`,
  );

test('reads what zod emits', () => {
  const money = z.number().positive().meta({ id: 'money' });
  const schema = z.object({
    price: money.nullable(),
    seller: z.object({ site: z.url().optional(), since: z.iso.date(), sales: z.int() }).nullish(),
    state: z.union([z.literal('new'), z.literal('used')]).default('new'),
    tags: z.array(z.string()),
    offers: z.array(z.object({ price: money, sizes: z.array(z.number()) })),
  });
  for (const target of ['draft-2020-12', 'draft-7', 'openapi-3.0'] as const)
    expect(summary(z.toJSONSchema(schema, { target }))).toEqual([
      'price value number',
      'seller.site value string',
      'seller.since value string',
      'seller.sales value integer',
      'state value string',
      'tags values string',
      'offers rows',
    ]);
});

test('keeps enums, bounds and descriptions through references', () => {
  const schema = {
    ...objectOf({ size: { $ref: '#/$defs/a~1b', description: 'Own' } }),
    $defs: { 'a/b': { enum: [1, 5, null], maximum: 3 } },
  };
  const [part] = partsOf(shapeOfSchema(schema));
  const field = part.kind === 'value' ? part.field : undefined;
  expect(field).toMatchObject({ type: 'number', enum: [1, 5], description: 'Own' });
  expect([field?.allows?.(1), field?.allows?.(5)]).toEqual([true, false]);
});

test('a root array is one list', () => {
  expect(summary({ type: 'array', items: objectOf({ a: {} }) })).toEqual(['rows rows']);
  expect(summary({ type: 'array' })).toEqual(['rows values string']);
});

test('odd keys stay keys, with paths of their own', () => {
  const schema = JSON.parse('{"properties": {"constructor": {}, "a.b": {}, "a": {"properties": {"b": {}}}}}');
  expect(assemble(shapeOfSchema(schema), pathOf)).toEqual({
    constructor: 'constructor',
    'a.b': '"a.b"',
    a: { b: 'a.b' },
  });
});

const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}`, value]));

test.each([
  [{ price: 'number' }, /not of an object or an array/],
  [objectOf({}), /names no properties/],
  [objectOf({ a: 'string' }), /at "a" is not valid/],
  [objectOf({ a: { $ref: 'https://example.test/a.json' } }), /another document/],
  [objectOf({ a: { $ref: '#/$defs/gone' } }), /not there/],
  [objectOf({ a: { $ref: '#' } }), /refers to itself/],
  [{ allOf: Array(200).fill({ $ref: '#' }) }, /refers to itself/],
  [objectOf({ a: { anyOf: [objectOf({ b: {} }), objectOf({ c: {} })] } }), /union of objects/],
  [objectOf({ a: { type: ['array', 'string'] } }), /several types/],
  [objectOf({ a: { type: 'array', prefixItems: [{}] } }), /prefixItems/],
  [objectOf({ a: { items: { items: {} } } }), /array of arrays/],
  [{ items: objectOf({ a: { items: objectOf({ b: {} }) } }) }, /at "rows\[\].a" is a list of objects within/],
  [objectOf({ a: { pattern: '(' } }), /pattern or bound/],
  [objectOf({ a: { minConfidence: 2 } }), /minConfidence/],
  [objectOf(many(101, {})), /over 100 fields/],
  [objectOf({ a: { description: 'x'.repeat(50_000) } }), /over 50000 characters/],
])('refuses schema %#, and says why', (schema, message) => {
  expect(() => shapeOfSchema(schema)).toThrow(message);
});
