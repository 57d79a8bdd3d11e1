import { type Column, type ColumnPlace, cellsAt, columnsOf } from '../../../shared/reading/records/columns.ts';
import { readRecordSet } from '../../../shared/reading/records/find.ts';
import type { ColumnEvidence, List } from '../../../shared/reading/records/list.ts';
import { unusedName } from '../../../shared/reading/records/naming.ts';
import type { PageRecord, Recipe } from '../../../shared/reading/records/record.ts';
import { mostly, type Roles, rolesOf } from '../../../shared/reading/records/roles.ts';
import type { Reading } from '../../../shared/reading/records/typed.ts';
import type { Locale } from '../../../shared/reading/values/locale.ts';
import { makeNumbers } from './settle.ts';
import type { Reader, Sheet } from './types.ts';

/** Classes that say where or how a thing is drawn. */
const NO_NAME =
  /^(?:\p{L}{1,2}|col|row|cell|text|flex|grid|font|item|items|card|inner|wrapper|container|block|content|field|span|div|bold|small|muted|gray|grey|struck)$/u;
/** Numbers that are names. */
const CODE_LABEL =
  /\b(?:id|no|nr|sku|zip|postcode|postal|phone|tel|mobile|fax|ip|code|version|isbn|ean|account|number)\b/i;

function nameFor(column: Column, roles: Roles): string {
  const { label, place, words, cells } = column;
  if (label) return place.kind === 'text' ? label : `${label} ${place.kind === 'link' ? 'url' : 'image'}`;
  const role = Object.entries(roles).find(([, each]) => each === column)?.[0];
  if (role) return role;
  if (cells[0]?.outer && place.kind === 'text') return 'group';
  const named = column.isStruck
    ? 'struck'
    : (cells[0]?.element
        .getAttribute('class')
        ?.split(/\s+/)[0]
        ?.split(/__|-|_/)
        .findLast((word) => words.includes(word) && !NO_NAME.test(word)) ?? words.find((word) => !NO_NAME.test(word)));
  return place.kind === 'text'
    ? (named ?? 'text')
    : [...new Set([named, place.kind === 'link' ? 'url' : 'image'])].filter(Boolean).join(' ');
}

/** "Add to cart" and "by" stand in every record, and say nothing of any. */
const isFurniture = (column: Column): boolean =>
  !column.label &&
  column.cells.length > 2 &&
  column.distinct * column.cells.length < 1.5 &&
  (column.place.kind !== 'text' ||
    column.cells[0]?.element.closest('a, button') !== null ||
    mostly(column, (text) => /^\p{Ll}{1,4}$/u.test(text)));

function readingAt(record: PageRecord, place: ColumnPlace): Reading | undefined {
  const cells = cellsAt(record, place);
  const [first] = cells;
  const texts = cells.map(({ text }) => text);
  return first && { value: texts.length > 1 ? texts : first.text, quote: texts.join('\n'), element: first.element };
}

/** Reads every column of a list, under the page's own names where it has them. */
export class TableReader implements Reader {
  readonly columns = new Map<string, ColumnEvidence>();
  readonly #places = new Map<string, ColumnPlace>();
  readonly #ignored: ColumnPlace[] = [];
  readonly #recipe: Recipe;
  readonly #locale: Locale;

  constructor(recipe: Recipe, locale: Locale) {
    this.#recipe = recipe;
    this.#locale = locale;
    for (const header of recipe.headers ?? []) this.#add(header, { key: `"${header}"`, kind: 'text' }, true);
  }

  read(root: Element, url: string): Sheet | undefined {
    const set = readRecordSet(root, url, this.#recipe);
    return set && this.sheetOf(set);
  }

  sheetOf(set: Sheet['set']): Sheet {
    this.#addColumns(set.records);
    const valuesOf = (record: PageRecord): Record<string, Reading | undefined> =>
      Object.fromEntries([...this.#places].map(([name, place]) => [name, readingAt(record, place)]));
    return { set, rows: set.records.map((record) => ({ record, values: valuesOf(record) })) };
  }

  /** A later page may have a column that the first had not, such as a badge. */
  #addColumns(records: PageRecord[]): void {
    const places = [...this.#places.values(), ...this.#ignored];
    const covered = new Set(
      records.flatMap((record) =>
        places.flatMap((place) =>
          cellsAt(record, place).map(({ element, kind }) => (kind === 'text' ? element : place.key + kind)),
        ),
      ),
    );
    const isNew = ({ element, kind, key }: PageRecord['cells'][number]): boolean =>
      !covered.has(kind === 'text' ? element : key + kind);
    if (!records.some(({ cells }) => cells.some(isNew))) return;
    const columns = columnsOf(records).filter((column) => !column.gathers);
    const roles = rolesOf(columns, this.#locale);
    for (const column of columns.filter(({ cells }) => cells.some(isNew))) {
      const repeatsLink =
        column !== roles.url &&
        !column.label &&
        column.place.kind === 'link' &&
        column.cells.every(({ text }) => roles.url?.cells.some((cell) => cell.text === text));
      if (repeatsLink || (isFurniture(column) && !column.cells[0]?.outer)) this.#ignored.push(column.place);
      else this.#add(nameFor(column, roles), column.place, column.label !== undefined);
    }
  }

  #add(plain: string, place: ColumnPlace, isLabelled: boolean): void {
    const name = unusedName(plain, this.#places);
    this.#places.set(name, place);
    this.columns.set(name, { confidence: isLabelled ? 1 : 0.8 });
  }

  finish(list: List): void {
    // The names that dropped headings leave free.
    const groups: string[] = [];
    for (const [name, { key }] of this.#places) {
      const values = list.rows.map((row) => row[name] ?? null);
      const isPageHeading = key.startsWith('^') && new Set(values).size === 1;
      if (isPageHeading || (/^column \d+$/.test(name) && values.every((value) => value === null))) {
        renameColumn(list, name);
        if (/^group\b/.test(name)) groups.push(name);
      } else if (values.some(Array.isArray))
        for (const row of list.rows) row[name] = [row[name] ?? []].flat() as string[];
      else if (key.startsWith('^') && /^group \d+$/.test(name) && groups.length) {
        renameColumn(list, name, groups.shift());
        groups.push(name);
      } else if (!CODE_LABEL.test(name)) makeNumbers(list, name, this.#locale);
    }
  }
}

/** Without a new name, the column is dropped. */
function renameColumn(list: List, from: string, to?: string): void {
  const { evidence } = list;
  const renamed = (name: string): string[] => (name !== from ? [name] : to ? [to] : []);
  const within = <Value>(holder: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(holder).flatMap(([name, value]) => renamed(name).map((key) => [key, value])));
  list.rows = list.rows.map(within);
  evidence.columns = within(evidence.columns);
  evidence.order &&= evidence.order.flatMap(renamed);
  for (const key of ['quotes', 'selectors'] as const) {
    const byRow = Object.entries(evidence[key] ?? {}).map(([row, own]) => [row, within(own)] as const);
    const left = byRow.filter(([, own]) => Object.keys(own).length);
    evidence[key] = left.length ? Object.fromEntries(left) : undefined;
  }
}
