import { readDate } from '../values/dates.ts';
import type { Locale } from '../values/locale.ts';

/**
 * `1.250` and `03/04/2025` can each be read in two ways, and a page's declared language is often not that of its data.
 * So the values that can be read in only one way decide for their whole column.
 */

/** Writes a text so that it has only one reading. Nothing if its column is written in both ways. */
export type Settle = (text: string) => string | undefined;

const MARKED = /\d+(?:[ '’]\d{3})*(?:[.,]\d+)+/g;
const OPEN_NUMBER = /(?<![\d.,]|\d[ '’])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d)/;
const OPEN_DATE = /(?<![\d./-])(0?[1-9]|1[0-2])([-/.])(0?[1-9]|1[0-2])\2(\d{4}|\d\d)(?!\d)/;

export const isOpenDate = (text: string): boolean => OPEN_DATE.test(text);

function decimalMarkOf(digits: string): string[] {
  const marks: string[] = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1) as string;
  if (OPEN_NUMBER.test(digits)) return [];
  if (marks.indexOf(last) === marks.length - 1) return [last];
  return /^\d{1,3}(?:[.,]\d{2,3})+$/.test(digits) && /\d{3}$/.test(digits) ? [last === '.' ? ',' : '.'] : [];
}

function settling(ways: string[], open: RegExp, rewrite: (way: string, parts: string[]) => string): Settle {
  const [way, other] = new Set(ways);
  return (text) => {
    const parts = way && open.exec(text);
    if (!way || !parts) return text;
    return other ? undefined : text.replace(open, () => rewrite(way, parts.slice(1)));
  };
}

export function numberConvention(texts: string[]): Settle {
  const marks = texts.flatMap((text) => text.match(MARKED) ?? []).flatMap(decimalMarkOf);
  // A fourth decimal makes the mark a decimal one in any locale.
  return settling(marks, OPEN_NUMBER, (decimal, [head, mark, tail]) =>
    mark === decimal ? `${head}.${tail}0` : `${head}${tail}`,
  );
}

export function dateConvention(texts: string[], locale: Locale): Settle {
  const orders = texts.flatMap((text) => {
    const [written, first, , second] = /(?<![\d./-])(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|\d\d)(?!\d)/.exec(text) ?? [];
    const day = Number(written && readDate(written, locale)?.slice(-2));
    return day > 12 && Number(first) === day ? ['day'] : day > 12 && Number(second) === day ? ['month'] : [];
  });
  return settling(orders, OPEN_DATE, (order, [first, , second, year]) => {
    const [day, month] = order === 'day' ? [first, second] : [second, first];
    return readDate(`${day}/${month}/${year}`, { tag: 'en-GB' }) ?? '';
  });
}
