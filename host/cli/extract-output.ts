import type { Extraction } from '../../shared/extraction.ts';
import type { Failure } from '../../shared/failure.ts';
import { rowsOf, toCsv } from '../extract/csv.ts';

/** What came of one address. `page` is the address as it was given, `url` where it led. */
export type PageResult = { page: string } & (Omit<Extraction, 'tab'> | { error: Failure });

export const FORMATS = ['json', 'jsonl', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

/** A page that failed keeps its row, so that a gap is seen. The schema's own columns keep their names. */
function asCsv(results: PageResult[]): string {
  const tables = results.map((result) => ('error' in result ? [] : rowsOf(result.data)));
  const free = (name: string): string => (tables.flat().some((row) => row.has(name)) ? free(`_${name}`) : name);
  const [page, error] = [free('page'), free('error')];
  return toCsv(
    results.flatMap((result, at) =>
      'error' in result
        ? [new Map([[page, result.page]]).set(error, result.error.message)]
        : (tables[at] ?? []).map((row) => new Map([[page, result.page], ...row])),
    ),
    [error],
  );
}

export function formatResults(results: PageResult[], format: Format): string {
  if (format === 'csv') return asCsv(results);
  if (format === 'json') return `${JSON.stringify(results, null, 2)}\n`;
  return results.map((result) => `${JSON.stringify(result)}\n`).join('');
}
