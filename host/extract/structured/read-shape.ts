import type { SkillKey } from '../../skills/store.ts';
import type { Call, ExtractRequest, Reading } from './call.ts';
import { digest } from './lore.ts';
import { type ArrayPart, readLists } from './read-lists.ts';
import { readValues, type Values } from './read-values.ts';
import { assemble, type Part, partsOf, pathOf, type Shape } from './shape.ts';

const keyOf = ({ template, schema }: ExtractRequest, shape: Shape): SkillKey =>
  schema
    ? { kind: 'fields', name: `schema-${digest(shape)}`, request: { schema } }
    : { kind: 'fields', name: `${template}`, request: { template } };

const NO_VALUES: Values = { held: new Map(), notes: [], repeatable: true };

/** Single values first, since a list may lead away from the page. `repeatable` says whether it may be cached. */
export async function readShape(shape: Shape, call: Call): Promise<Reading & { repeatable: boolean }> {
  const { request, context, chooser } = call;
  const parts = partsOf(shape);
  const fields = parts.flatMap((part) => (part.kind === 'rows' ? [] : part.field));
  const task = { fields, key: keyOf(request, shape), chooser, onProgress: context.onProgress };
  const { held, skill, notes, repeatable } = fields.length ? await readValues(task, call) : NO_VALUES;

  const turnsPages = (request.maxPages ?? 1) > 1;
  const isList = (part: Part): part is ArrayPart =>
    part.kind === 'rows' || (part.kind === 'values' && (turnsPages || held.get(part.field)?.value === null));
  const lists = await readLists(parts.filter(isList), call);

  function resultOf(part: Part): { data: unknown; evidence?: Reading['fields'][string] } {
    const list = lists.get(part);
    if (part.kind === 'rows' || list?.data.length) return list ?? { data: null };
    const { value, evidence } = held.get(part.field) ?? {};
    return { data: part.kind === 'values' && Array.isArray(value) ? value.slice(0, part.maxItems) : value, evidence };
  }
  const evidence = parts.flatMap((part) => [resultOf(part).evidence ?? []].flat().map((each) => [pathOf(part), each]));
  const unpaged = turnsPages && !lists.size ? ['maxPages is for lists; single values come from the open page'] : [];
  return {
    data: assemble(shape, (part) => resultOf(part).data),
    fields: Object.fromEntries(evidence),
    skill,
    complete: shape.kind === 'rows' ? lists.get(shape)?.evidence.complete : undefined,
    notes: [...notes, ...[...lists.values()].flatMap((list) => list.notes), ...unpaged],
    repeatable: repeatable && !turnsPages,
  };
}
