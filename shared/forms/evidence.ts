import { IDENTITIES, isKind, type Meaning, PARTS, PASSWORDS } from './kinds.ts';
import { inBrackets, isExample, labelOf, readAttribute, readLabel, withoutBrackets } from './labels.ts';
import { countryNamed, localeOf, monthNamed } from './languages.ts';
import { type Reading, read } from './meaning.ts';
import type { FormField } from './model.ts';
import { SCORES } from './scores.ts';
import { AUTOCOMPLETE } from './vocabulary/autocomplete.ts';
import { HONORIFICS } from './vocabulary/choices.ts';
import { NAME } from './vocabulary/person.ts';
import { squashed } from './words.ts';

/** What one field says of itself, before its neighbours are heard. */

const LISTED: Meaning[] = [
  ...(['honorific', 'title', 'gender', 'country', 'region', 'city', 'district', 'callingCode', 'areaCode'] as const),
  ...(['birthDate', 'birthDay', 'birthMonth', 'birthYear', 'day', 'month', 'year', 'jobTitle', 'phone'] as const),
  ...(['cardExpiry', 'cardMonth', 'cardYear', 'cardType'] as const),
];
const BY_TYPE: Record<string, Meaning[]> = {
  password: [...PASSWORDS, 'oneTimeCode', 'cardCode', 'cardNumber', 'securityCode', 'code'],
  email: ['email', 'username'],
  url: ['website'],
  date: ['birthDate'],
  month: ['cardExpiry'],
};
const NEVER_A_KIND = /^(?:time|week|datetime-local|color|range)$/;

export const isList = ({ control, type, readOnly }: FormField): boolean =>
  control === 'select' || control === 'radio' || (control === 'picker' && (!type || readOnly === true));

function canBe(field: FormField, meaning: Meaning): boolean {
  if (meaning === 'other') return true;
  if (field.control === 'checkbox' || NEVER_A_KIND.test(field.type ?? '')) return false;
  if (field.control === 'radio') return /^(?:honorific|title|gender|country|cardType)$/.test(meaning);
  return (isList(field) ? LISTED : BY_TYPE[field.type ?? ''])?.includes(meaning) ?? true;
}

function meaningOfOptions(field: FormField): Meaning | undefined {
  const labels = (field.options ?? []).map(({ label }) => label.normalize('NFKC')).filter(Boolean);
  const most = (test: (label: string) => unknown): boolean =>
    labels.length > 1 && labels.slice(0, 30).filter(test).length >= Math.max(2, Math.min(labels.length, 30) * 0.6);
  const locales = [localeOf(field), 'en'];
  const numbers = labels.flatMap((label) => /^\d+/.exec(label)?.map(Number) ?? []);
  const runsTo = (last: number): boolean => numbers.length === last && Math.max(...numbers) === last;
  if (most((label) => /\+\d/.test(label))) return 'callingCode';
  if (runsTo(31)) return 'day';
  if (runsTo(12) || most((label) => monthNamed(label, locales))) return 'month';
  if (most((label) => /^(?:19|20|25)\d\d(?!\d)/.test(label))) return 'year';
  if (most((label) => HONORIFICS.some((row) => row.some((word) => squashed(word) === squashed(label)))))
    return 'honorific';
  return most((label) => countryNamed(label, locales)) ? 'country' : undefined;
}

function meaningOfExample(placeholder: string): Meaning | undefined {
  if (/\S@\S+\.\w/.test(placeholder)) return 'email';
  if (/^(?:[\dx•*·]{4}[ -]){3}[\dx•*·]{4}$/i.test(placeholder)) return 'cardNumber';
  return /^(?:\+\d[\d ()-]{7,}|0(?:[ -]?\d){9,10})$/.test(placeholder) ? 'phone' : undefined;
}

export const tokensOf = (field: FormField): string[] => field.autocomplete?.toLowerCase().split(/\s+/) ?? [];

/** Kinds that pages, and languages, do not keep apart. */
const KINDRED: Meaning[][] = [
  IDENTITIES,
  ['district', 'city', 'region'],
  ['line1', 'line2', 'line3', 'email'],
  ['name', 'cardName', 'username'],
  ['givenName', 'cardGivenName'],
  ['familyName', 'cardFamilyName'],
  ['country', 'callingCode', 'areaCode'],
  ['phone', 'areaCode'],
  ['oneTimeCode', 'cardCode'],
  ['gender', 'honorific'],
  PASSWORDS,
];

