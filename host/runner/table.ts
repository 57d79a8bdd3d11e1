import { ROOT_LIST, type RowsEvidence } from '../../shared/extraction.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { RunnerParams, TableFile } from '../../shared/runner.ts';
import { rowsOf, toCsv } from '../extract/csv.ts';
import { callTool, type RunContext, withoutModel } from '../runs/context.ts';

/** The page's table as a file's text. Unless every page is asked for, the tab is neither scrolled nor moved. */
export async function exportTable(
  { tab, format, everyPage }: RunnerParams<'table'>,
  context: RunContext,
): Promise<TableFile> {
  const args = { tab, template: 'table', maxPages: everyPage ? LIMITS.listPages : 1 } as const;
  const { data, fields, complete } = await callTool(withoutModel(context), 'browser_extract_structured', args);
  const rows = Array.isArray(data) ? data : [];
  const { order, stopped = '' } = (fields[ROOT_LIST] ?? {}) as Partial<RowsEvidence>;
  return {
    text: format === 'csv' ? toCsv(rowsOf(rows, order)) : `${JSON.stringify(rows, null, 2)}\n`,
    rows: rows.length,
    // The tool's advice is for a caller who has arguments and refs.
    shortfall: complete ? undefined : stopped.replace(/ (?:Raise|Observe|Use browser_)[^.]*\./g, ''),
  };
}
