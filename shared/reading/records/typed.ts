import { fold } from '../../text.ts';
import { readDate, readDateTime, readTime } from '../values/dates.ts';
import type { Locale } from '../values/locale.ts';
import { readMoney } from '../values/money.ts';
import { readNumber } from '../values/numbers.ts';
import { isOpenDate } from './conventions.ts';
import type { ListField, ListValue } from './list.ts';
import { wordsOf } from './naming.ts';
import type { Cell } from './record.ts';

/** A value, with the words that it was read from. */
export interface Reading {
  value: ListValue;
  quote: string;
  element: Element;
  outer?: boolean;
}

const NO =
  /^(?:no|n|false|off|nein|non|нет|không|否|[✗✘✕×❌☐])$|^(?:not|out of|sold out|unavailable|inactive|disabled)\b/;
const YES = /^(?:yes|y|true|on|ja|oui|s[íi]|sim|да|có|是|[✓✔✅☑]\ufe0f?)$/;
const IN_STOCK = /\b(?:in stock|available)\b/;
const NOT_NOW =
  /\b(?:not|no longer|out of stock|sold out|unavailable|soon|when|again (?:on|in|from)|will be|expected)\b/;
/** It names a day, which may be past or to come. */
const DATED = /\b(?:in stock|available) (?:on|from|by|in) .*\d/;

function readBoolean(text: string, { name }: ListField): boolean | undefined {
  const [said, asked] = [
    fold(text),
    wordsOf(name)
      .join(' ')
      .replace(/^(?:is|has) /, ''),
  ];
  if (IN_STOCK.test(asked) && NOT_NOW.test(said) && /stock|available|sold out|coming/.test(said)) return false;
  if (IN_STOCK.test(asked) && DATED.test(said)) return undefined;
  if (YES.test(said) || said.startsWith(asked)) return true;
  if (IN_STOCK.test(asked) && (NO.test(said) || IN_STOCK.test(said))) return !NO.test(said);
  return NO.exec(said)?.[0] === said || [`not ${asked}`, `un${asked}`, `in${asked}`].includes(said) ? false : undefined;
}

const OUT_OF = /^\D*?([\d.,]+) ?(?:\/|out of|of|von|sur|de) ?(?:5|10|100)(?:\.0)?\b\D*$/;

function readAmount(text: string, locale: Locale, whole: boolean): number | undefined {
  const amount = readMoney(text, locale)?.amount ?? readNumber(OUT_OF.exec(text)?.[1] ?? text, locale, whole);
  if (amount === undefined || (whole && !Number.isInteger(amount))) return undefined;
  return /^[-−]\p{Sc}/u.test(text) ? -Math.abs(amount) : amount;
}

function readOne(
  { text, element }: { text: string; element?: Element },
  field: ListField,
  locale: Locale,
): string | number | boolean | undefined {
  const type = field.type === 'array' ? field.items : field.type;
  if (type === 'boolean') return readBoolean(text, field);
  if (type === 'number' || type === 'integer') return readAmount(text, locale, type === 'integer');
  if (field.format === 'time') return readTime(text);
  if (field.format === 'email') return /[^\s:<@]+@[\w.-]+\w/.exec(text)?.[0];
  if (field.format === 'date' || field.format === 'date-time') {
    const stated = (element?.closest('time') ?? element?.querySelector('time'))?.getAttribute('datetime');
    const read = field.format === 'date' ? readDate : readDateTime;
    return read(stated ?? '', locale) ?? read(text, locale);
  }
  if (/^currency(?: code)?$/.test(wordsOf(field.name).join(' ')))
    return /\d/.test(text) ? readMoney(text, locale)?.currency : text;
  return text;
}

function allowed(value: unknown, { enum: choices }: ListField): ListValue | undefined {
  const plain = (each: unknown): string => fold(String(each)).replace(/[\s_-]/g, '');
  return (choices && value !== undefined ? choices.find((choice) => plain(choice) === plain(value)) : value) as
    | ListValue
    | undefined;
}

export const isDate = ({ type, format }: ListField): boolean =>
  type === 'string' && /^date(?:-time)?$/.test(format ?? '');

/** A text as a field's value, without what its markup says. */
export const readText = (text: string, field: ListField, locale: Locale): ListValue =>
  allowed(readOne({ text }, field, locale), field) ?? null;

/** What some cells say as a field's value. Nothing if they cannot be of its type, and null if only their column can tell. */
export function readCells(cells: Cell[], field: ListField, locale: Locale): Reading | undefined {
  const [first] = cells;
  if (!first) return undefined;
  const { element, outer } = first;
  if (field.type !== 'array') {
    const value = allowed(readOne(first, field, locale), field);
    const isOpen = isDate(field)
      ? isOpenDate(first.text)
      : field.type === 'number' && /^-?\d{1,3}[.,]\d{3}$/.test(first.text);
    return value === undefined && !isOpen ? undefined : { value: value ?? null, quote: first.text, element, outer };
  }
  const isOneText = cells.length === 1 && first.kind === 'text';
  const items = isOneText ? first.text.split(/[,;] | [|·•/] /).map((text) => ({ ...first, text })) : cells;
  const value = items.flatMap((item) => allowed(readOne(item, field, locale), field) ?? []) as (string | number)[];
  return value.length
    ? { value, quote: isOneText ? first.text : cells.map(({ text }) => text).join('\n'), element, outer }
    : undefined;
}
