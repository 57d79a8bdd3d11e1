import { hasDay, maskIn, UNIT } from './date-masks.ts';
import { type Meaning, PARTS } from './kinds.ts';
import { meaningOf, type Reading, read } from './meaning.ts';
import type { FormField } from './model.ts';
import { plain } from './words.ts';

/** Reads the texts that name a field: its label, placeholder and attributes. */

const BRACKETS = /[(（[【][^)）\]】]*[)）\]】]?/g;
const EXAMPLE = /^(?:e\.? ?g\b|ex\b|z\. ?b|p\. ?ej|ej\b|es\.|np\.|bijv|例|如|예[):]|например)|@|^[\d\s+()./-]+$/i;

export const isExample = (placeholder: string): boolean => EXAMPLE.test(placeholder) && !maskIn(placeholder);

/** The label that a person sees, if there is one. An observation falls back on the placeholder, or the `name`. */
export function labelOf({ label, name, placeholder, htmlName, hint, control, group, section }: FormField): string {
  if (control === 'radio') return group ?? section?.split(' > ').at(-1) ?? '';
  const isStandIn = name === placeholder || name === htmlName || !/[\p{L}〒]/u.test(name);
  // With no label, the words before a box may be the unit of the box before it.
  const isStray = UNIT.test(name) && /^[年月日년월일]/.test(hint ?? '');
  return label ?? (isStandIn || isStray ? '' : name);
}

/** Its label, or with none its placeholder. */
export const promptOf = (field: FormField): string => labelOf(field) || (field.placeholder ?? '');

export const withoutBrackets = (label: string): string => plain(label.replace(BRACKETS, ' ')) || plain(label);

export const inBrackets = (label: string): string => plain(label.match(BRACKETS)?.join(' '));

/** Brackets mostly hold advice, so they count only where they narrow the label: お名前（姓）. */
function readSentence(label: string): Reading | undefined {
  const [first = ''] = label.split(/(?<=\p{L}{4})[.?!] (?=\p{Lu})|。| [–—] | [Tt]el(?:le)?s? qu/u);
  const main = read(withoutBrackets(first)) ?? read(withoutBrackets(label));
  const aside = inBrackets(label);
  const narrower = main && read(aside);
  if (!narrower || !PARTS[main.meaning]?.includes(narrower.meaning)) return main;
  const isAdvice = main.meaning === 'phone' || (main.meaning === 'line1' && !/\d$/.test(aside) && aside.includes(' '));
  return isAdvice ? main : narrower;
}

/** A whole date is somebody's birthday only if words say so. */
export function readLabel(text: string): Reading | undefined {
  const [reading, mask] = [readSentence(text), maskIn(text)];
  if (mask && hasDay(mask) && reading?.meaning.startsWith('birth')) return { ...reading, meaning: 'birthDate' };
  if (!mask || (reading && !/^(?:day|month|year|cardExpiry)$/.test(reading.meaning))) return reading;
  return hasDay(mask) ? undefined : { meaning: 'cardExpiry', loose: false };
}

/** Random letters and digits, in which any short word may turn up. */
const GENERATED = /^(?=.*\d[A-Z])[A-Z\d]{5,}$|^id[\da-f]+$|[\da-f]{8}-[\da-f]{4}-/;

/** `user[address][city]` is a city; the path counts only when its end says little. */
export function readAttribute(attribute: string | undefined): Reading | undefined {
  if (GENERATED.test(attribute ?? '')) return undefined;
  const last = read(plain(attribute?.split(/[[\].$:]+/).findLast((part) => /\p{L}/u.test(part))));
  const whole = read(plain(attribute));
  const saysLittle = !last || /^(?:name|number|code|day|month|year)$/.test(last.meaning);
  const reading = saysLittle && !/^(?:other|line1)$/.test(whole?.meaning ?? '') ? (whole ?? last) : (last ?? whole);
  // An attribute such as `cust_name` is too terse to say that the name is something else's.
  return reading?.meaning === 'other' && /name$/i.test(attribute ?? '') ? undefined : reading;
}

export const meaningOfFirstWord = (words: string): Meaning | undefined => meaningOf(words.split(' ')[0] ?? '');
