import { distinctBy, groupBy } from '../../collections.ts';
import { tidy } from '../../text.ts';
import { CELL, HEADINGS, ROW, TABLE } from '../dom.ts';
import { fontOf, hidesItself, isSeen, seenAll, seenChildren, seenText } from '../snapshot.ts';
import { detailRows } from './banners.ts';
import { cellText } from './cell-text.ts';
import { addressCell } from './cells.ts';
import { unusedName } from './naming.ts';
import type { Cell, PageRecord } from './record.ts';

const WIDEST_SPAN = 100;

/** A row's cells by column. A cell that spans stands in every place that it covers. */
interface Line {
  row: Element;
  places: (Element | undefined)[];
}

const within = (parent: Element, selector: string): Element[] =>
  seenChildren(parent).flatMap((child) =>
    child.matches(selector) ? [child] : child.matches(TABLE) ? [] : within(child, selector),
  );

function linesOf(table: Element): Line[] {
  // A grid with pinned columns draws each row in several pieces.
  const pieces = groupBy(within(table, ROW), (row) => row.getAttribute('aria-rowindex') ?? row);
  const hanging: { cell: Element; until: number; section: Element | null }[] = [];
  return [...pieces.values()].map((rows, index) => {
    const row = rows[0] as Element;
    const places: Line['places'] = hanging.map(({ cell, until, section }) =>
      until > index && section === row.parentElement ? cell : undefined,
    );
    let column = 0;
    for (const cell of rows.flatMap((piece) => within(piece, CELL))) {
      const span = (name: string): number => Number(cell.getAttribute(name) ?? cell.getAttribute(`aria-${name}`) ?? 1);
      const stated = Number(cell.getAttribute('aria-colindex'));
      if (stated > 0 && stated < 10 * WIDEST_SPAN) column = stated - 1;
      while (places[column]) column++;
      const until = span('rowspan') === 0 ? Number.POSITIVE_INFINITY : index + (span('rowspan') || 1);
      for (let left = Math.min(Math.max(span('colspan') || 1, 1), WIDEST_SPAN); left > 0; left--, column++) {
        places[column] = cell;
        hanging[column] = { cell, until, section: row.parentElement };
      }
    }
    return { row, places: Array.from(places) };
  });
}

export const drawnWidth = (table: Element): number =>
  linesOf(table).reduce((widest, { places }) => Math.max(widest, places.filter(Boolean).length), 0);

/** A cell that shows only a picture or a tick says what its description says. */
function textOf(cell: Element | undefined): string {
  if (!cell) return '';
  const text = seenText(cell);
  const described = text ? undefined : [...cell.querySelectorAll('img[alt], [role=img][aria-label]')].find(isSeen);
  return text || tidy(described?.getAttribute('alt') ?? described?.getAttribute('aria-label'));
}

const cellsIn = ({ places }: Line): Element[] => [...new Set(places)].filter((cell) => cell !== undefined);
const isBold = (cell: Element): boolean =>
  (fontOf(cell)?.weight ?? 0) >= 600 || textOf(cell.querySelector('b, strong') ?? undefined) === textOf(cell);

function isHeader(line: Line): boolean {
  if (line.row.parentElement?.localName === 'thead') return true;
  const worded = cellsIn(line).filter(textOf);
  return worded.length > 0 && worded.every((cell) => cell.matches('th:not([scope=row]), [role=columnheader]'));
}

/** Tables that were typed into an editor mark their header only by its look. */
const looksLikeHeader = (first: Line, second: Line): boolean =>
  cellsIn(first).every((cell) => isBold(cell) || !textOf(cell)) && !cellsIn(second).filter(textOf).every(isBold);

/** Names from one or several rows of headers, such as `2024 Q1`. No two are the same. */
function namesOf(headers: Line[], width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, column) => {
    const cells = [...new Set(headers.map(({ places }) => places[column]))];
    const plain =
      tidy(
        cells
          .map(textOf)
          .join(' ')
          .replace(/[▲▼△▽↑↓↕⇅▴▾]/g, ''),
      ) || `column ${column + 1}`;
    const name = unusedName(plain, taken);
    taken.add(name);
    return name;
  });
}

