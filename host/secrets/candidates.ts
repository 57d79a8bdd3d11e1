import { fail } from '../../shared/failure.ts';
import { type Offer, offerOf } from '../../shared/forms/keys.ts';

export type PlainValue = string | number | boolean | Date;

/** A value on offer. One that is kept elsewhere has a `resolve` plan instead, which only your resolver reads. */
export interface Candidate {
  fieldKey: string;
  /** A hint, such as `email`, `date`, `password` or `secret`. */
  type?: string;
  value?: PlainValue | null;
  resolve?: unknown;
  /** The origins of the frames that may get it. */
  origin?: string | readonly string[];
  /** The origins of the pages that may hold those frames. */
  pageOrigin?: string | readonly string[];
}

export type Source = readonly Candidate[] | object;

/** A candidate once it has been checked. It has a `value` or a `resolve` plan. */
export interface Offered extends Omit<Candidate, 'value'>, Offer {
  value?: string;
}

const MOST_CANDIDATES = 1_000;
const DEEPEST = 6;
const KEY_CHARS = 500;
const SHAPE = 'Pass `from` as a plain object, or as a list of {fieldKey, value} and {fieldKey, resolve}.';

export const quoted = (keys: readonly string[]): string => keys.map((key) => JSON.stringify(key)).join(', ');

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** Undefined for what is no plain value. A date is its day in UTC, as `new Date('1990-04-07')` means it. */
export function textOf(value: unknown): string | undefined {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? undefined : value.toISOString().slice(0, 10);
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : undefined;
  return typeof value === 'string' || typeof value === 'boolean' || typeof value === 'bigint'
    ? String(value)
    : undefined;
}

function flatten(from: Record<string, unknown>, path: string[], into: unknown[]): unknown[] {
  if (path.length > DEEPEST)
    fail('invalid_argument', `\`from\` is nested over ${DEEPEST} deep, or holds itself.`, SHAPE);
  for (const [key, value] of Object.entries(from)) {
    const fieldKey = [...path, key].join('.');
    if (into.length > MOST_CANDIDATES) break;
    if (!isObject(value)) into.push({ fieldKey, value });
    else if ('resolve' in value || 'value' in value) into.push({ ...value, fieldKey });
    else flatten(value, [...path, key], into);
  }
  return into;
}

function check(item: unknown, at: number): Offered[] {
  if (!isObject(item) || typeof item.fieldKey !== 'string' || !item.fieldKey.trim() || item.fieldKey.length > KEY_CHARS)
    return fail('invalid_argument', `Candidate ${at + 1} needs a fieldKey of 1 to ${KEY_CHARS} characters.`, SHAPE);
  const { fieldKey, type, value: given, resolve, origin, pageOrigin } = item as unknown as Candidate;
  const wrong = (what: string): never => fail('invalid_argument', `${JSON.stringify(fieldKey)} ${what}.`, SHAPE);
  if (type !== undefined && typeof type !== 'string') wrong('has a type that is not a string');
  if (![origin ?? [], pageOrigin ?? []].flat().every((each) => typeof each === 'string'))
    wrong('has an origin that is not a string');
  // Left unread, it would bind the value to nothing.
  if ('origins' in item || 'pageOrigins' in item)
    wrong('has `origins` or `pageOrigins`; write `origin` and `pageOrigin`');
  const known = { fieldKey, type, origin, pageOrigin, ...offerOf(fieldKey, type) };
  if (given === undefined || given === null)
    return resolve === undefined || resolve === null ? [] : [{ ...known, resolve }];
  if (resolve !== undefined) wrong('has both a value and a resolve plan');
  // A list is the lines of an address, or the choices of a list that takes several.
  const lines = [given]
    .flat()
    .map((line) => textOf(line) ?? wrong('has a value that is not text, a number, a boolean or a date'));
  return [{ ...known, value: lines.join('\n') }];
}

/** Keys with no value are left out. */
export function readCandidates(from: unknown): Offered[] {
  const entries = from instanceof Map ? Object.fromEntries(from) : from;
  const items = Array.isArray(entries) ? entries : isObject(entries) ? flatten(entries, [], []) : undefined;
  if (!items) return fail('invalid_argument', '`from` is neither an object nor a list.', SHAPE);
  if (items.length > MOST_CANDIDATES)
    fail('too_large', `\`from\` holds over ${MOST_CANDIDATES} values.`, 'Pass only those that the form may need.');
  return items.flatMap(check);
}
