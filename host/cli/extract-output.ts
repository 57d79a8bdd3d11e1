import { type Extraction, ROOT_LIST, type RowsEvidence } from '../../shared/extraction.ts';
import type { Failure } from '../../shared/failure.ts';
import { rowsOf, toCsv } from '../extract/csv.ts';

/** What came of one address. `page` is the address as it was given, `url` where it led. */
export type PageResult = { page: string } & (Omit<Extraction, 'tab'> | { error: Failure });

export const FORMATS = ['json', 'jsonl', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

const listsOf = ({ fields }: Omit<Extraction, 'tab'>): [string, RowsEvidence][] =>
  Object.entries(fields).filter((entry): entry is [string, RowsEvidence] => 'complete' in entry[1]);

/** The tool's advice, for someone who has flags and no refs. */
export const inFlags = (advice: string): string =>
  advice.replaceAll('maxPages', '--max-pages').replace(/ (?:Observe|Use browser_)[^.]*\./g, '');

/** Why a page's lists are not whole. Empty if they are. */
export const shortfallOf = (result: Omit<Extraction, 'tab'>): string =>
  listsOf(result)
    .flatMap(([path, { stopped }]) => (stopped ? (path === ROOT_LIST ? '' : `${path}: `) + inFlags(stopped) : []))
    .join(' ');

/** A page that failed or gave nothing keeps a row, so that a gap is seen. The schema's own columns keep their names. */
function asCsv(results: PageResult[]): string {
  const tables = results.map((result) =>
    'error' in result ? [] : rowsOf(result.data, new Map(listsOf(result)).get(ROOT_LIST)?.order),
  );
  const free = (name: string): string => (tables.flat().some((row) => row.has(name)) ? free(`_${name}`) : name);
  const [page, incomplete, error] = [free('page'), free('incomplete'), free('error')];
  const rows = results.flatMap((result, at) => {
    const [column, remark] = 'error' in result ? [error, result.error.message] : [incomplete, shortfallOf(result)];
    const own = tables[at]?.length ? tables[at] : [[]];
    return own.map((row) => new Map([[page, result.page], ...row, ...(remark ? [[column, remark] as const] : [])]));
  });
  return toCsv(rows, [incomplete, error]);
}

export function formatResults(results: PageResult[], format: Format): string {
  if (format === 'csv') return asCsv(results);
  if (format === 'json') return `${JSON.stringify(results, null, 2)}\n`;
  return results.map((result) => `${JSON.stringify(result)}\n`).join('');
}
