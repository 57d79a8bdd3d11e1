import type { Extraction, ValueEvidence } from '../../../shared/extraction.ts';
import { conceptOf } from '../../../shared/reading/fields/concepts/index.ts';
import { withoutModel } from '../../runs/context.ts';
import type { Ask } from '../language/inquiry.ts';
import type { Run } from '../run.ts';

const LEAST_CONFIDENCE = 0.5;
const TYPES = new Map<string | undefined, object>([
  ['views', { type: 'integer' }],
  ['likes', { type: 'integer' }],
  ['date', { type: 'string', format: 'date' }],
]);

/** The name by which extraction knows a fact. A price is left to the page's words, which give its currency. */
function fieldOf({ terms, kind }: Ask): string | undefined {
  if (kind === 'money') return undefined;
  if (kind === 'date' && terms.some(({ stem }) => /^(?:upload|publish|post)$/.test(stem))) return 'date';
  const words = terms.map(({ plain }) => plain);
  return [words.join(' '), ...words.slice(-1).filter((word) => word !== 'date' && TYPES.has(word))].find(
    (name) => name && conceptOf({ name, type: 'string' }),
  );
}

/** Views, dates and the like are often declared in a page's data, and more exactly than it shows them. */
export async function readDeclared(run: Run, asks: Ask[]): Promise<Map<Ask, string>> {
  const keyed = asks.flatMap((ask) => [fieldOf(ask)].flatMap((key) => (key ? { ask, key } : [])));
  if (!keyed.length) return new Map();
  const properties = Object.fromEntries(keyed.map(({ key }) => [key, TYPES.get(key) ?? { type: 'string' }]));
  const args = { schema: { type: 'object', properties } };
  const read = await run.step('browser_extract_structured', `extract ${Object.keys(properties).join(', ')}`, () =>
    run.call('browser_extract_structured', args, withoutModel(run.context)),
  );
  if (read instanceof Error) return new Map();
  const { data, fields } = read as Extraction & { data: Record<string, unknown> };
  const held = keyed.filter(
    ({ key }) => data[key] !== null && (fields[key] as ValueEvidence).confidence >= LEAST_CONFIDENCE,
  );
  if (held.length) await run.record({ kind: 'read', tool: 'browser_extract_structured', args });
  return new Map(held.map(({ ask, key }) => [ask, String(data[key])]));
}
