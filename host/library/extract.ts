import { z } from 'zod';
import type { Extraction, TemplateName } from '../../shared/extraction.ts';
import { fail, messageOf } from '../../shared/failure.ts';
import type { JsonSchema } from '../models/provider.ts';
import { type Ref, readRef, type TabOption, withOptions } from './arguments.ts';
import type { BrowserSession } from './handle.ts';
import type { Result } from './result.ts';
import { type StepOptions, step } from './step.ts';

export interface ExtractOptions extends StepOptions, TabOption {
  /** How many pages a list may be followed through. */
  maxPages?: number;
  /** Sets aside the cache and what was learned of the site. */
  forceReanalyze?: boolean;
}

/** Told by its shape, so that the caller's zod need not be the same copy as ours. */
interface Typed<Value> {
  '~standard': { types?: { input: Value } | undefined };
}

/** What the page does not say is null, whatever the schema requires. */
type OrNull<Value> = Value extends readonly unknown[]
  ? Found<Value> | null
  : Value extends object
    ? Found<Value>
    : Exclude<Value, undefined> | null;

export type Found<Value> = Value extends readonly (infer Item)[]
  ? OrNull<Item>[]
  : { -readonly [Key in keyof Value]-?: OrNull<Value[Key]> };

export interface Extracted<Schema> extends Extraction {
  data: Schema extends Typed<infer Value> ? Found<Value> : unknown;
}

const NEXT = 'Give a schema of zod 4, a JSON Schema or the name of a template.';

function requestFor(schema: object | TemplateName): { template: TemplateName } | { schema: JsonSchema } {
  if (typeof schema === 'string') return { template: schema };
  if (typeof schema !== 'object' || schema === null) fail('invalid_argument', 'extract needs a schema.', NEXT);
  if (!('_zod' in schema)) {
    return '~validate' in schema
      ? fail('invalid_argument', 'The schema is of zod 3.', NEXT)
      : { schema: schema as JsonSchema };
  }
  try {
    return { schema: z.toJSONSchema(schema as z.ZodType, { io: 'input' }) };
  } catch (error) {
    const next = 'Use strings, numbers, booleans, enums, objects and arrays; for a date, z.iso.date().';
    return fail('invalid_argument', `The schema has no JSON form (${messageOf(error)}).`, next);
  }
}

/** Reads data of the schema's shape from the page, or from the element of `scope`, with evidence for each value. */
export function extract<Schema extends object | TemplateName>(
  session: BrowserSession,
  schema: Schema,
  scope?: Ref | ExtractOptions,
  options?: ExtractOptions,
): Promise<Result<Extracted<Schema>>> {
  const [ref, given] = withOptions<Ref, ExtractOptions>(scope, options);
  return step('extract', session, given, async ({ call }) => {
    const { signal: _signal, ...rest } = given ?? {};
    const { target, tab = rest.tab } = readRef(ref);
    const args = { ...rest, ...requestFor(schema), scope: target, tab };
    const found = await call('browser_extract_structured', args);
    // Only a list can be missing as a whole.
    return { ...found, data: found.data ?? [] } as Extracted<Schema>;
  });
}
