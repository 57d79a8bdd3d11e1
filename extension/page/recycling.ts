import { remembering } from '../../shared/collections.ts';

/**
 * A virtual list, and many that sort or turn pages, keep their elements and give them other records to show.
 * A toggle or a counter changes its words too, but alone and in its place.
 */

/** One row for as long as it shows one record. */
export interface Showing {
  text: string;
  /** Where it leads, if it is a link or begins with one. */
  address?: string;
  ended: boolean;
  style: string | null;
  previous: Element | null;
  next: Element | null;
}

type Rows = Map<Element, Showing>;

/** More text than this is a part of the page, not a record. */
const ROW_CHARS = 600;
/** So many rows that begin anew at once are no coincidence. */
const TURNOVER = 3;
/** Of a longer list, the rows that were met last. Each may have to be compared with all the others. */
const KEPT_ROWS = 1_000;
const NEVER_ROWS = new Set(['td', 'th', 'p', 'span', 'ul', 'table', 'tbody', 'body']);

const lists = new WeakMap<Element, Rows>();
const tooLong = new WeakSet<Element>();
/** The page cannot change before this script yields, so each answer stands until then. */
const answers = new Map<Element, Showing[]>();

function addressOf(row: Element): string | undefined {
  const href = row.getAttribute('href') ?? row.firstElementChild?.getAttribute('href');
  return href && !/^(?:#(?![!/])|javascript:)/.test(href) ? href : undefined;
}

const showingOf = (row: Element): Showing => ({
  text: row.textContent ?? '',
  address: addressOf(row),
  ended: false,
  style: row.getAttribute('style'),
  previous: row.previousElementSibling,
  next: row.nextElementSibling,
});

const isLike = (row: Element, other: Element | null): boolean =>
  other?.localName === row.localName && other.firstElementChild?.localName === row.firstElementChild?.localName;

/** Cells' texts run together, so a capital or a digit starts a word too. A leading rank or time says nothing of the record. */
function wordsIn(text: string): string[] {
  const words: string[] = text.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\d+/gu) ?? [];
  const first = words.findIndex((word) => !/^\d\d?$/.test(word));
  return words.slice(Math.max(first, 0));
}

const begins = (words: string[], title: string[]): boolean => title.every((word, at) => words[at] === word);

const same = (some: string[], others: string[]): boolean => some.length === others.length && begins(some, others);

/** The fewest first words that tell a row from the others. Twins have none. */
function titleOf(words: string[], all: string[][]): string[] {
  let rivals = all;
  for (const [at, word] of words.entries()) {
    rivals = rivals.filter((other) => other[at] === word);
    if (rivals.length === 1) return words.slice(0, at + 1);
  }
  return [];
}

const placeIn = (style: string | null): string => String(style?.match(/(?<![\w-])(?:top|transform):[^;]*/g) ?? '');

const precedes = (first: Element | null, second: Element | null): boolean =>
  first?.parentNode === second?.parentNode &&
  Boolean(first && second && first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);

const hasMoved = (row: Element, { style, previous, next }: Showing): boolean =>
  placeIn(style) !== placeIn(row.getAttribute('style')) || precedes(row, previous) || precedes(next, row);

/** What outlasts a change of language, and what outlasts a new time, count or price. */
const TRAITS = [
  ({ address }: Showing): string | undefined => address,
  ({ text }: Showing): string => text.replace(/\P{L}+/gu, ''),
];

/** Tests whether a row has kept, in its place, a trait that no other row had. */
function steadyAmong(rows: Rows): (row: Element, was: Showing, is?: Showing) => boolean {
  const ownersBy = remembering((traitOf: (typeof TRAITS)[number]) => Map.groupBy(rows.values(), traitOf));
  return (row, was, is) =>
    TRAITS.some((traitOf) => {
      const trait = traitOf(was);
      return trait && is && trait === traitOf(is) && ownersBy(traitOf).get(trait)?.length === 1;
    }) && !hasMoved(row, was);
}

/** Ends the showings of the rows that now hold another record, and brings the others up to date. */
function review(list: Element, rows: Rows): void {
  const all = [...rows].map(([row, showing]) => {
    const now = row.parentElement === list ? showingOf(row) : undefined;
    return { row, showing, now, was: wordsIn(showing.text), is: wordsIn(now?.text ?? '') };
  });
  const before = all.map(({ was }) => was);
  const changed = all.filter(({ showing, now }) => now && now.text !== showing.text);
  const begunAnew = changed.filter(({ was, is }) => !begins(is, titleOf(was, before)));
  const isSteady = steadyAmong(rows);
  const unsteady = begunAnew.filter(({ row, showing, now }) => !isSteady(row, showing, now));
  // A few rows may keep a trait by chance when a page is turned.
  const retitled = unsteady.length * 2 < begunAnew.length ? unsteady : begunAnew;
  const traded = ({ was, is }: (typeof all)[number]): boolean =>
    all.some((other) => same(other.is, was) || (same(other.was, is) && !same(other.is, is)));
  const noneStays = all.length >= TURNOVER && retitled.length === all.filter(({ now }) => now).length;
  const recycled =
    retitled.length >= TURNOVER ||
    noneStays ||
    retitled.some((each) => hasMoved(each.row, each.showing) || traded(each));
  // Where most rows have turned over, one that begins as it did has only a namesake in it.
  if (recycled) for (const { showing } of retitled.length * 2 > all.length ? changed : retitled) showing.ended = true;
  for (const { row, showing, now } of all) {
    if (now) rows.set(row, showing.ended ? now : Object.assign(showing, now));
    else rows.delete(row);
  }
}

function ownShowing(row: Element, list: Element): Showing | undefined {
  const rows: Rows = lists.get(list) ?? new Map();
  const known = rows.get(row);
  if (known) {
    if (known.text !== row.textContent) review(list, rows);
    return rows.get(row);
  }
  if (NEVER_ROWS.has(row.localName) || tooLong.has(row)) return undefined;
  if (!isLike(row, row.nextElementSibling) && !isLike(row, row.previousElementSibling)) return undefined;
  const showing = showingOf(row);
  if (showing.text.length > ROW_CHARS) return void tooLong.add(row);
  if (rows.size >= KEPT_ROWS) rows.delete(rows.keys().next().value as Element);
  lists.set(list, rows.set(row, showing));
  return showing;
}

/** What the rows round an element show now, innermost first. Asking is what ends the showings that are over. */
export function showingsAround(element: Element): Showing[] {
  if (!answers.size) queueMicrotask(() => answers.clear());
  const unasked = new Set<Element>();
  let outer: Element | null = element;
  // A form's field may be named `parentElement`, which leads back down.
  for (; outer && !answers.has(outer) && !unasked.has(outer); outer = outer.parentElement) unasked.add(outer);
  let showings = (outer && answers.get(outer)) ?? [];
  for (const each of [...unasked].reverse()) {
    const own = outer && ownShowing(each, outer);
    if (own) showings = [own, ...showings];
    answers.set(each, showings);
    outer = each;
  }
  return showings;
}
