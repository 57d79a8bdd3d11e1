import { z } from 'zod';
import { pathFrom, ROOT_LIST } from '../../../shared/extraction.ts';
import { fail, messageOf } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Field } from '../../../shared/reading/fields/candidate.ts';
import { tidy } from '../../../shared/text.ts';
import { refuse, resolverFor, type SchemaNode } from './schema-node.ts';
import type { Shape, Wanted } from './shape.ts';

const SCALARS: string[] = ['string', 'number', 'integer', 'boolean'] satisfies Field['type'][];
const BOUNDS = 'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern'.split(' ');
const FORMAT_SPELLINGS = new Map([
  ['url', 'uri'],
  ['uri-reference', 'uri'],
  ['iri', 'uri'],
  ['datetime', 'date-time'],
]);

/** Keys that only group values, and say nothing of whose they are. */
const GROUPING =
  /^(?:product|item|article|page)?_?(?:data|details?|info|information|meta(?:data)?|spec(?:ification)?s?|attributes|properties|offer|pricing|result|)$/i;

function typeOf(node: SchemaNode): string {
  if (node.type) return node.type;
  if (node.properties) return 'object';
  if (node.items) return 'array';
  return typeof (node.enum?.find((value) => value !== null) ?? '');
}

function boundsOf(node: SchemaNode, type: Field['type'], path: string): Wanted['allows'] {
  const bounds = Object.entries(node).filter(([keyword]) => BOUNDS.includes(keyword));
  if (!bounds.length) return undefined;
  try {
    const check = z.fromJSONSchema({ type, ...Object.fromEntries(bounds) });
    return (value) => check.safeParse(value).success;
  } catch (error) {
    return refuse(path, `has a pattern or bound that cannot be read (${messageOf(error)})`, 'Mend it or leave it out.');
  }
}

function wanted(node: SchemaNode, keys: string[], path: string): Wanted {
  const type = typeOf(node) as Field['type'];
  if (!SCALARS.includes(type))
    refuse(path, `has the type ${JSON.stringify(type)}`, `Use object, array, ${SCALARS.join(', ')}.`);
  const choices = node.enum?.filter((value) => value !== null);
  if (choices?.length === 0) refuse(path, 'allows no value', 'Add to its enum, or leave the property out.');
  const telling = keys.filter((key, at) => at === keys.length - 1 || !GROUPING.test(key));
  return {
    path,
    name: telling.join(' '),
    key: telling.length > 1 ? keys.at(-1) : undefined,
    description: tidy(node.description ?? node.title) || undefined,
    type,
    format: FORMAT_SPELLINGS.get(node.format ?? '') ?? node.format,
    enum: choices,
    minConfidence: node.minConfidence,
    allows: boundsOf(node, type, path),
  };
}

/** Reads the caller's JSON Schema, and refuses what could not be filled from a page. */
export function shapeOfSchema(schema: Record<string, unknown>): Shape {
  if (JSON.stringify(schema).length > LIMITS.schemaChars)
    fail('too_large', `The schema is over ${LIMITS.schemaChars} characters.`, 'Shorten it, or ask in several calls.');
  const resolve = resolverFor(schema);
  let fields = 0;

  /** `keys` lead to it from the root or, within the list `list`, from its row. */
  function shapeOf(node: SchemaNode, keys: string[], list?: string): Shape {
    const path = pathFrom(keys);
    const at = (inner: string[]): string => (list ? `${list}[].` : '') + pathFrom(inner);
    if (keys.length > LIMITS.schemaDepth)
      refuse(at(keys), `is over ${LIMITS.schemaDepth} levels deep, or refers to itself`, 'Flatten it.');
    const type = typeOf(node);
    if (type === 'object') {
      const properties = Object.entries(node.properties ?? {});
      if (!properties.length)
        refuse(at(keys), 'names no properties', 'List them under "properties", or use the template "generic".');
      const inner = (key: string, given: unknown): Shape =>
        shapeOf(resolve(given, at([...keys, key])), [...keys, key], list);
      return { kind: 'object', properties: properties.map(([key, given]) => [key, inner(key, given)]) };
    }
    if (++fields > LIMITS.schemaFields)
      fail('too_large', `The schema has over ${LIMITS.schemaFields} fields.`, 'Ask for them in several calls.');
    if (type !== 'array') return { kind: 'value', field: { ...wanted(node, keys, at(keys)), path } };

    if (Array.isArray(node.items)) refuse(at(keys), 'is a tuple', 'Use an object with named properties.');
    const { maxItems, minConfidence } = node;
    const item = resolve(node.items ?? {}, `${at(keys)}[]`);
    const description = node.description ?? node.title ?? item.description;
    if (typeOf(item) === 'array') refuse(at(keys), 'is an array of arrays', 'Use objects, or the template "table".');
    if (typeOf(item) !== 'object') {
      const field = wanted({ minConfidence, ...item, description }, keys, at(keys));
      return { kind: 'values', field: { ...field, path: path || ROOT_LIST, many: true }, maxItems };
    }
    if (list) refuse(at(keys), 'is a list of objects within another', 'Ask for the inner list, with the outer fields.');
    const about = tidy(`${keys.join(' ')} ${description ?? ''}`);
    return { kind: 'rows', path: path || ROOT_LIST, about, row: shapeOf(item, [], path || ROOT_LIST), maxItems };
  }

  const root = resolve(schema, '');
  if (!['object', 'array'].includes(typeOf(root)))
    refuse('', 'is not of an object or an array', 'Write it as {"type": "object", "properties": {"name": {…}}}.');
  return shapeOf(root, []);
}
