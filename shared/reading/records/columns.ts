import { commonest, groupBy, shareOf } from '../../collections.ts';
import { HEADINGS } from '../dom.ts';
import { classesOf } from '../selector.ts';
import { namingOf, wordsOf } from './naming.ts';
import type { Cell, PageRecord } from './record.ts';
import { STRUCK_KEY } from './record.ts';

/** Which of a record's cells make a column. It is plain data, so that a skill can keep it. */
export interface ColumnPlace {
  key: string;
  kind: Cell['kind'];
  /** A class that tells it from other cells of the key. */
  having?: string;
  /** Its place among the cells of the key. Without it, the column is all of them. */
  index?: number;
  /** A label with which its text starts, as in `Size: M`. */
  prefix?: string;
}

export interface Column {
  place: ColumnPlace;
  label?: string;
  /** How the page's markup names it, the nearest names first. */
  words: string[];
  /** The first cell of each record that has one. */
  cells: Cell[];
  /** The share of the records that have it. */
  filled: number;
  /** The share of its values that differ. */
  distinct: number;
  /** Some record has several values. */
  many: boolean;
  /** The same cells are offered one by one too. */
  gathers: boolean;
  isHeading: boolean;
  isStruck: boolean;
}

export function cellsAt({ cells }: PageRecord, { key, kind, having, index, prefix }: ColumnPlace): Cell[] {
  const found = cells.filter(
    (cell) =>
      cell.key === key &&
      cell.kind === kind &&
      (!having || cell.element.classList.contains(having)) &&
      (!prefix || cell.text.startsWith(prefix)),
  );
  const picked = index === undefined ? found : found.slice(index, index + 1);
  return prefix ? picked.map((cell) => ({ ...cell, text: cell.text.slice(prefix.length).trim() })) : picked;
}

const prefixOf = ({ text }: Cell): string | undefined => /^\p{L}[\p{L} ]{1,24}[:：](?= ?[^\s/])/u.exec(text)?.[0];

/** Cells of one key may be a list, such as tags, or different things that only a label, a class or their order tells apart. */
function placesFor(rows: Cell[][]): ColumnPlace[] {
  const all = rows.flat();
  const [{ key, kind, label }] = all as [Cell];
  const most = rows.reduce((count, cells) => Math.max(count, cells.length), 0);
  const once = (cells: Cell[], nameOf: (cell: Cell) => string | undefined): boolean =>
    new Set(cells.map(nameOf)).size === cells.length;
  const prefixes = [...new Set(all.map(prefixOf))];
  const areLabels =
    kind === 'text' &&
    !label &&
    rows.length > 1 &&
    prefixes.every(Boolean) &&
    prefixes.length <= most + 1 &&
    prefixes.length < all.length;
  if (areLabels && rows.every((cells) => once(cells, prefixOf)))
    return prefixes.map((prefix) => ({ key, kind, prefix }));
  if (most === 1) return [{ key, kind }];
  const ownClass = (cell: Cell): string | undefined =>
    classesOf(cell.element).find((name) => !all.every(({ element }) => element.classList.contains(name)));
  const classes = [...new Set(all.map(ownClass))];
  if (classes.every(Boolean) && classes.length <= most + 1 && rows.every((cells) => once(cells, ownClass)))
    return classes.map((having) => ({ key, kind, having }));
  const isFixed =
    most <= 12 &&
    shareOf(rows, (cells) => cells.length === most) >= 0.8 &&
    !/\b(?:tags?|chips?|genres?|li)\b/.test(wordsOf(key).join(' '));
  return [...(isFixed ? Array.from({ length: most }, (_, index) => ({ key, kind, index })) : []), { key, kind }];
}

function wordsFor({ element }: Cell, record: PageRecord, { key, having }: ColumnPlace): string[] {
  const names = [having ?? '', key.replace(/(?:^| )[\w-]+(?=\.| |$)|itemprop/g, ' ')];
  let each: Element | null = element;
  for (let steps = 0; each && steps < 3 && each !== record.parts[0]; steps++, each = each.parentElement)
    names.push(namingOf(each));
  return [...new Set(wordsOf(names.join(' ')))];
}

function describeColumn(records: PageRecord[], place: ColumnPlace, gathers = false): Column | undefined {
  const rows = records.map((record) => cellsAt(record, place));
  const cells = rows.flatMap((each) => each.slice(0, 1));
  const [first, owner] = [cells[0], records[rows.findIndex((each) => each.length)]];
  if (!first || !owner) return undefined;
  return {
    place,
    label: place.prefix?.slice(0, -1).trim() ?? commonest(cells.map(({ label }) => label)),
    words: wordsFor(first, owner, place),
    cells,
    filled: cells.length / records.length,
    distinct:
      new Set(rows.filter((each) => each.length).map((each) => each.map(({ text }) => text).join())).size /
      cells.length,
    many: rows.some((each) => each.length > 1),
    gathers,
    isHeading:
      !first.outer &&
      shareOf(cells, ({ element }) => element.closest(HEADINGS) ?? element.querySelector(HEADINGS)) > 0.5,
    isStruck: place.key.endsWith(STRUCK_KEY),
  };
}

/** The columns of some records, in the order in which they first appear. */
export function columnsOf(records: PageRecord[]): Column[] {
  const placed = records.flatMap((record) => [...groupBy(record.cells, ({ key, kind }) => `${kind} ${key}`)]);
  return [...groupBy(placed, ([id]) => id).values()].flatMap((rows) => {
    const places = placesFor(rows.map(([, cells]) => cells));
    const isSplit = places.some(({ index }) => index !== undefined);
    return places.flatMap((place) => describeColumn(records, place, isSplit && place.index === undefined) ?? []);
  });
}
