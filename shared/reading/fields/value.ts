import { absolute } from '../addresses.ts';
import { readDate, readDateTime } from '../values/dates.ts';
import { readMoney } from '../values/money.ts';
import { readNumber } from '../values/numbers.ts';
import type { Candidate, Field, Value } from './candidate.ts';
import { type Concept, isShown } from './concepts/concept.ts';
import { conceptOf } from './concepts/index.ts';
import { exactly, lettersOf, wordsOf } from './words.ts';

const YES = exactly('true|yes|ja|oui|sí|si|sim|tak|да|có|はい|是|in stock');
const NO = exactly('false|no|nein|non|não|nee|nie|нет|không|いいえ|否|out of stock');
const LONGEST_NUMBER_TEXT = 80;

function numberOf(text: string, candidate: Candidate, isWhole: boolean): number | undefined {
  if (text.length > LONGEST_NUMBER_TEXT || /^(?:https?:)?\//.test(text)) return undefined;
  // Data is written for programs, whatever the page's language.
  if (!isShown(candidate) && /^-?\d{1,15}(?:\.\d+)?$/.test(text)) return Number(text);
  return readMoney(text, candidate.locale)?.amount ?? readNumber(text, candidate.locale, isWhole);
}

function optionOf(text: string, options: readonly Value[]): Value | undefined {
  const same = options.find((option) => lettersOf(String(option)) === lettersOf(text));
  if (same !== undefined || text.length > 80) return same;
  const words = ` ${wordsOf(text)} `;
  const named = options.filter((option) => words.includes(` ${wordsOf(String(option))} `));
  return named.length === 1 && !/ (?:not|no|non) /.test(words) ? named[0] : undefined;
}

function stringOf(text: string, { format }: Field, { locale }: Candidate): string | undefined {
  if (format === 'date') return text.length <= 100 ? readDate(text, locale) : undefined;
  if (format === 'date-time') return text.length <= 100 ? readDateTime(text, locale) : undefined;
  if (format === 'email') return /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/.exec(text)?.[0];
  if (format === 'uri' || format === 'url') return /^https?:\/\/\S+$/.test(text) ? absolute(text, text) : undefined;
  return text;
}

export function typedValue(field: Field, concept: Concept | undefined, candidate: Candidate): Value | undefined {
  const read = concept?.read ? concept.read(candidate) : candidate.text;
  if (read === undefined) return undefined;
  const text = typeof read === 'string' ? read : candidate.text;
  if (field.type === 'string') return field.enum ? optionOf(text, field.enum) : stringOf(text, field, candidate);
  if (field.type === 'boolean') return YES.test(wordsOf(text)) || (NO.test(wordsOf(text)) ? false : undefined);
  const number = typeof read === 'number' ? read : numberOf(text, candidate, field.type === 'integer');
  if (number === undefined || (field.type === 'integer' && !Number.isInteger(number))) return undefined;
  return !field.enum || field.enum.includes(number) ? number : undefined;
}

/** A candidate's value in the field's type, or nothing if it cannot be one. */
export const valueFor = (field: Field, candidate: Candidate): Value | undefined =>
  typedValue(field, conceptOf(field), candidate);
