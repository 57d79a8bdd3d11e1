import { remembering } from '../../collections.ts';
import type { Locale } from './locale.ts';
import { type Found, findNumbers, isDebit } from './numbers.ts';

export interface Money {
  amount: number;
  /** The ISO 4217 code. Absent when the sign, such as `$` or `kr`, has several meanings and the page names no country. */
  currency?: string;
}

const CODES = new Set(Intl.supportedValuesOf('currency'));
/** Codes that are also words or common abbreviations. */
const ALSO_WORDS =
  /^(?:ALL|TRY|TOP|CUP|AMD|PEN|SOS|MOP|GEL|BOB|MAD|DDM|ATS|ESP|USS|USN|CHE|RON|ADP|SIT|PTE|MRO|SSP|SDD)$/;
const WITH_THOUSANDTHS = /^(?:BHD|IQD|JOD|KWD|LYD|OMR|TND)$/;

/** Spellings that shops use and Intl does not. */
const SPELLINGS: Record<string, string[]> = {
  RUB: ['руб', 'рублей', 'рубля', 'р'],
  UAH: ['грн'],
  VND: ['đ', 'vnđ', 'đồng'],
  EUR: ['euro', 'euros'],
  JPY: ['円'],
  CNY: ['元'],
  KRW: ['원'],
  TRY: ['tl'],
  THB: ['บาท'],
  USD: ['us$', 'us $'],
  AUD: ['au$', 'au $'],
  CAD: ['c$', 'c $', 'cdn$'],
  SGD: ['s$'],
  INR: ['rs'],
  PKR: ['rs'],
  BGN: ['лв'],
  RON: ['lei'],
  IRR: ['ریال'],
  SEK: [':-'],
};
/** Signs that several currencies share, but that mean one of them unless the page is from another's country. */
const USUAL_MEANING: Record<string, string> = { '£': 'GBP', '₩': 'KRW' };

const signKey = (sign: string): string => sign.normalize('NFKC').toLowerCase().replace(/\.$/, '');

/** Each sign, with the currencies that it can stand for. */
const signsOf = remembering((tag: string): Map<string, Set<string>> => {
  const signs = new Map<string, Set<string>>();
  for (const currency of CODES) {
    const written = [['en', 'symbol'] as const, ['en', 'narrowSymbol'] as const, [tag, 'symbol'] as const].map(
      ([locale, currencyDisplay]) =>
        new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay })
          .formatToParts(1)
          .find(({ type }) => type === 'currency')?.value ?? currency,
    );
    // A lone letter is a currency only at home: R in South Africa.
    const telling = written.filter(
      (sign, place) => sign !== currency && (place === 2 || !/^[A-Z]$|^Ar$|^Db$/.test(sign)),
    );
    for (const sign of [...telling, ...(SPELLINGS[currency] ?? [])].map(signKey))
      signs.set(sign, (signs.get(sign) ?? new Set<string>()).add(currency));
  }
  return signs;
});

export const isCurrencyCode = (text: string): boolean => CODES.has(text);

/** What a sign or code stands for: `{}` if it is money of no certain currency, and nothing if it is not money. */
function meaningOf(sign: string, { tag = 'en', region }: Locale): Pick<Money, 'currency'> | undefined {
  // A national currency's code begins with its country's.
  const isLocal = (code: string): boolean => code.slice(0, 2) === (region ?? likelyRegion(tag));
  if (CODES.has(sign) && (!ALSO_WORDS.test(sign) || isLocal(sign))) return { currency: sign };
  const meanings = [...(signsOf(tag).get(signKey(sign)) ?? [])];
  if (!meanings.length) return undefined;
  const currency = meanings.length === 1 ? meanings[0] : (meanings.findLast(isLocal) ?? USUAL_MEANING[sign]);
  return currency ? { currency } : {};
}

/** Swedish means Sweden, but English, Spanish and the like mean no one country. */
const likelyRegion = (tag: string): string | undefined =>
  /^(?:en|es|fr|ar|pt)\b/.test(tag) ? undefined : new Intl.Locale(tag).maximize().region;

const SIGNS_BEFORE = [
  /(?<!\p{L})(\p{L}{1,3} ?\p{Sc})\s?$/u,
  /(\p{Sc})\s?$/u,
  /(?<![\p{L}\d])(\p{L}[\p{L}./]{0,5})\s?$/u,
];
const SIGNS_AFTER = [
  /^(?:[.,][-–—]+)?\s?(\p{Sc}|[円元원]|:-)/u,
  /^(?:[.,][-–—]+)?\s?(\p{L}[\p{L}.]{0,6})(?![\p{L}\d])/u,
];

function signIn(text: string, patterns: RegExp[], locale: Locale): { currency?: string; length: number } | undefined {
  for (const pattern of patterns) {
    const [whole = '', sign] = pattern.exec(text) ?? [];
    const meaning = sign && meaningOf(sign, locale);
    if (meaning) return { ...meaning, length: whole.length };
  }
  return undefined;
}

/** Every number in a text that has a currency's sign or code beside it. */
export function findMoney(text: string, locale: Locale): Found<Money>[] {
  const found: Found<Money>[] = [];
  const numbers = findNumbers(text, locale, true);
  for (const [place, { value, start, end }] of numbers.entries()) {
    const from = Math.max(found.at(-1)?.end ?? 0, start - 10);
    const before = signIn(text.slice(from, start), SIGNS_BEFORE, locale);
    let after = signIn(text.slice(end, end + 12), SIGNS_AFTER, locale);
    // In `2 $15` and `$20 $15` the sign is the next number's.
    const next = numbers[place + 1];
    if (after && next && next.start - end - after.length <= (before ? 1 : 0)) after = undefined;
    if (before?.currency) after = undefined;
    if (!before && !after) continue;
    const currency = before?.currency ?? after?.currency;
    const amount = WITH_THOUSANDTHS.test(currency ?? '')
      ? findNumbers(text.slice(start, end), locale)[0]?.value
      : value;
    if (amount === undefined || Number.isNaN(amount)) continue;
    const opening = start - (before?.length ?? 0);
    // After another number, a dash makes a range.
    const hasMinus = !place && amount > 0 && /(?:^|[\s(:])[-−–]$/.test(text.slice(0, opening));
    const money = { amount: hasMinus ? -amount : amount, ...(currency && { currency }) };
    found.push({ value: money, start: opening - Number(hasMinus), end: end + (after?.length ?? 0) });
  }
  return found;
}

/** The one sum of money in a text. Nothing if there are different ones, as in a range. */
export function readMoney(text: string, locale: Locale): Money | undefined {
  const [first, ...others] = findMoney(text, locale);
  if (!first || others.some(({ value }) => value.amount !== first.value.amount)) return undefined;
  return isDebit(text, first) ? { ...first.value, amount: -Math.abs(first.value.amount) } : first.value;
}
