import type { Meaning } from '../../../shared/forms/kinds.ts';
import { countryCoded, countryNamed, everyLocale, localeOf } from '../../../shared/forms/languages.ts';
import { CARD_TYPES, GENDERS, HONORIFICS, YES_AND_NO } from '../../../shared/forms/vocabulary/choices.ts';
import { squashed } from '../../../shared/forms/words.ts';
import { clip } from '../../../shared/text.ts';
import { countryOf, regionNames } from './addresses.ts';
import { dateOf, monthIn, partOf } from './dates.ts';
import { digitsOf, type Job, misfit } from './job.ts';
import { callingCodeOf } from './phones.ts';

export interface Option {
  label: string;
  value: string;
}

type Test = (option: Option) => boolean;

const OFFERED_CHARS = 600;
const BUDDHIST_ERA = 543;
const SYNONYMS: Partial<Record<Meaning, string[][]>> = { honorific: HONORIFICS, gender: GENDERS, cardType: CARD_TYPES };
const PLACE_SUFFIX = /(?<=..)(?:特别行政区|自治区|특별자치[시도]|특별시|광역시|[都府県省市区區縣县도시])$/;
/** Of the countries that share a calling code, the one that a list means by it. */
const MAIN_COUNTRY: Record<string, string> = { 1: 'US', 7: 'RU', 39: 'IT', 44: 'GB', 47: 'NO', 61: 'AU', 358: 'FI' };

/** A label, and each of the names in one such as "Germany (Deutschland)" or "CA - California". */
const namesIn = (label: string): string[] => [label, ...label.split(/[()（）/|]| [-–—] |\+\d+/)];

const says = (text: string): Test[] => {
  const wanted = squashed(text);
  if (!wanted) return [];
  return [
    ({ label }) => squashed(label) === wanted,
    ({ value }) => squashed(value) === wanted,
    ({ label }) => namesIn(label).some((name) => squashed(name) === wanted),
  ];
};

const synonymsOf = (rows: string[][], value: string): Test[] =>
  rows
    .filter((row) => row.some((word) => squashed(word) === squashed(value)))
    .sort((a, b) => Number(squashed(b[0]) === squashed(value)) - Number(squashed(a[0]) === squashed(value)))
    .flat()
    .map(
      (word): Test =>
        ({ label }) =>
          squashed(label) === squashed(word),
    );

export const yesOrNo = (value: string): boolean | undefined => {
  const at = YES_AND_NO.findIndex((row) => row.some((word) => squashed(word) === squashed(value)));
  return at < 0 ? undefined : at === 0;
};

function countryTests(code: string | undefined, locale: string): Test[] {
  if (!code) return [];
  const named =
    (locales: string[], whole: boolean): Test =>
    ({ label }) =>
      (whole ? [label] : namesIn(label)).some((name) => countryNamed(name, locales) === code);
  // A value may be the site's own code, so it counts only where the label names no other country.
  const coded: Test = ({ label, value }) =>
    [label, value].some((text) => countryCoded(text)?.[0] === code) &&
    (countryNamed(label, [locale, 'en']) ?? code) === code;
  return [named([locale, 'en'], true), coded, named(everyLocale(locale), true), named(everyLocale(locale), false)];
}

function dateTests(job: Job, locale: string): Test[] {
  const part = partOf(job);
  const number = dateOf(job)[part] ?? 0;
  if (part === 'month') return [({ label }) => monthIn(label, locale) === number];
  const spellings = part === 'day' ? [number] : [number, number + BUDDHIST_ERA, number % 100];
  return spellings.map(
    (wanted) =>
      ({ label }) =>
        (label.normalize('NFKC').match(/\d+/g) ?? []).slice(0, 1).some((digits) => Number(digits) === wanted),
  );
}

function callingCodeTests(job: Job, locale: string): Test[] {
  const code = callingCodeOf(job) ?? '';
  const dials: Test = ({ label, value }) =>
    digitsOf(label).replace(/^00/, '') === code || (!digitsOf(label) && digitsOf(value) === code);
  const countries = [job.country && countryOf(job.country, locale), MAIN_COUNTRY[code]];
  return [
    dials,
    ...countries
      .flatMap((country) => countryTests(country, locale))
      .map(
        (test): Test =>
          (option) =>
            dials(option) && test(option),
      ),
  ];
}

function testsFor(job: Job, forms: string[]): Test[] {
  const { value, kind, slot } = job;
  const locale = localeOf(slot.fields[0]);
  const meaning = kind ?? slot.meaning;
  if (kind && /(?:Day|Month|Year)$/.test(kind)) return dateTests(job, locale);
  if (kind === 'callingCode') return callingCodeTests(job, locale);
  const exact: Test[] = [({ label }) => label === value];
  if (meaning === 'country')
    return [...exact, ...countryTests(countryOf(value, locale), locale), ...says(value).slice(0, 1)];
  const bare = (text: string): string => squashed(text).replace(PLACE_SUFFIX, '');
  return [
    ...exact,
    ...synonymsOf((meaning && SYNONYMS[meaning]) ?? [], value),
    (option) => option.value === value,
    ...forms.flatMap(says),
    ...(meaning === 'region' ? regionNames(value).flat().flatMap(says) : []),
    ({ label }) => bare(label) !== '' && bare(label) === bare(value),
    ...(/^(?:true|false)$/.test(value) ? synonymsOf(YES_AND_NO, value) : []),
    ...(slot.listed === 'month' ? [({ label }: Option) => monthIn(label, locale) === monthIn(value, locale)] : []),
  ];
}

/** The first test that picks out one option decides. Lists often repeat their commonest at the top. */
export function chooseOption<Item extends Option>(job: Job, options: Item[], forms: string[]): Item {
  for (const test of testsFor(job, forms)) {
    const [first, ...others] = options.filter(test);
    if (first && others.every(({ label }) => label === first.label)) return first;
  }
  return misfit(
    job,
    'the list has no such option, or several',
    clip(options.map(({ label }) => label).join(', '), OFFERED_CHARS),
  );
}
