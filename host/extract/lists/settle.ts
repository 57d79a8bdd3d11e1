import { dateConvention, numberConvention } from '../../../shared/reading/records/conventions.ts';
import type { List, ListField } from '../../../shared/reading/records/list.ts';
import { isDate, readText } from '../../../shared/reading/records/typed.ts';
import type { Locale } from '../../../shared/reading/values/locale.ts';
import { readNumber } from '../../../shared/reading/values/numbers.ts';

/** What only a whole column can tell of its numbers and dates. */

const PLAIN_NUMBER = /^[-−]?(?!0\d)\d[\d.,'’ ]{0,17}$/;
const IP_ADDRESS = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?=\d)|$)){4}$/;

/** Beside 3.9, 3.10 is a version or a section. */
const areVersions = (texts: string[]): boolean =>
  texts.every((text) => /^\d+(?:\.\d\d?)?$/.test(text)) &&
  texts.some((text) => /\.[1-9]0$/.test(text)) &&
  texts.some((text) => /\.\d$/.test(text));

function put(
  { rows, evidence }: List,
  index: number,
  name: string,
  value: List['rows'][number][string],
  quote: string,
): void {
  rows[index] = { ...rows[index], [name]: value };
  if (String(value) === quote) return;
  evidence.quotes ??= {};
  evidence.quotes[index] = { ...evidence.quotes[index], [name]: quote };
}

/** Only a column of nothing but plain numbers, written in one way, becomes numbers, so that nothing is lost. */
export function makeNumbers(list: List, name: string, locale: Locale): void {
  const cells = list.rows.flatMap((row, index) => (row[name] === null ? [] : [{ index, text: String(row[name]) }]));
  const texts = cells.map(({ text }) => text);
  if (
    !texts.every((text) => PLAIN_NUMBER.test(text)) ||
    texts.every((text) => IP_ADDRESS.test(text)) ||
    areVersions(texts)
  )
    return;
  const settle = numberConvention(texts);
  const numbers = texts.map((text) => readNumber(settle(text) ?? '', locale));
  if (numbers.includes(undefined)) return;
  for (const [at, { index, text }] of cells.entries()) put(list, index, name, numbers[at] ?? null, text);
}

/** Reads a field's numbers or dates again, all in the one way that its column is written in. */
export function settleField(list: List, field: ListField, locale: Locale): void {
  const { name, type } = field;
  if (type !== 'number' && type !== 'integer' && !isDate(field)) return;
  const texts = list.rows.map((row, index) => list.evidence.quotes?.[index]?.[name] ?? String(row[name] ?? ''));
  const settle = isDate(field) ? dateConvention(texts, locale) : numberConvention(texts);
  const column = list.evidence.columns[name];
  for (const [index, text] of texts.entries()) {
    const [settled, before] = [settle(text), list.rows[index]?.[name]];
    // A value that differs from its text is one that the markup states.
    if (!text || (settled === text && before !== null) || before !== readText(text, field, locale)) continue;
    const value = readText(settled ?? '', field, locale);
    put(list, index, name, value, text);
    if (value === null && column) column.reason = 'null in rows where it can be read in two ways';
  }
}
