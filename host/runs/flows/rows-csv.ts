import type { FlowReading, RowResult } from '../../../shared/flows.ts';
import { rowsOf, toCsv } from '../../extract/csv.ts';

type Cells = ReturnType<typeof rowsOf>[number];

/** Single values get a column each; a list stays in one cell, since the row is one result. */
function cellsOf(readings: FlowReading[]): Cells {
  return new Map(
    readings.flatMap(({ data }, at) => {
      const name = readings.length > 1 ? `data${at + 1}` : 'data';
      const [only, other] = typeof data === 'string' || Array.isArray(data) ? [] : rowsOf(data);
      if (!only || other) return [[name, typeof data === 'string' ? data : JSON.stringify(data)] as const];
      return [...only].map(([key, cell]) => [readings.length > 1 ? `${name}.${key}` : key, cell] as const);
    }),
  );
}

/** The given columns, what was read, and then `status`, `error` and `url`. No column takes another's name. */
export function rowsToCsv(rows: RowResult[]): string {
  const read = rows.map(({ data = [] }) => cellsOf(data));
  const taken = new Set(Object.keys(rows[0]?.cells ?? {}));
  const claim = (wanted: string): string => {
    const name = taken.has(wanted) ? claim(`_${wanted}`) : wanted;
    taken.add(name);
    return name;
  };
  const own = ['status', 'error', 'url'].map(claim);
  const names = new Map([...new Set(read.flatMap((cells) => [...cells.keys()]))].map((key) => [key, claim(key)]));
  const table = rows.map(({ cells, status, error, url }, at): Cells => {
    const reason =
      error && [error.message, error.evidence?.split('\n').slice(0, 2).join(': ')].filter(Boolean).join(' ');
    return new Map([
      ...Object.entries(cells),
      ...[...(read[at] ?? [])].map(([key, cell]) => [names.get(key) ?? key, cell] as const),
      ...[status, reason, url].map((cell, place) => [own[place] ?? '', cell] as const),
    ]);
  });
  return toCsv(table, own);
}
