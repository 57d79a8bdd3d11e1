/** Regular expressions for the ways in which a page, an address, JSON or base64 may write a value. */

export const TAG = '</?[a-z][^<>]{0,2000}>';

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
const SPACE = String.raw`(?:\s|\+|%(?:25)?20|&nbsp;|\\n)`;
/** A shorter run of base64 turns up by chance. */
const BASE64_CHARS = 7;
const BASE64_CHAR = String.raw`[\w+/-]`;
const CARD_DIGITS = 12;
const CODE_DIGITS = 6;

export const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const utf8 = (text: string): number[] => [...new TextEncoder().encode(text)];

const hex = (code: number, digits: number): string =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** One character as it is, or as Markdown, JSON, an address or markup escapes it, once or twice over. */
function character(char: string): string {
  if (/[a-zA-Z\d]/.test(char)) return char;
  if (/\s/.test(char)) return `${SPACE}{1,8}`;
  const code = char.codePointAt(0) ?? 0;
  // An observation puts a backslash after an `@` that would read as a ref.
  const after = /[@\ufe6b\uff20]/.test(char) ? '\\\\{0,2}' : '';
  const ways = [
    `\\\\{0,3}${literal(char)}${after}`,
    `(?:%(?:25)?5[cC])?${utf8(char).reduce((all, byte) => `${all}%(?:25)?${hex(byte, 2)}`, '')}`,
    char.split('').reduce((all, unit) => `${all}\\\\{1,2}u${hex(unit.charCodeAt(0), 4)}`, ''),
    `&(?:amp;)?(?:#0*${code}|#[xX]0*${hex(code, 1)}${ENTITIES[char] ? `|${ENTITIES[char]}` : ''});`,
  ];
  return `(?:${ways.join('|')})`;
}

const characters = (text: string, between = ''): string => [...text].map(character).join(between);

/** Pages regroup a long number as they please. */
function grouped(value: string): string | undefined {
  const digits = /^\d[\d -]*$/.test(value) ? [...value.replace(/\D/g, '')] : [];
  if (digits.length >= CARD_DIGITS) return digits.join(`(?:${SPACE}|[*|.-]|${TAG}){0,8}`);
  return digits.length >= CODE_DIGITS && /^\d+$/.test(value) ? digits.join(`(?:[ -]|${TAG}){0,3}`) : undefined;
}

/** The value as text. Tags may stand between the characters of one that is `distinctive`. */
export const asText = (value: string, distinctive: boolean): string =>
  grouped(value) ??
  (/^\d+\/\d+$/.test(value)
    ? value.replace('/', ` ?${character('/')} ?`)
    : characters(value, distinctive ? `(?:${TAG}){0,4}` : ''));

const toBase64 = (bytes: number[]): string => btoa(String.fromCharCode(...bytes)).replace(/=+$/, '');

const eitherAlphabet = (encoded: string): string =>
  encoded.replace(/[+/]/g, (char) => `(?:${char === '+' ? '-' : '_'}|${character(char)})`);

/** Within a longer text a value may start at any of three places in a group, and shares its ends with its neighbours. */
function withinBase64(bytes: number[]): string[] {
  return [0, 1, 2].flatMap((lead) => {
    const length = lead + bytes.length;
    const own = toBase64([...Array(lead).fill(0), ...bytes]).slice(
      Math.ceil((lead * 4) / 3),
      Math.floor((length * 4) / 3),
    );
    const [before, after] = [lead, length % 3].map((shared) => (shared ? `${BASE64_CHAR}?` : ''));
    return own.length < BASE64_CHARS ? [] : `${before}${eitherAlphabet(own)}${after}(?:=|%3[dD]){0,2}`;
  });
}

/** The value in base64, by itself or as part of encoded JSON or of an encoded form. */
export function asBase64(value: string): string[] {
  const texts = new Set([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())]);
  // `btoa` takes each character for one byte.
  const latin1 = /^[ -ÿ]*$/.test(value) ? [[...value].map((char) => char.charCodeAt(0))] : [];
  const alone = `(?<![a-zA-Z\\d])${eitherAlphabet(toBase64(utf8(value)))}(?:=|%3[dD]){0,2}(?![a-zA-Z\\d])`;
  return [...new Set([...[...[...texts].map(utf8), ...latin1].flatMap(withinBase64), alone])];
}