/** Pages copy `autocomplete` from field to field, or set it to keep suggestions away; so a plain label overrules it. */
function declared(field: FormField, said: Reading | undefined): Meaning | undefined {
  const kind = tokensOf(field)
    .map((token) => AUTOCOMPLETE.get(token))
    .find(Boolean);
  if (!kind || !said || !isKind(said.meaning)) return kind;
  const { meaning, loose } = said;
  if (kind === 'newPassword' && field.type !== 'password' && !PASSWORDS.includes(meaning)) return undefined;
  const narrows = kind === meaning || PARTS[meaning]?.includes(kind);
  const isAkin = KINDRED.some((kinds) => kinds.includes(kind) && kinds.includes(meaning));
  const isMisplaced = (kind === 'email' && meaning === 'phone') || (kind === 'phone' && meaning === 'email');
  return loose || narrows || (isAkin && !isMisplaced) ? kind : undefined;
}

export interface Evidence {
  /** The meanings that it may have, best first. */
  ranked: [Meaning, number][];
  /** What its options are, if they tell. */
  listed?: Meaning;
  /** Its label says more than its meaning, or something else: "City of the event". */
  loose?: boolean;
}

export function evidenceOf(field: FormField): Evidence {
  const label = labelOf(field);
  const prompt = field.control === 'select' ? field.options?.find(({ value }) => !value)?.label : undefined;
  const placeholder = field.placeholder ?? prompt ?? '';
  // Words that only mention a password must not put one into a field that shows it.
  const [labelled, prompted] = [label, isExample(placeholder) ? '' : placeholder]
    .map(readLabel)
    .map((reading) =>
      reading?.loose && PASSWORDS.includes(reading.meaning) && field.type !== 'password' ? undefined : reading,
    );
  const said = label ? labelled : prompted;
  const stated = declared(field, said);
  const listed = meaningOfOptions(field);
  // A gift card's number is not the card's, whatever its markup says; but long labels mention many things.
  if (said?.meaning === 'other' && (!stated || withoutBrackets(label || placeholder).split(' ').length <= 4))
    return { ranked: [['other', SCORES.autocomplete]] };

  const typed = ({ email: 'email', password: 'password', url: 'website', search: 'other' } as const)[field.type ?? ''];
  const sums = new Map<Meaning, number>();
  const add = (meaning: Meaning | undefined, score: number): void => {
    if (meaning && canBe(field, meaning)) sums.set(meaning, (sums.get(meaning) ?? 0) + score);
  };
  add(stated, SCORES.autocomplete);
  add(labelled?.meaning, labelled?.loose ? SCORES.looseLabel : SCORES.label);
  add(listed, SCORES.options);
  // Under a label that is not understood, a placeholder that only mentions a meaning is too little.
  if (!(label && !labelled && prompted?.loose))
    add(prompted?.meaning, labelled && (!labelled.loose || prompted?.loose) ? SCORES.hint : SCORES.placeholder);
  add(meaningOfExample(placeholder), SCORES.example);
  if (/^\+\d{1,3}(?: |$)/.test(field.hint ?? '')) add('phone', SCORES.example);
  add(typed, SCORES.type);
  for (const reading of [field.htmlName, field.id].map(readAttribute))
    if (!(reading?.loose && label && !labelled)) add(reading?.meaning, SCORES.attribute);
  // In "In memory of (name)", the words that are not understood say whose name it is.
  if (!labelled && !NAME.isAllOf(inBrackets(label))) add(read(inBrackets(label))?.meaning, SCORES.hint);
  if (!label || (field.hint?.length ?? 0) < 3) add(readLabel(field.hint ?? '')?.meaning, SCORES.hint);
  if (!label) add(readLabel(field.group ?? '')?.meaning, SCORES.group);
  if (field.type === 'tel') add('phone', label || sums.size ? SCORES.telType : SCORES.least);
  const ranked = [...sums].filter(([, sum]) => sum >= SCORES.least).sort(([, a], [, b]) => b - a);
  const [best] = ranked[0] ?? [];
  const isPlain = [labelled, prompted].some((reading) => reading && reading.meaning === best && !reading.loose);
  return { ranked, listed, loose: Boolean(label || said) && !isPlain && best !== stated };
}
