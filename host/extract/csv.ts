import { stringify } from 'csv-stringify/sync';

type Cell = string | number | boolean | null | undefined;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A nested object's values get columns such as `offer.price`, a list of plain values shares one cell. */
function cellsOf(name: string, value: unknown): [string, Cell][] {
  if (!isNested(value)) return [[name, value as Cell]];
  if (Array.isArray(value)) return [[name, value.some(isNested) ? JSON.stringify(value) : value.join('; ')]];
  return Object.entries(value).flatMap(([key, inner]) => cellsOf(name ? `${name}.${key}` : key, inner));
}

/** What was extracted from a page, as rows: one for each member of its only list of records, or else one. */
export function rowsOf(data: unknown, order?: string[]): Map<string, Cell>[] {
  if (Array.isArray(data) && order)
    return data.map((row) => new Map(order.flatMap((name) => cellsOf(name, row[name]))));
  if (Array.isArray(data)) return data.map((row) => new Map(cellsOf(isNested(row) ? '' : 'value', row)));
  const entries = Object.entries(data ?? {});
  const [list, ...more] = entries.filter(([, value]) => Array.isArray(value) && value.some(isNested));
  if (!list || more.length) return [new Map(cellsOf('', data ?? {}))];
  const shared = entries.filter((entry) => entry !== list).flatMap(([name, value]) => cellsOf(name, value));
  const prefix = shared.length ? list[0] : '';
  return (list[1] as unknown[]).map((row) => new Map([...shared, ...cellsOf(prefix, row)]));
}

/** A text that a spreadsheet would run as a formula gets an apostrophe before it; a negative number stays a number. */
export function toCsv(rows: Map<string, Cell>[], lastColumns: string[] = []): string {
  const place = (name: string): number => lastColumns.indexOf(name);
  const names = [...new Set(rows.flatMap((row) => [...row.keys()]))].sort((a, b) => place(a) - place(b));
  return stringify([names, ...rows.map((row) => names.map((name) => row.get(name)))], {
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { boolean: String },
  });
}
