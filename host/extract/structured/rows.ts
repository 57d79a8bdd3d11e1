import { firstRows, type RowsEvidence } from '../../../shared/extraction.ts';
import type { List, ListField } from '../../../shared/reading/records/list.ts';
import { assemble, type Part, partsOf, type Shape } from './shape.ts';

type Rows = Extract<Shape, { kind: 'rows' }>;

/** A row's nested objects are flat in a list, where `seller.name` is one column. */
export const columnsOf = ({ row }: Rows): ListField[] =>
  partsOf(row).flatMap((part): ListField[] => {
    if (part.kind === 'rows') return [];
    const { path: name, description, type, format } = part.field;
    const common = { name, description, format, enum: part.field.enum && [...part.field.enum] };
    return [
      part.kind === 'value'
        ? { ...common, type }
        : { ...common, type: 'array', items: type === 'boolean' ? 'string' : type },
    ];
  });

export const evidenceOf = ({ evidence, pages, complete, stopped }: List): RowsEvidence => ({
  ...evidence,
  pages,
  complete,
  stopped,
});

/** A list in the shape of the caller's array, each cell held to its field's threshold and bounds. */
export function shapeRows(part: Rows, list: List): { data: unknown[]; evidence: RowsEvidence } {
  const evidence = structuredClone(evidenceOf(list));
  function cellOf(row: List['rows'][number], cell: Part): unknown {
    if (cell.kind === 'rows') return null;
    const { path, allows, minConfidence = 0 } = cell.field;
    const [value, column] = [row[path] ?? null, evidence.columns[path]];
    if (value === null || !column) return value;
    if (column.confidence < minConfidence) column.reason = `its confidence is under ${minConfidence}`;
    else if (Array.isArray(value)) return value.filter((item) => allows?.(item) ?? true);
    else if (allows?.(value) ?? true) return value;
    else column.reason = "null in rows where it is outside the schema's bounds or pattern";
    return null;
  }
  const data = list.rows.slice(0, part.maxItems).map((row) => assemble(part.row, (cell) => cellOf(row, cell)));
  const isCut = data.length < list.rows.length;
  return { data, evidence: isCut ? firstRows(evidence, data.length, "The schema's maxItems was reached.") : evidence };
}
