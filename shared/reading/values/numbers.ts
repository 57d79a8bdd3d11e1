import { remembering } from '../../collections.ts';
import type { Locale } from './locale.ts';

/** A value, and where its words stand in the text that was searched. */
export interface Found<T> {
  value: T;
  start: number;
  end: number;
}

interface Notation {
  decimal?: string;
  /** Compact suffixes such as `K`, `Mio.` and `万`, in lower case and without a full stop. */
  scales: Map<string, number>;
  /** A thousand, a million and so on, as the locale shortens them. */
  samples: string[];
}

const scaleKey = (word: string): string => word.toLowerCase().replace(/\.$/, '').replace(/\s/g, ' ');

function scalesOf(tag: string): [string, number][] {
  return (['short', 'long'] as const).flatMap((compactDisplay) => {
    const format = new Intl.NumberFormat(tag, { notation: 'compact', compactDisplay, numberingSystem: 'latn' });
    const samples = [3, 4, 5, 6, 7, 8, 9, 10, 12].flatMap((power) => [1, 1.5, 2, 5].map((lead) => lead * 10 ** power));
    return samples.flatMap((sample): [string, number][] => {
      const parts = format.formatToParts(sample);
      const words = parts.filter(({ type }) => type === 'compact').map(({ value }) => value);
      const shown = Number(parts.find(({ type }) => type === 'integer')?.value);
      return words.length && shown
        ? [[scaleKey(words.join(' ')), 10 ** Math.round(Math.log10(sample / shown) - 0.1)]]
        : [];
    });
  });
}

const notationOf = remembering((tag: Locale['tag']): Notation => {
  const parts = tag ? new Intl.NumberFormat(tag, { numberingSystem: 'latn' }).formatToParts(1.5) : [];
  return {
    decimal: parts.find(({ type }) => type === 'decimal')?.value,
    scales: new Map([...scalesOf('en'), ['bn', 1e9], ...(tag ? scalesOf(tag) : [])]),
    samples: [1e3, 1e6, 1e9, 1e12].map((each) =>
      plainDigits(each.toLocaleString(tag ?? 'en', { notation: 'compact' })),
    ),
  };
});

const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
const OTHER_SIGNS: Record<string, string> = { '٫': '.', '٬': "'", '’': "'", '，': ',', '．': '.', '−': '-' };
const FRACTIONS: Record<string, number> = {
  '¼': 1 / 4,
  '½': 1 / 2,
  '¾': 3 / 4,
  '⅛': 1 / 8,
  '⅜': 3 / 8,
  '⅝': 5 / 8,
  '⅞': 7 / 8,
};

/** The same text at the same length, with Western digits and plain spaces. */
export const plainDigits = (text: string): string =>
  text.replace(/[^ -~]/g, (char) => {
    const code = char.charCodeAt(0);
    const zero = ZEROS.find((each) => code >= each && code < each + 10);
    return zero ? String(code - zero) : (OTHER_SIGNS[char] ?? (/\s/.test(char) ? ' ' : char));
  });

const DIGITS = /\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\p{L}\d.])\.\d+/gu;
const GROUPED = /^[1-9]\d{0,2}(?:([.,])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})$/;

