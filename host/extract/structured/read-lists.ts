import type { RowsEvidence } from '../../../shared/extraction.ts';
import type { List } from '../../../shared/reading/records/list.ts';
import type { ListRequest } from '../lists/types.ts';
import type { Call } from './call.ts';
import { columnsOf, shapeRows } from './rows.ts';
import type { Part } from './shape.ts';
import { NAMED } from './verdict.ts';

export type ArrayPart = Exclude<Part, { kind: 'value' }>;

export interface ReadList {
  data: unknown[];
  evidence: RowsEvidence;
  notes: string[];
}

export async function readList(
  { snapshot, request, context, chooser }: Call,
  own: Pick<ListRequest, 'shape' | 'about' | 'name' | 'maxPages'>,
): Promise<List> {
  const { template, schema, forceReanalyze } = request;
  const { extractList } = await import('../lists/extract-list.ts');

  const asked = { ...own, forceReanalyze, request: schema ? { schema } : { template } };
  return extractList(snapshot, asked, { ...context, chooser });
}

/** An array of scalars is read as one column of a list, and only if the page names that column. */
async function readPart(part: ArrayPart, call: Call, maxPages?: number): Promise<ReadList> {
  if (part.kind === 'rows') {
    const list = await readList(call, {
      shape: columnsOf(part),
      about: part.about,
      name: part.path.split('.').at(-1),
      maxPages,
    });
    return { ...shapeRows(part, list), notes: list.notes ?? [] };
  }
  const { field, maxItems } = part;
  const path = field.name.replace(/(?<=...)s$/, '') || 'name';
  const row = { kind: 'value', field: { minConfidence: NAMED, ...field, path } } as const;
  const column = await readPart({ kind: 'rows', path, about: field.name, row, maxItems }, call, maxPages);
  return { ...column, data: column.data.some((value) => value !== null) ? column.data : [] };
}

/** Turning a page moves the tab, so of several lists only the longest is followed, and last. */
export async function readLists(parts: ArrayPart[], call: Call): Promise<Map<Part, ReadList>> {
  const { maxPages = 1 } = call.request;
  const lists = new Map<Part, ReadList>();
  const isAlone = parts.length === 1 && parts[0]?.kind === 'rows';
  for (const part of parts) lists.set(part, await readPart(part, call, isAlone ? maxPages : 1));
  const lengthOf = (part: Part): number => lists.get(part)?.data.length ?? 0;
  const [longest] = parts.filter(lengthOf).sort((a, b) => lengthOf(b) - lengthOf(a));
  if (longest && !isAlone && maxPages > 1) lists.set(longest, await readPart(longest, call, maxPages));
  return lists;
}
