import { z } from 'zod';
import { fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';

const keywords = z.looseObject({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  title: z.string().optional(),
  description: z.string().optional(),
  format: z.string().optional(),
  pattern: z.string().optional(),
  enum: z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])).optional(),
  const: z.union([z.string(), z.number(), z.boolean(), z.null()]).optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
  maxItems: z.int().min(0).optional(),
  minConfidence: z.number().min(0).max(1).optional(),
  $ref: z.string().optional(),
  allOf: z.array(z.unknown()).optional(),
  anyOf: z.array(z.unknown()).optional(),
  oneOf: z.array(z.unknown()).optional(),
});

/** One schema within the caller's, with its references and unions resolved and null left out of its type. */
export type SchemaNode = z.output<typeof keywords> & { type?: string };

const UNSUPPORTED = ['not', 'if', 'prefixItems', 'patternProperties', 'dependentSchemas', '$dynamicRef'];
/** Of several scalar types, the first of these is read. */
const SCALARS = ['number', 'integer', 'string', 'boolean'];

export const refuse = (path: string, problem: string, next: string): never =>
  fail('invalid_argument', `The schema${path ? ` at ${JSON.stringify(path)}` : ''} ${problem}.`, next);

function referred(ref: string, root: unknown, path: string): unknown {
  if (!/^#(?:\/|$)/.test(ref))
    refuse(path, 'refers to another document', 'Put it in $defs, and refer to #/$defs/NAME.');
  let target = root;
  for (const step of ref.split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~');
    target = Object.entries(target ?? {}).find(([name]) => name === key || encodeURIComponent(name) === key)?.[1];
  }
  return target ?? refuse(path, `refers to ${JSON.stringify(ref)}, which is not there`, 'Define it, or mend the $ref.');
}

function oneType(types: (string | undefined)[], path: string): string | undefined {
  const named = [...new Set(types.flatMap((type) => type?.trim().toLowerCase() ?? []))];
  const real = named.length > 1 ? named.filter((type) => type !== 'null') : named;
  if (real.length < 2) return real[0];
  return real.every((type) => SCALARS.includes(type))
    ? SCALARS.find((type) => real.includes(type))
    : refuse(path, `may be of several types (${real.join(', ')})`, 'Choose one; every value may be null anyway.');
}

/** A union may add null to a schema, or join scalars. */
function united(branches: SchemaNode[], path: string): SchemaNode {
  const real = branches.filter((branch) => branch.type !== 'null');
  if (real.length < 2) return real[0] ?? {};
  if (real.every((branch) => branch.enum)) return { enum: real.flatMap((branch) => branch.enum ?? []) };
  const types = real.map((branch) => branch.type ?? (branch.properties && 'object'));
  const type = oneType(types, path);
  if (type === 'object' || type === 'array') refuse(path, `is a union of ${type}s`, 'Merge them into one.');
  return { type };
}

function merged(parts: SchemaNode[]): SchemaNode {
  const given = parts.flatMap((part) => Object.entries(part).filter(([, value]) => value !== undefined));
  const properties = parts.flatMap((part) => Object.entries(part.properties ?? {}));
  return { ...Object.fromEntries(given), ...(properties.length > 0 && { properties: Object.fromEntries(properties) }) };
}

/** Resolves the schemas within `root`. It counts them, since references can make a small schema a vast one. */
export function resolverFor(root: unknown): (given: unknown, path: string) => SchemaNode {
  let resolved = 0;
  return function resolve(given: unknown, path: string, depth = 0): SchemaNode {
    if (depth > LIMITS.schemaDepth || ++resolved > LIMITS.schemaFields * LIMITS.schemaDepth)
      refuse(path, 'refers to itself, or has too many parts', 'Write out the levels that you need.');
    const parsed = keywords.safeParse(given === true ? {} : given);
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      const problem = `is not valid (${[...(issue?.path ?? []), issue?.message].join(': ')})`;
      return refuse(path, problem, 'Describe each value as in {"type": "string", "description": "…"}.');
    }
    const { $ref, allOf = [], anyOf, oneOf, type, const: only, ...own } = parsed.data;
    const unsupported = UNSUPPORTED.find((keyword) => keyword in own);
    if (unsupported) refuse(path, `uses ${unsupported}, which is not supported`, 'Name each property and its type.');
    const inner = (each: unknown): SchemaNode => resolve(each, path, depth + 1);
    return merged([
      ...($ref === undefined ? [] : [inner(referred($ref, root, path))]),
      ...allOf.map(inner),
      united((anyOf ?? oneOf ?? []).map(inner), path),
      { ...own, type: oneType([type].flat(), path), enum: only === undefined ? own.enum : [only] },
    ]);
  };
}
