import { readDate, readTime } from '../../../shared/reading/values/dates.ts';
import { findMoney } from '../../../shared/reading/values/money.ts';
import { ORDINALS } from '../language/lexicon.ts';
import type { Term } from '../language/terms.ts';

/** The figure by which a row is ranked. NaN if it has none, or several that could be meant. */
type Measure = (row: string) => number;

const BYTES = ['kb', 'mb', 'gb', 'tb'];
const DAY = /\d{4}-\d\d-\d\d|\b\d\d? [A-Z][a-z]{2,8}(?: \d{4})?|\b[A-Z][a-z]{2,8} \d\d?, \d{4}/g;

const price: Measure = (row) => findMoney(row, {})[0]?.value.amount ?? Number.NaN;

const moment: Measure = (row) => {
  const [day] = (row.match(DAY) ?? []).flatMap((text) => readDate(text, { tag: 'en' }, { nearestYear: true }) ?? []);
  const time = readTime(/\b\d\d?:\d\d(?: ?[ap]m)?|\b\d\d? ?[ap]m\b/i.exec(row)?.[0] ?? '');
  return day || time ? Date.parse(`${day ?? '2000-01-01'}T${time ?? '00:00'}`) : Number.NaN;
};

const size: Measure = (row) => {
  const [, figure, unit = ''] = /(\d+(?:\.\d+)?) ?([kmgt]b)\b/i.exec(row) ?? [];
  if (figure) return Number(figure) * 1_000 ** BYTES.indexOf(unit.toLowerCase());
  const figures = row.match(/\d[\d,]*(?:\.\d+)?/g) ?? [];
  return figures.length === 1 ? Number(figures[0].replaceAll(',', '')) : Number.NaN;
};

/** The words for the low end of each measure, and for its high end. */
const SCALES: [Measure, low: RegExp, high: RegExp][] = [
  [price, /^cheapest$/, /^(?:priciest|dearest|expensive)$/],
  [moment, /^(?:earliest|soonest|oldest)$/, /^(?:latest|newest|recent)$/],
  [size, /^(?:smallest|lowest)$/, /^(?:largest|biggest|highest)$/],
];

export const EVERY = /^(?:all|every|each|both|everything|everyone)$/;

/** The place that a word such as "second", "3rd" or "last" names, counted from the end if it is negative. */
export function placeOf({ plain, quoted }: Term): number | undefined {
  if (quoted) return undefined;
  if (/^(?:last|final)$/.test(plain)) return -1;
  if (/^\d+(?:st|nd|rd|th)$/.test(plain)) return Number.parseInt(plain, 10) - 1;
  return ORDINALS.includes(plain) ? ORDINALS.indexOf(plain) : undefined;
}

const scaleOf = ({ plain, quoted }: Term) =>
  quoted ? undefined : SCALES.find(([, low, high]) => low.test(plain) || high.test(plain));

const isRanking = (term: Term): boolean => placeOf(term) !== undefined || scaleOf(term) !== undefined;

/** It says which of several, and is no word of any. */
export const isPointer = (term: Term): boolean => isRanking(term) || (!term.quoted && EVERY.test(term.plain));

export interface Pointing {
  /** The words that say it. */
  terms: Term[];
  /** How many rows it means. */
  count: number;
  /** The first that it means, of some that come in the page's order. */
  pick<T>(rows: T[], textOf: (row: T) => string): T | undefined;
}

/** Reads "the third", "the second to last", "the first two", "the least expensive" or "the second cheapest". */
export function pointingIn(words: Term[]): Pointing | undefined {
  const pointer = words.find(isRanking);
  if (!pointer) return undefined;
  const at = words.indexOf(pointer);
  const [before, next] = [words[at - 1], words[at + 1]];
  const isEnd = next !== undefined && (next.plain === 'last' || scaleOf(next) !== undefined);
  const end = isEnd && (placeOf(pointer) ?? 0) > 0 ? next : pointer;
  const skipped = end === pointer ? Math.max(0, placeOf(pointer) ?? 0) : (placeOf(pointer) ?? 0);
  const count = /^(?:first|last)$/.test(pointer.plain) && /^[2-9]$/.test(next?.stem ?? '') ? next : undefined;
  const degree = /^(?:most|least)$/.test(before?.plain ?? '') ? before : undefined;
  const [measure, , high] = scaleOf(end) ?? [];
  const descends = high ? high.test(end.plain) !== (degree?.plain === 'least') : placeOf(end) === -1;
  return {
    terms: [degree, pointer, end, count].filter((term) => term !== undefined),
    count: Number(count?.stem ?? 1),
    pick(rows, textOf) {
      const ranked = rows
        .map((row, place) => ({ row, figure: measure ? measure(textOf(row)) : place }))
        .filter(({ figure }) => !Number.isNaN(figure))
        .sort((a, b) => (descends ? b.figure - a.figure : a.figure - b.figure));
      return ranked[skipped]?.row;
    },
  };
}
