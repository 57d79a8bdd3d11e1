import { parse } from 'csv-parse/sync';
import { fail, messageOf } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Flow } from '../../skills/flow-format.ts';
import { parameterNamed } from './bind.ts';

const DELIMITERS = [',', ';', '\t'];
/** A title and notes may stand above the header. */
const HEADER_LINES = 20;

const NUMBER = /^[\p{Sc}\s+-]*\d[\d\s.,%\p{Sc}]*$/u;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|totale|totaal|tổng|合計|合计):?$/i;

export interface SheetRow {
  /** By header. */
  cells: Record<string, string>;
  /** By parameter. */
  values: Record<string, string>;
}

interface Line {
  cells: string[];
  line: number;
}

const refuse = (message: string, next: string): never => fail('invalid_argument', message, `${next} No row was run.`);

function linesOf(text: string, delimiter: string, to: number, lenient = false): Line[] {
  const records = parse(text, {
    ...{ delimiter, to, bom: true, info: true, trim: true, record_delimiter: ['\r\n', '\n', '\r'] },
    ...{ relax_column_count: true, relax_quotes: true, skip_records_with_error: lenient },
    ...{ skip_empty_lines: true, skip_records_with_empty_values: true },
  }) as unknown as { record: string[]; info: { lines: number } }[];
  return records.map(({ record, info }) => ({
    cells: record.map((cell) => cell.replace(/\r\n?/g, '\n').trim()),
    line: info.lines,
  }));
}

/** The line, and the delimiter, by which most cells name parameters. */
function findHeader(text: string, flow: Flow): Line & { delimiter: string } {
  const named = ({ cells }: Line): number => new Set(cells.flatMap((cell) => parameterNamed(flow, cell) ?? [])).size;
  const [best] = DELIMITERS.flatMap((delimiter) =>
    linesOf(text, delimiter, HEADER_LINES, true).map((line) => ({ ...line, delimiter })),
  ).sort((a, b) => named(b) - named(a) || a.line - b.line || b.cells.length - a.cells.length);
  const names = flow.parameters.map(({ name }) => name).join(', ');
  if (!names) refuse('The flow has no parameters for columns to fill.', 'Run it without a file.');
  return best && named(best)
    ? best
    : refuse('No line of the file is a header that names a parameter.', `Begin it with a line of these: ${names}.`);
}

function checkColumns({ cells, line }: Line, flow: Flow, fixed: ReadonlyMap<string, string>): void {
  const names = cells.map((cell) => parameterNamed(flow, cell));
  const twice = names.find((name, at) => name && (names.indexOf(name) < at || fixed.has(name)));
  if (twice) refuse(`Line ${line} gives ${twice} a column, though it has a column or a value already.`, 'Remove one.');
  const strays = cells.filter((cell, at) => cell && !names[at]).map((cell) => JSON.stringify(cell));
  const unfilled = flow.parameters.map(({ name }) => name).filter((name) => !names.includes(name) && !fixed.has(name));
  // A misspelt header would otherwise send the recorded value in every row.
  if (strays.length && unfilled.length)
    refuse(
      `In line ${line}, ${strays.join(', ')} names no parameter, and no column gives ${unfilled.join(', ')}.`,
      'Rename or remove the column, or set a value for each of those parameters.',
    );
}

/** A spreadsheet's row of units or of totals would be sent to the site like any other. */
function checkEnds(rows: Line[]): void {
  const [first, ...rest] = rows;
  const last = rest.at(-1);
  if (!first || !last) return;
  const isNumeric = (column: number): boolean => rest.every(({ cells }) => NUMBER.test(cells[column] ?? ''));
  const isUnit = (cell: string, column: number): boolean => !cell || (!/\d/.test(cell) && isNumeric(column));
  if (first.cells.every(isUnit)) refuse(`Line ${first.line} seems to hold units, not values.`, 'Remove it.');
  const [label = '', ...sums] = last.cells.filter(Boolean);
  if (TOTAL.test(label) && sums.length && sums.every((cell) => NUMBER.test(cell)))
    refuse(`Line ${last.line} seems to hold totals.`, 'Remove it, or move it up if it is a row.');
}

/** A CSV file's rows as a flow's values. `fixed` are the values that all rows share. */
export function readSheet(text: string, flow: Flow, fixed: ReadonlyMap<string, string>): SheetRow[] {
  if (/[\0\ufffd]/.test(text)) refuse('The file is not UTF-8 text.', 'Save it as "CSV UTF-8".');
  const header = findHeader(text, flow);
  checkColumns(header, flow, fixed);
  let lines: Line[] = [];
  try {
    lines = linesOf(text, header.delimiter, LIMITS.flowRows + HEADER_LINES + 1);
  } catch (error) {
    refuse(`The file is not CSV (${messageOf(error)}).`, 'Mend that line.');
  }
  const isHeader = ({ cells }: Line): boolean => cells.join('\n') === header.cells.join('\n');
  const rows = lines.filter((each) => each.line > header.line && !isHeader(each));
  if (rows.length > LIMITS.flowRows) fail('too_large', `The file has over ${LIMITS.flowRows} rows.`, 'Split it.');
  if (!rows.length) refuse('The file has no row below its header.', 'Add one.');
  checkEnds(rows);
  const width = header.cells.findLastIndex(Boolean) + 1;
  return rows.map(({ cells, line }) => {
    if (cells.length < width || cells.slice(width).some(Boolean))
      refuse(
        `The header has ${width} cells, and line ${line} has ${cells.length}.`,
        `Give it one for each column, put quotes round a value that holds ${JSON.stringify(header.delimiter)}, or remove the line.`,
      );
    const pairs = header.cells.flatMap((name, at) => (name ? [[name, cells[at] ?? ''] as const] : []));
    const values = pairs.flatMap(([name, cell]) => {
      const parameter = parameterNamed(flow, name);
      return parameter ? [[parameter, cell] as const] : [];
    });
    return { cells: Object.fromEntries(pairs), values: Object.fromEntries(values) };
  });
}