/** `whole` says that the thing has no thousandths, as a count or most money, which settles `1.299`. */
function fromDigits(written: string, decimal: string | undefined, whole: boolean): number | undefined {
  const digits = written.replace(/[ ']/g, '');
  const [, head = '', mark, tail = ''] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  const bare = (text: string): string => text.replace(/[.,]/g, '');
  if (!mark) return Number(digits);
  if (head.includes(mark)) return GROUPED.test(digits) ? Number(bare(digits)) : undefined;
  if (/[.,]/.test(head)) return GROUPED.test(head) ? Number(`${bare(head)}.${tail}`) : undefined;
  if (digits !== written || !GROUPED.test(digits)) return Number(`${head}.${tail}`);
  if (whole || (decimal && mark !== decimal)) return Number(head + tail);
  return decimal ? Number(`${head}.${tail}`) : undefined;
}

/** `5 m` and `16 B` are units, unless the locale shortens its numbers in just that way. */
const isUnit = (suffix: string, samples: string[]): boolean =>
  /^ ?[mbt]$|^ [MBT]$/.test(suffix) && !samples.includes(`1${suffix}`);

function scaleAfter(rest: string, { scales, samples }: Notation): { factor: number; length: number } | undefined {
  const suffixes = [
    /^ ?[\p{L}\p{M}]+\.? [\p{L}\p{M}]+/u,
    /^ ?[\p{L}\p{M}]+(?![\p{L}\d])/u,
    /^ ?[万萬億亿千兆만억천조]/u,
  ];
  for (const pattern of suffixes) {
    const suffix = pattern.exec(rest)?.[0];
    const factor = suffix && !isUnit(suffix, samples) && scales.get(scaleKey(suffix.trim()));
    if (factor) return { factor, length: suffix.length };
  }
  return undefined;
}

/** `1万2800` is one number. */
function joinMyriads(numbers: Found<number>[], text: string): Found<number>[] {
  const joined: Found<number>[] = [];
  for (const number of numbers) {
    const last = joined.at(-1);
    const continues = last?.end === number.start && /[万萬億亿兆만억조]/.test(text[number.start - 1] ?? '');
    if (continues) Object.assign(last, { value: last.value + number.value, end: number.end });
    else joined.push(number);
  }
  return joined;
}

/** Every number in a text. One that could be read in two ways is NaN. */
export function findNumbers(text: string, locale: Locale, whole = false): Found<number>[] {
  const plain = plainDigits(text);
  const notation = notationOf(locale.tag);
  const numbers = [...plain.matchAll(DIGITS)].map(({ 0: digits, index }) => {
    const end = index + digits.length;
    const rest = plain.slice(end, end + 30);
    // `2700K` is a temperature: nobody shortens millions so.
    const scale = /^\d{4}/.test(digits) && /^ ?k/i.test(rest) ? undefined : scaleAfter(rest, notation);
    const [fraction = '', sign = ''] = /^ ?([¼½¾⅛⅜⅝⅞])/.exec(rest) ?? [];
    const size = (fromDigits(digits, notation.decimal, whole && !scale) ?? Number.NaN) + (FRACTIONS[sign] ?? 0);
    const isNegative = /(?:(?:^|[\s(:]|(?<!\d ?)\p{Sc})-|^–)$/u.test(plain.slice(Math.max(0, index - 4), index));
    const value = scale ? Number((size * scale.factor).toPrecision(15)) : size;
    return {
      value: value > Number.MAX_SAFE_INTEGER ? Number.NaN : isNegative ? -value : value,
      start: index - Number(isNegative),
      end: end + (scale?.length ?? fraction.length),
    };
  });
  return joinMyriads(numbers, plain);
}

/** Whether all that stands around a figure is how accounts mark it as negative: `(1,200)`, `- 3`, `30.00-`. */
export const isDebit = (text: string, { start, end }: Found<unknown>): boolean =>
  /^(?:\( ?# ?\)|[-–] #|#-)$/.test(plainDigits(`${text.slice(0, start)}#${text.slice(end)}`).trim());

/** The one number in a text, such as `1.5B views`. Nothing if there are several, or it could be read in two ways. */
export function readNumber(text: string, locale: Locale, whole = false): number | undefined {
  const [only, another] = findNumbers(text, locale, whole);
  if (!only || another || Number.isNaN(only.value)) return undefined;
  if (!isDebit(text, only)) return only.value;
  // Counts are put in brackets too.
  if (text.includes('(') && (whole || /\(\d+\)/.test(text))) return whole ? only.value : undefined;
  return -Math.abs(only.value);
}
