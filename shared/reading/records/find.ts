import { groupBy, shareOf } from '../../collections.ts';
import { commonAncestor, matching, TABLE } from '../dom.ts';
import { isSeen, seenChildren, seenText } from '../snapshot.ts';
import { cellsOf } from './cells.ts';
import { cellsUnder, type Grid, readGrid } from './grid.ts';
import { addHeadings } from './headings.ts';
import { measure, showsSomething } from './measure.ts';
import { namingOf } from './naming.ts';
import { peerSelector } from './peer-selector.ts';
import type { Cell, PageRecord, Recipe, RecordSet } from './record.ts';
import { findRepeats, type Parts, spread } from './repeats.ts';
import { isGrouping, scoreOf } from './score.ts';

const MOST_SETS = 8;
const PLACEHOLDER = /^loading(?: more)?(?:…|\.\.\.)$/i;

interface Found {
  parts: Parts[];
  score: number;
  tables?: { table: Element; grid: Grid }[];
}

const tablesIn = (root: Element, url: string): { table: Element; grid: Grid }[] =>
  matching(root, TABLE)
    .filter(isSeen)
    .flatMap((table) => {
      const grid = readGrid(table, url);
      return grid ? [{ table, grid }] : [];
    });

/** A table made of plain blocks has a row of headers that only its class gives away. */
function headerRow(leaders: Element[]): Element | undefined {
  const [first, second = first] = leaders as [Element];
  const width = seenChildren(second).length;
  const before = [first, first.parentElement, first.parentElement?.parentElement].map(
    (each) => each?.previousElementSibling,
  );
  const isHeader = (row: Element): boolean =>
    /\b(?:t?head|header|headings?)\b/.test(namingOf(row)) && seenChildren(row).length === width;
  if (width < 2 || isHeader(second)) return undefined;
  return [first, ...before].find((row) => row && isSeen(row) && isHeader(row) && measure(row).texts > 1) ?? undefined;
}

/** A selector may also match a row that says "Loading…", a heading or an advertisement, which share no place with the rest. */
function withoutStrays(records: PageRecord[]): PageRecord[] {
  const keys = records.map(({ cells }) => new Set(cells.map(({ key }) => key)));
  const uses = groupBy(
    keys.flatMap((each) => [...each]),
    (key) => key,
  );
  const usual = [...uses.keys()].filter((key) => (uses.get(key)?.length ?? 0) > records.length / 2);
  return records.filter(
    ({ cells, parts }, at) =>
      cells.length &&
      !PLACEHOLDER.test(parts.map(seenText).join()) &&
      (!usual.length || usual.some((key) => keys[at]?.has(key))),
  );
}

function listRecords(found: Parts[], url: string): PageRecord[] {
  const header = found.length ? headerRow(found.map(([leader]) => leader)) : undefined;
  const names = header && seenChildren(header).map((cell, at) => seenText(cell) || `column ${at + 1}`);
  const read = (parts: Parts): Cell[] => (names ? cellsUnder(names, seenChildren(parts[0]), url) : cellsOf(parts, url));
  return withoutStrays(found.filter(([leader]) => leader !== header).map((parts) => ({ parts, cells: read(parts) })));
}

function setOf(recipe: Recipe, records: PageRecord[]): RecordSet | undefined {
  const [first, last] = [records[0]?.parts[0], records.at(-1)?.parts[0]];
  if (!first || !last) return undefined;
  addHeadings(records, first.ownerDocument.body);
  const container = commonAncestor(first.parentElement ?? first, last);
  const title = records[0]?.cells.findLast((cell) => cell.outer && records.at(-1)?.cells.includes(cell))?.text;
  return { recipe, records, container, score: 1, title };
}

function recipeFor({ parts, tables }: Found): Recipe {
  if (tables) return { selector: peerSelector(tables.map(({ table }) => table)), headers: tables[0]?.grid.headers };
  const span = parts.reduce((most, each) => Math.max(most, each.length), 1);
  return { selector: peerSelector(parts.map(([leader]) => leader)), ...(span > 1 && { span }) };
}

/** The lists and tables under `root`, the likeliest to be the page's subject first. Menus are left out. */
export function findRecordSets(root: Element, url: string): RecordSet[] {
  const tables = tablesIn(root, url);
  // Tables with the same header are one list in several groups.
  const grids = [...groupBy(tables, ({ table, grid }) => grid.headers.join('\n') || table).values()].map(
    (alike): Found => {
      const parts = alike.flatMap(({ grid }) => grid.records.map((record) => record.parts));
      return { parts, tables: alike, score: scoreOf(parts, root, alike[0]?.grid.headers.length ? 'headed' : 'table') };
    },
  );
  const repeats = findRepeats(root, new Set(tables.map(({ table }) => table)));
  const all = [...grids, ...repeats.map((parts): Found => ({ parts, score: scoreOf(parts, root, 'list') }))]
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, 6 * MOST_SETS);
  const kept: Found[] = [];
  for (const found of all) {
    if (kept.length === MOST_SETS) break;
    if (!found.tables && all.some((inner) => inner !== found && isGrouping(found.parts, inner.parts))) continue;
    if (!kept.some((better) => liesIn(found.parts, better.parts))) kept.push(found);
  }
  // Read by its recipe, a set is the same now as at every later look.
  return kept.flatMap((found) => {
    const set = found.tables
      ? setOf(
          recipeFor(found),
          found.tables.flatMap(({ grid }) => grid.records),
        )
      : readRecordSet(root, url, recipeFor(found));
    return set ? [{ ...set, score: found.score }] : [];
  });
}

function liesIn(inner: Parts[], outer: Parts[]): boolean {
  const holders = outer.flat();
  return shareOf(inner.slice(0, 20), ([leader]) => holders.some((holder) => holder.contains(leader))) > 0.5;
}

/** The records that a recipe finds on this page, if it finds any. */
export function readRecordSet(root: Element, url: string, recipe: Recipe): RecordSet | undefined {
  const { selector, headers, span = 1 } = recipe;
  if (headers) {
    const alike = tablesIn(root, url).filter(({ grid }) => grid.headers.join('\n') === headers.join('\n'));
    const placed = alike.filter(({ table }) => table.matches(selector));
    const tables = placed.length || !headers.length ? placed : alike;
    return setOf(
      recipe,
      tables.flatMap(({ grid }) => grid.records),
    );
  }
  const leaders = [...root.querySelectorAll(selector)].filter((each) => isSeen(each) && showsSomething(each));
  return setOf(recipe, listRecords(spread(leaders, span), url));
}
