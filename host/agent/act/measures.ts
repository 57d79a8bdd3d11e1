/** The figures by which rows are ranked and bounded. */

import { sumOf } from '../../../shared/collections.ts';
import { readDate, readTime } from '../../../shared/reading/values/dates.ts';
import { findMoney } from '../../../shared/reading/values/money.ts';
import { likenessIn, stemsOf } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import type { Widget } from '../view.ts';

export interface Row {
  text: string;
  columns: Widget['columns'];
}

/** NaN if the text has no such figure, or several that could be meant. */
export type Measure = (text: string) => number;

const BYTES = ['kb', 'mb', 'gb', 'tb'];
const MINUTES = new Map(Object.entries({ min: 1, h: 60, day: 1_440, week: 10_080, month: 43_830, year: 525_960 }));
const DAY = /\d{4}-\d\d-\d\d|\b\d\d? [A-Z][a-z]{2,8}(?: \d{4})?|\b[A-Z][a-z]{2,8} \d\d?, \d{4}/g;
const WEIGHT = /(\d+(?:\.\d+)?) ?([kmgt]b)\b/i;

export const rowAt = ({ name, row = '', columns }: Widget): Row => ({
  text: columns.length ? `${row} ${name}` : `${name} ${row}`,
  columns,
});

export const price: Measure = (text) => findMoney(text, {})[0]?.value.amount ?? Number.NaN;

export const moment: Measure = (text) => {
  const [day] = (text.match(DAY) ?? []).flatMap((date) => readDate(date, { tag: 'en' }, { nearestYear: true }) ?? []);
  const time = readTime(/\b\d\d?:\d\d(?: ?[ap]m)?|\b\d\d? ?[ap]m\b/i.exec(text)?.[0] ?? '');
  return day || time ? Date.parse(`${day ?? '2000-01-01'}T${time ?? '00:00'}`) : Number.NaN;
};

export const duration: Measure = (text) => {
  const spans = [...text.toLowerCase().matchAll(/(\d+(?:\.\d+)?) ?(min|h|day|week|month|year)(?:ute|our|r)?s?\b/g)];
  return spans.length
    ? sumOf(spans, ([, figure, unit = '']) => Number(figure) * Number(MINUTES.get(unit)))
    : Number.NaN;
};

export const size: Measure = (text) => {
  const [, figure, unit = ''] = WEIGHT.exec(text) ?? [];
  if (figure) return Number(figure) * 1_000 ** BYTES.indexOf(unit.toLowerCase());
  const figures = text.match(/\d[\d,]*(?:\.\d+)?/g) ?? [];
  return figures.length === 1 ? Number(figures[0].replaceAll(',', '')) : Number.NaN;
};

/** From the column that the words name, or else from the whole row, or its one cell that is a figure. */
export function figureIn({ text, columns }: Row, measure: Measure, words: Term[]): number {
  const named = columns.filter(([heading]) => words.some(({ stem }) => likenessIn(stem, stemsOf(heading))));
  const bare = columns.filter(([, cell]) => /^\W?\d/.test(cell));
  const texts = [...named.map(([, cell]) => cell), text, ...(bare.length === 1 ? bare.map(([, cell]) => cell) : [])];
  return texts.map(measure).find((figure) => !Number.isNaN(figure)) ?? Number.NaN;
}

const ABOVE = 'over|above|exceeds?|exceeding|(?:more|bigger|larger|greater|higher|longer|older|heavier) than';
const BELOW = 'under|below|(?:less|fewer|smaller|lower|shorter|cheaper|newer) than';
const FIGURE = String.raw`[$€£]?\d[\d,]*(?:\.\d+)?(?: ?(?:[kmgt]b|min(?:ute)?s?|hours?|days?|weeks?|months?|years?)\b)?`;
const BOUND = new RegExp(
  String.raw`\b(?:(${ABOVE})|(${BELOW})|(at least)|(at most|no more than)) (${FIGURE})|(${FIGURE})(?: \w+)? or (?:(more|over|above|higher)|less|fewer|under|below|lower)\b`,
  'i',
);

export interface Bound {
  /** The words that say it. */
  terms: Term[];
  /** Undefined for a row that has no such figure. */
  holds(row: Row): boolean | undefined;
}

/** Reads "under $20", "at least 4" or "30 days or more". */
export function boundIn(text: string, terms: Term[]): Bound | undefined {
  const found = BOUND.exec(text);
  if (!found) return undefined;
  const [{ length }, above, below, least, , leading, trailing, more] = found;
  const given = leading ?? trailing ?? '';
  const own = terms.filter(({ start }) => start >= found.index && start < found.index + length);
  if (own.some(({ quoted }) => quoted)) return undefined;
  const measure = [price, duration, size].find((each) => !Number.isNaN(each(given))) ?? size;
  const [limit, rises, isStrict] = [measure(given), Boolean(above ?? least ?? more), Boolean(above ?? below)];
  const words = terms.filter(({ kind, phrase }) => kind === 'thing' && phrase === own[0]?.phrase);
  return {
    terms: own,
    holds(row) {
      const figure = figureIn(row, measure, words);
      if (Number.isNaN(figure)) return undefined;
      return figure === limit ? !isStrict : figure > limit === rises;
    },
  };
}
