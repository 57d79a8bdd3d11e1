import { tokensOf } from '../../../shared/forms/evidence.ts';
import {
  countryCoded,
  countryName,
  countryNamed,
  everyLocale,
  languageOf,
  localeOf,
} from '../../../shared/forms/languages.ts';
import { REGIONS } from '../../../shared/forms/vocabulary/choices.ts';
import { squashed } from '../../../shared/forms/words.ts';
import { likeExample } from './fit.ts';
import { digitsOf, type Job, misfit } from './job.ts';
import { wantsBareDigits } from './phones.ts';

const HOUSE = String.raw`\d+(?: ?(?:bis|ter|[a-z])(?![\p{L}.']))?(?: ?[-/] ?\w+)*`;
const NUMBER_LAST = new RegExp(String.raw`^(.*?\D)[\s,]+(?:(?:nr|no|n[º°]|д)\.? ?)?(${HOUSE})$`, 'iu');
const NUMBER_FIRST = /^(\d+(?:[a-z]| bis| ter)?(?:[-/]\w+)*)[\s,]+(.+)$/iu;
const NUMBER_FIRST_IN = /^(?:US|CA|GB|IE|AU|NZ|FR|LU|IN|ZA|SG|MY|PH|TH|VN|HK)$/;

export const countryOf = (text: string, locale: string): string | undefined =>
  countryCoded(text)?.[0] ?? countryNamed(text, everyLocale(locale));

function streetAndNumber(line: string): { street: string; number: string } | undefined {
  const [, leading, after] = NUMBER_FIRST.exec(line.trim()) ?? [];
  if (leading && after) return { street: after, number: leading };
  const [, before, trailing] = NUMBER_LAST.exec(line.trim()) ?? [];
  return before && trailing ? { street: before.replace(/[\s,]+$/, ''), number: trailing } : undefined;
}

export function lineForms(job: Job): string[] {
  const [field] = job.slot.fields;
  const { line1, streetName, houseNumber, line2, line3 } = job.parts;
  const street = line1 ?? streetName ?? '';
  const country = job.country && countryOf(job.country, 'en');
  const numberFirst = country ? NUMBER_FIRST_IN.test(country) : /^(?:en|fr|th|vi|hi)$/.test(languageOf(field));
  const adds = houseNumber && streetAndNumber(street)?.number !== houseNumber;
  const line = adds ? (numberFirst ? `${houseNumber} ${street}` : `${street} ${houseNumber}`) : street;
  const lines = [...line.split(/\r?\n/), line2, line3].filter(Boolean);
  // Many sites print a text area's address on one line, so only the caller's own line breaks are kept.
  const comma = /[\p{sc=Han}\p{sc=Hangul}]/u.test(line) ? ' ' : ', ';
  return [lines.join(field.control === 'multiline' && line.includes('\n') ? '\n' : comma)];
}

export const streetForms = ({ parts }: Job): string[] => [
  parts.streetName ?? streetAndNumber(parts.line1 ?? '')?.street ?? parts.line1 ?? '',
];

export const houseNumberForms = (job: Job): string[] => [
  job.parts.houseNumber ??
    streetAndNumber(job.value)?.number ??
    misfit(job, 'no house number can be told from the street'),
];

export function postalCodeForms(job: Job): string[] {
  const { value } = job;
  const bare = value.replace(/[\s-]/g, '');
  const example = bare === digitsOf(bare) ? likeExample(job.slot.fields[0], bare) : [];
  const parted = [3, 2, 4, 5].flatMap((at) => ['-', ' '].map((mark) => bare.slice(0, at) + mark + bare.slice(at)));
  const shortZip = /^\d{5}-\d{4}$/.test(value) ? [value.slice(0, 5)] : [];
  return [
    ...(wantsBareDigits(job) ? [bare] : []),
    ...example,
    value,
    bare,
    bare.toUpperCase(),
    ...shortZip,
    ...parted.filter((text) => /\w$/.test(text)),
  ];
}

/** A name as it was given; a code becomes the name in the page's language, unless the field wants a code. */
export function countryForms({
  value,
  slot: {
    fields: [field],
  },
}: Job): string[] {
  const code = countryOf(value, localeOf(field));
  if (!code) return [value];
  const [local, codes] = [countryName(code, localeOf(field)), countryCoded(code) ?? []];
  if (field.control === 'picker') return [local];
  const wantsCode =
    /^[A-Z]{2}$/.test(field.placeholder ?? '') || (tokensOf(field).includes('country') && countryCoded(value));
  return [...(wantsCode ? codes : []), countryCoded(value) ? local : value, ...codes];
}

/** The region's other names. `WA` has those of two regions, which the list's options tell apart. */
export const regionNames = (value: string): string[][] =>
  REGIONS.filter((row) => row.some((name) => squashed(name) === squashed(value)));

export function regionForms({
  value,
  slot: {
    fields: [field],
  },
}: Job): string[] {
  const [only, second] = regionNames(value);
  if (!only || second) return [value];
  const isCode = /^[A-Z]+$/.test(value) && value === only[0];
  return field.control === 'picker' && isCode ? only.slice(1) : [value, ...only];
}