/** A header that stays in place is often a table of its own, just before the one that scrolls. */
function detachedHeader(table: Element): Line[] {
  const holder = [table, table.parentElement].find((each) => each?.previousElementSibling)?.previousElementSibling;
  const other = holder && (holder.matches(TABLE) ? holder : holder.querySelector(TABLE));
  const lines = other && !hidesItself(other) ? linesOf(other) : [];
  return lines.every(isHeader) ? lines : [];
}

/** The cells of a row whose columns have these names. */
export function cellsUnder(names: string[], places: Line['places'], url: string): Cell[] {
  return places.flatMap((element, column): Cell[] => {
    const label = names[column];
    if (!element || !label || places[column - 1] === element) return [];
    const [key, text] = [`"${label}"`, cellText(element, !/^column \d+$/.test(label)) || textOf(element)];
    const addresses = seenAll(element, 'a, img').flatMap((each) => addressCell(each, key, url) ?? []);
    const firsts = distinctBy(addresses, ({ kind }) => kind).map((first) => ({ ...first, label }));
    return [...(text ? [{ key, kind: 'text' as const, text, element, label }] : []), ...firsts];
  });
}

export interface Grid {
  /** Empty when the table has no header. */
  headers: string[];
  records: PageRecord[];
}

/** A table's rows, without its headers and totals. Nothing if it only lays a page out. */
export function readGrid(table: Element, url: string): Grid | undefined {
  if (table.matches('[role=presentation], [role=none]')) return undefined;
  const lines = linesOf(table).filter((line) => line.row.parentElement?.localName !== 'tfoot');
  const width = lines.reduce((widest, line) => Math.max(widest, line.places.length), 0);
  const isBanner = (line: Line): boolean =>
    width > 1 && cellsIn(line).length === 1 && line.places.length === width && line.places.every(Boolean);
  const full = lines.filter((line) => !isBanner(line));
  const firstData = full.findIndex((line) => !isHeader(line));
  let head = firstData < 0 ? full : full.slice(0, firstData);
  if (!head.length && full[0] && full[1] && looksLikeHeader(full[0], full[1])) head = [full[0]];
  if (!head.length) head = detachedHeader(table);
  const isLayout = width < 2 || table.querySelector(`${TABLE}, ${HEADINGS}, p + p`) || isUneven(full);
  if (!head.length && isLayout) return undefined;

  const names = namesOf(head, width);
  const wording = (line: Line): string => line.places.map(textOf).join('\n');
  const repeated = new Set(head.map(wording));
  const records: PageRecord[] = [];
  let group: Cell[] = [];
  const body = lines.slice(lines.indexOf(head.at(-1) as Line) + 1);
  const details = detailRows(
    body.map((line) => ({ row: line.row, banner: isBanner(line) ? line.places[0] : undefined })),
  );
  for (const line of lines) {
    const [first] = line.places;
    if (details.has(line.row)) {
      records.at(-1)?.parts.push(line.row);
      records.at(-1)?.cells.push(...cellsUnder([names.includes('detail') ? 'row detail' : 'detail'], [first], url));
    } else if (first && isBanner(line))
      group =
        textOf(first) && !first.querySelector(TABLE)
          ? [{ key: '^group', kind: 'text', text: textOf(first), element: first, outer: true }]
          : group;
    else if (!head.includes(line) && !repeated.has(wording(line))) {
      const cells = cellsUnder(names, line.places, url);
      if (cells.length) records.push({ parts: [line.row], cells: [...group, ...cells] });
    }
  }
  return { headers: head.length ? names : [], records };
}

/** Rows of two shapes that take turns are the parts of larger records. */
function isUneven(lines: Line[]): boolean {
  const counts = lines.map((line) => line.row.children.length);
  const changes = counts.filter((count, at) => at > 0 && count !== counts[at - 1]).length;
  return changes > counts.length / 2 && !lines.some(({ row }) => row.querySelector('[rowspan]'));
}
