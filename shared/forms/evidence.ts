import { hasDay, maskIn } from './date-masks.ts';
import { type Meaning, PARTS, PASSWORDS } from './kinds.ts';
import { countryNamed, localeOf, monthNamed } from './languages.ts';
import { meaningOf } from './meaning.ts';
import type { FormField } from './model.ts';
import { SCORES } from './scores.ts';
import { AUTOCOMPLETE } from './vocabulary/autocomplete.ts';
import { HONORIFICS } from './vocabulary/choices.ts';
import { plain, squashed } from './words.ts';

/** What one field says of itself, before its neighbours are heard. */

const BRACKETS = /[(（[【][^)）\]】]*[)）\]】]?/g;
const EXAMPLE = /^(?:e\.? ?g\b|ex\b|z\. ?b|p\. ?ej|ej\b|es\.|np\.|bijv|例|예[):]|например)|@|^[\d\s+()./-]+$/i;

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

/** The label that a person sees, if there is one. An observation falls back on the placeholder, or the `name`. */
export function labelOf({ label, name, placeholder, htmlName, hint, control, group, section }: FormField): string {
  if (control === 'radio') return group ?? section?.split(' > ').at(-1) ?? '';
  const isStandIn = name === placeholder || name === htmlName || !/[\p{L}〒]/u.test(name);
  // With no label, the words before a box may be the unit of the box before it.
  const isStray = /^[年月日년월일]$/.test(name) && /^[年月日년월일]/.test(hint ?? '');
  return label ?? (isStandIn || isStray ? '' : name);
}

export const withoutBrackets = (label: string): string => plain(label.replace(BRACKETS, ' ')) || plain(label);

/** Brackets mostly hold advice, so they count only where they narrow the label: お名前（姓）. */
export function meaningOfLabel(label: string): Meaning | undefined {
  const [first = ''] = label.split(/[.?!。] (?=\p{Lu})| [–—] /u);
  const main = meaningOf(withoutBrackets(first)) ?? meaningOf(withoutBrackets(label));
  const aside = plain(label.match(BRACKETS)?.join(' '));
  const narrower = main && meaningOf(aside);
  if (!narrower || !PARTS[main]?.includes(narrower)) return main;
  return main === 'phone' || (main === 'line1' && aside.split(' ').length > 2) ? main : narrower;
}

/** `user[address][city]` is a city; the path counts only when its end says little. */
function meaningOfAttribute(attribute: string | undefined): Meaning | undefined {
  const last = meaningOf(plain(attribute?.split(/[[\].$:]+/).findLast((part) => /\p{L}/u.test(part))));
  const whole = meaningOf(plain(attribute));
  const saysLittle = !last || /^(?:name|number|code|day|month|year)$/.test(last);
  const meaning = saysLittle && whole !== 'other' && whole !== 'line1' ? (whole ?? last) : (last ?? whole);
  // An attribute such as `cust_name` is too terse to say that the name is something else's.
  return meaning === 'other' && /name$/i.test(attribute ?? '') ? undefined : meaning;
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
  return /^\+\d[\d ()-]{7,}$/.test(placeholder) ? 'phone' : undefined;
}

/** A whole date is somebody's birthday only if words say so. */
function meaningOfText(text: string): Meaning | undefined {
  const [meaning, mask] = [meaningOfLabel(text), maskIn(text)];
  if (!mask || (meaning && !/^(?:day|month|year|cardExpiry)$/.test(meaning))) return meaning;
  return hasDay(mask) ? undefined : 'cardExpiry';
}

export const tokensOf = (field: FormField): string[] => field.autocomplete?.toLowerCase().split(/\s+/) ?? [];

function declared(field: FormField, labelled: Meaning | undefined): Meaning | undefined {
  const kind = tokensOf(field)
    .map((token) => AUTOCOMPLETE.get(token))
    .find(Boolean);
  // Pages put these on any field, to keep the browser's own suggestions away.
  const isRuse =
    kind &&
    labelled &&
    (kind === 'newPassword'
      ? field.type !== 'password' && !PASSWORDS.includes(labelled)
      : kind === 'oneTimeCode' &&
        !/code/i.test(labelled.replace('postalCode', '')) &&
        labelled !== 'email' &&
        labelled !== 'phone');
  return isRuse ? undefined : kind;
}

export interface Evidence {
  /** The meanings that it may have, best first. */
  ranked: [Meaning, number][];
  /** What its options are, if they tell. */
  listed?: Meaning;
}

export function evidenceOf(field: FormField): Evidence {
  const label = labelOf(field);
  const labelled = meaningOfText(label);
  const stated = declared(field, labelled);
  const listed = meaningOfOptions(field);
  // A gift card's number is not the card's, whatever its markup says; but long labels mention many things.
  if (labelled === 'other' && (!stated || withoutBrackets(label).split(' ').length <= 4))
    return { ranked: [['other', SCORES.autocomplete]] };

  const prompt = field.control === 'select' ? field.options?.find(({ value }) => !value)?.label : undefined;
  const placeholder = field.placeholder ?? prompt ?? '';
  const isExample = EXAMPLE.test(placeholder);
  const typed = ({ email: 'email', password: 'password', url: 'website', search: 'other' } as const)[field.type ?? ''];
  const sums = new Map<Meaning, number>();
  const add = (meaning: Meaning | undefined, score: number): void => {
    if (meaning && canBe(field, meaning)) sums.set(meaning, (sums.get(meaning) ?? 0) + score);
  };
  add(stated, SCORES.autocomplete);
  add(labelled, SCORES.label);
  add(listed, SCORES.options);
  add(
    isExample && !maskIn(placeholder) ? undefined : meaningOfText(placeholder),
    label ? SCORES.hint : SCORES.placeholder,
  );
  add(meaningOfExample(placeholder), SCORES.example);
  add(typed, SCORES.type);
  add(meaningOfAttribute(field.htmlName), SCORES.attribute);
  add(meaningOfAttribute(field.id), SCORES.attribute);
  if (!labelled) add(meaningOf(plain(label.match(BRACKETS)?.join(' '))), SCORES.hint);
  if (!label || (field.hint?.length ?? 0) < 3) add(meaningOfText(field.hint ?? ''), SCORES.hint);
  if (!label) add(meaningOfText(field.group ?? ''), SCORES.group);
  if (field.type === 'tel') add('phone', label || sums.size ? SCORES.telType : SCORES.least);
  return { ranked: [...sums].filter(([, sum]) => sum >= SCORES.least).sort(([, a], [, b]) => b - a), listed };
}
