/** Regular expressions for the ways in which a page, an address, JSON or base64 may write a value. */

import { toBase64 } from '../base64.ts';
import { escapeRegExp } from '../text.ts';

export const TAG = '</?[a-z][^<>]{0,2000}>';

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
const SPACE = String.raw`(?:\s|\+|%(?:25)?20|&nbsp;|\\n)`;
const BACKSLASH = String.raw`(?:\\|%(?:25)?5[cC])`;
/** The base64 of fewer turns up by chance. */
const BASE64_BYTES = 5;
const BASE64_CHAR = String.raw`[\w+/-]`;
const CARD_DIGITS = 12;
const CODE_DIGITS = 6;
const QUOTE = String.raw`\\?"`;
const BOX_NAME = String.raw`[\w%.[\]-]{1,40}`;
const NEXT_BOX = `(?:&${BOX_NAME}=|${QUOTE}, ?${QUOTE}(?:${BOX_NAME}${QUOTE}: ?${QUOTE})?)`;

const utf8 = (text: string): number[] => [...new TextEncoder().encode(text)];

const hex = (code: number, digits: number): string =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** One character as it is, or as Markdown, JSON, an address or markup escapes it, once or twice over. */
function character(char: string, escapes = `${BACKSLASH}{0,3}`): string {
  if (/[a-zA-Z\d]/.test(char)) return char;
  const code = char.codePointAt(0) ?? 0;
  // An observation puts a backslash after an `@` that would read as a ref.
  const after = /[@\ufe6b\uff20]/.test(char) ? '\\\\{0,2}' : '';
  const ways = [
    escapeRegExp(char) + after,
    utf8(char).reduce((all, byte) => `${all}%(?:25)?${hex(byte, 2)}`, ''),
    char.split('').reduce((all, unit) => `${all}${BACKSLASH}{1,2}u${hex(unit.charCodeAt(0), 4)}`, ''),
    `&(?:amp;)?(?:#0*${code}|#[xX]0*${hex(code, 1)}${ENTITIES[char] ? `|${ENTITIES[char]}` : ''});`,
  ];
  return `${escapes}(?:${ways.join('|')})`;
}

/** A run of spaces or backslashes is one piece, or the ways to share it out among its characters would be endless. */
function characters(text: string, between: string): string {
  const pieces = text.match(/\s+|\\+|./gsu) ?? [];
  const patterns = pieces.map((piece, at) => {
    if (/^\s/.test(piece)) return `${SPACE}{1,${piece.length + 8}}`;
    if (piece.startsWith('\\')) return `(?:${BACKSLASH}|&#92;){1,${4 * piece.length + 3}}`;
    return character(piece, pieces[at - 1]?.startsWith('\\') ? '' : undefined);
  });
  return patterns.join(between);
}

const digitsOf = (value: string): string => (/^\d[\d -]*$/.test(value) ? value.replace(/\D/g, '') : '');

/** Pages regroup a long number as they please. */
function grouped(value: string): string | undefined {
  const digits = [...digitsOf(value)];
  if (digits.length >= CARD_DIGITS) return digits.join(`(?:${SPACE}|[*|.-]|${TAG}){0,8}`);
  return digits.length >= CODE_DIGITS && /^\d+$/.test(value) ? digits.join(`(?:[ -]|${TAG}){0,3}`) : undefined;
}

/** An account number or a key, such as an IBAN, which is written with or without gaps. */
function regrouped(value: string): string[] {
  const compact = value.replace(/[ -]/g, '');
  const isNumber = /^[a-z\d]{9,40}$/i.test(compact) && /(?:\d\D*){4}/.test(compact);
  return isNumber ? [[...compact].join(`(?:${SPACE}|-|${TAG}){0,4}`)] : [];
}

/** A code as the form, or the JSON, of its one-digit boxes sends it. */
const boxed = (value: string): string[] => (/^\d{4,10}$/.test(value) ? [[...value].join(NEXT_BOX)] : []);

/** The ways to write a value with other gaps than its own. */
export const asParts = (value: string): string[] => [...regrouped(value), ...boxed(value)];

/** The value as text. Tags may stand between the characters of one that is `distinctive`. */
export const asText = (value: string, distinctive: boolean): string =>
  grouped(value) ??
  (/^\d+\/\d+$/.test(value)
    ? value.replace('/', ` ?${character('/')} ?`)
    : characters(value, distinctive && !/<.+>/s.test(value) ? `(?:${TAG}){0,4}` : ''));

const unpadded = (bytes: number[]): string => toBase64(Uint8Array.from(bytes)).replace(/=+$/, '');

const eitherAlphabet = (encoded: string): string =>
  encoded.replace(/[+/]/g, (char) => `(?:${char === '+' ? '-' : '_'}|${character(char)})`);

/** Within a longer text a value may start at any of three places in a group, and shares its ends with its neighbours. */
function withinBase64(bytes: number[]): string[] {
  if (bytes.length < BASE64_BYTES) return [];
  return [0, 1, 2].map((lead) => {
    const length = lead + bytes.length;
    const own = unpadded([...Array(lead).fill(0), ...bytes]).slice(
      Math.ceil((lead * 4) / 3),
      Math.floor((length * 4) / 3),
    );
    const [before, after] = [lead, length % 3].map((shared) => (shared ? `${BASE64_CHAR}?` : ''));
    return `${before}${eitherAlphabet(own)}${after}(?:=|%3[dD]){0,2}`;
  });
}

/** How a page may have written a value before it encoded it. A short one is known by what stands round it. */
function beforeEncoding(value: string): string[] {
  const digits = digitsOf(value);
  if (digits.length >= CARD_DIGITS) {
    const groupings = [digits.match(/.{1,4}/g) ?? [], [digits.slice(0, 4), digits.slice(4, 10), digits.slice(10)]];
    return [value, digits, ...groupings.flatMap((groups) => [' ', '-', '+', '%20'].map((gap) => groups.join(gap)))];
  }
  if (value.length < BASE64_BYTES) return [JSON.stringify(value), `=${value}&`];
  return [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())];
}

/** The value in base64, by itself or as part of encoded JSON or of an encoded form. */
export function asBase64(value: string): string[] {
  // `btoa` takes each character for one byte.
  const latin1 = /^[ -ÿ]*$/.test(value) ? [[...value].map((char) => char.charCodeAt(0))] : [];
  const alone = `(?<![a-zA-Z\\d])${eitherAlphabet(unpadded(utf8(value)))}(?:=|%3[dD]){0,2}(?![a-zA-Z\\d])`;
  return [...new Set([...[...beforeEncoding(value).map(utf8), ...latin1].flatMap(withinBase64), alone])];
}
