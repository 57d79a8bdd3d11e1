import { z } from 'zod';
import { type Extraction, TEMPLATE_NAMES } from '../extraction.ts';
import type { SavedFile } from '../page-model.ts';
import { count, saveTo, scopeOf, type ToolSpec, tab } from './spec.ts';

/** Models often send an object as its JSON text. */
function unquoted(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value.trim()) : value;
  } catch {
    return value;
  }
}

export const extractStructured = {
  name: 'browser_extract_structured',
  set: 'extract',
  effect: 'move',
  description: 'Typed data from the page, with evidence, by a template or your JSON Schema. "table" gives every row.',
  details:
    'Each value comes with its confidence, quote, selector and source; what falls short is null, with the reason. ' +
    'With neither `template` nor `schema` it is `generic`. `maxPages` lets it turn pages or scroll for more. ' +
    '`forceReanalyze` sets aside the cache and what was learned of the site. See [Extraction](extraction.md).',
  input: z
    .strictObject({
      template: z.enum(TEMPLATE_NAMES).optional(),
      schema: z.preprocess(unquoted, z.looseObject({}, 'expected a JSON Schema, as an object')).optional(),
      scope: scopeOf('page').optional().describe('A ref'),
      maxPages: count.optional(),
      forceReanalyze: z.boolean().optional(),
      tab,
      saveTo,
    })
    .refine(({ template, schema }) => !(template && schema), 'give a template or a schema, not both'),
  output: z.custom<Extraction | SavedFile>(),
  example: { schema: { type: 'object', properties: { price: { type: 'number' } } } },
} as const satisfies ToolSpec;
