import { shareOf, sumOf } from '../../collections.ts';
import { fontOf } from '../snapshot.ts';
import { readDate } from '../values/dates.ts';
import type { Locale } from '../values/locale.ts';
import { findMoney } from '../values/money.ts';
import type { Column } from './columns.ts';

/** The columns that most lists have, whatever the page calls them. */
export type Roles = Partial<Record<'title' | 'url' | 'image' | 'summary' | 'price' | 'date', Column>>;

const SAMPLE = 20;
const SUMMARY_CHARS = 30;
const ADDRESS = /^(?:https?:\/\/|www\.)\S+(?: ›.*)?$|^\S+\.\w+(?:\/\S*| ›.*)$/;

export const mostly = ({ cells }: Column, holds: (text: string) => unknown): boolean =>
  shareOf(cells.slice(0, SAMPLE), ({ text }) => holds(text)) >= 0.7;

const meanLength = ({ cells }: Column): number => sumOf(cells, ({ text }) => text.length) / cells.length;
const isNamed = ({ words, label }: Column, names: RegExp): boolean =>
  names.test(`${label?.toLowerCase() ?? ''} ${words.join(' ')}`);
const isLinked = ({ cells }: Column): boolean =>
  shareOf(cells, ({ element }) => element.closest('a') ?? element.querySelector('a')) > 0.5;

function best(columns: Column[], score: (column: Column) => number): Column | undefined {
  const scored = columns.map((column) => ({ column, score: score(column) })).filter((each) => each.score > 0);
  return scored.sort((a, b) => b.score - a.score)[0]?.column;
}

function titleScore(column: Column, order: number): number {
  const [length, font] = [meanLength(column), column.cells[0] && fontOf(column.cells[0].element)];
  const signs =
    1 +
    2.5 * Number(column.isHeading) +
    1.5 * Number(isLinked(column)) +
    1.5 * Number(isNamed(column, /\b(?:title|name|headline|heading|subject)\b/)) -
    2 * Number(isNamed(column, /\b(?:author|user|username|vendor|brand|category|site|source)\b/)) +
    0.5 * Number((font?.weight ?? 0) >= 600) +
    Math.min(length, 40) / 40 -
    2 * Number(length > 160) -
    0.15 * Math.min(order, 6);
  return Math.max(signs, 0.1) * column.filled * column.distinct;
}

/** The link that is round the title or in it; or else the first that differs from record to record. */
function linkOf(title: Column | undefined, links: Column[]): Column | undefined {
  const titles = title?.cells.slice(0, SAMPLE).map(({ element }) => element) ?? [];
  const atTitle = ({ cells }: Column): number =>
    shareOf(cells.slice(0, SAMPLE), ({ element }) =>
      titles.some((each) => each.contains(element) || element.contains(each)),
    );
  return best(links, (link) =>
    link.distinct > 0.5 || link.cells.length < 3 ? link.filled * (link.distinct + 2 * atTitle(link)) : 0,
  );
}

export function rolesOf(columns: Column[], locale: Locale): Roles {
  const own = columns.filter((column) => !column.gathers && !column.isStruck);
  const ofKind = (kind: string): Column[] => own.filter(({ place }) => place.kind === kind);
  const texts = ofKind('text').filter(({ cells }) => !cells[0]?.outer);
  const prices = texts.filter((column) => mostly(column, (text) => text.length < 40 && findMoney(text, locale).length));
  const dates = texts.filter((column) =>
    mostly(column, (text) => text.length < 40 && readDate(text, locale, { nearestYear: true })),
  );
  const worded = texts.filter(
    (column) =>
      (column.isHeading || !dates.includes(column)) &&
      !prices.includes(column) &&
      mostly(column, (text) => /\p{L}/u.test(text) && !ADDRESS.test(text)),
  );
  const title = best(worded, (column) => titleScore(column, worded.indexOf(column)));
  const isOld = (column: Column): boolean =>
    isNamed(column, /\b(?:old|was|compare|original|save|savings?|shipping|unit|rrp)\b/);
  return {
    title,
    url: linkOf(title, ofKind('link')),
    image: best(ofKind('image'), (column) => column.filled * column.distinct),
    summary: best(worded, (column) => {
      const isLong =
        meanLength(column) >= SUMMARY_CHARS || isNamed(column, /\b(?:summary|snippet|excerpt|desc|description)\b/);
      return column !== title && isLong ? Math.min(meanLength(column), 200) * column.filled * column.distinct : 0;
    }),
    price: best(prices, (column) => column.filled * (column.place.key === 'price' ? 2 : isOld(column) ? 0.2 : 1)),
    date: best(dates, (column) => column.filled),
  };
}
