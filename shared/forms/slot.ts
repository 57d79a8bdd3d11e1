import { type Evidence, evidenceOf, tokensOf } from './evidence.ts';
import { familyOf, type Kind, type Meaning, type Qualities } from './kinds.ts';
import { labelOf, promptOf, withoutBrackets } from './labels.ts';
import { scopeOf, scriptOf, varietyOf } from './meaning.ts';
import type { FormField } from './model.ts';
import { PAYMENT } from './vocabulary/card.ts';
import { NEWSLETTER, RECIPIENT, REPEAT } from './vocabulary/qualities.ts';
import { plain } from './words.ts';

/** A place for one value: a field, a row of boxes that share it, or a group of radio buttons. */
export interface Slot extends Qualities, Evidence {
  fields: [FormField, ...FormField[]];
  meaning?: Meaning;
  score: number;
  /** For a sign-in field that takes any of several things, best first. */
  accepts?: Kind[];
  /** It asks again for what an earlier field holds. */
  repeats?: boolean;
  /** It is beside the point of its form, as a newsletter's address is. */
  aside?: boolean;
}

/** The titles that a field stands under, innermost first, in plain words. */
export const titlesOf = ({ group, section }: FormField): string[] =>
  [group, ...(section?.split(' > ').reverse() ?? [])].map(plain).filter(Boolean);

/** What the field itself says, most telling first, in plain words. */
export const ownWordsOf = (field: FormField): string[] =>
  [labelOf(field), field.placeholder, field.htmlName, field.id].map(plain).filter(Boolean);

export function slotFor(fields: Slot['fields']): Slot {
  const [first] = fields;
  const options = first.control === 'radio' ? fields.flatMap((field) => field.options ?? []) : first.options;
  const evidence = evidenceOf({ ...first, options });
  const [meaning, score = 0] = evidence.ranked[0] ?? [];
  return { fields, ...evidence, meaning, score };
}

function scopeOfSlot({ fields: [field], meaning }: Slot): Qualities['scope'] {
  const label = withoutBrackets(promptOf(field));
  if (scopeOf(label) === 'other' || (meaning === 'email' && RECIPIENT.foundIn(label))) return 'other';
  const titles = titlesOf(field);
  const isPaying = (title: string): boolean => familyOf(meaning) === 'address' && PAYMENT.foundIn(title);
  // A page's main heading may speak of friends, and the form still be the user's own.
  const titled = titles.map((title, at) => (at > 0 && scopeOf(title) === 'other' ? undefined : scopeOf(title)));
  return (
    (['billing', 'shipping'] as const).find((scope) => tokensOf(field).includes(scope)) ??
    [label, plain(field.htmlName), plain(field.id)].map(scopeOf).find(Boolean) ??
    titled.find(Boolean) ??
    (isPaying(titles[0] ?? '') ? 'billing' : undefined)
  );
}

const ALL_KANA = /^(?:例\W*)?[\p{sc=Katakana}\p{sc=Hiragana}ー\s]+$/u;

/** Adds what tells the slot from others of its kind. */
export function qualify(slot: Slot): void {
  const [field] = slot.fields;
  const family = familyOf(slot.meaning);
  const own = ownWordsOf(field);
  if (family !== 'account' && family !== 'card') slot.scope = scopeOfSlot(slot);
  if (slot.meaning === 'username' && scopeOf(withoutBrackets(labelOf(field))) === 'other') slot.scope = 'other';
  if (family === 'name' || family === 'organization' || family === 'address') {
    const example =
      family === 'name' && ALL_KANA.test(field.placeholder ?? '') && !/なまえ/.test(field.placeholder ?? '');
    const said = [...own, plain(field.group)].map(scriptOf).find(Boolean);
    slot.script = said ?? (example ? 'kana' : undefined);
  }
  if (family === 'phone' || family === 'email')
    slot.variety = [...tokensOf(field), own[0] ?? ''].map(varietyOf).find(Boolean);
  slot.repeats ||= own.some((words) => REPEAT.foundIn(words));
  slot.aside = [...own, titlesOf(field)[0] ?? ''].some((words) => NEWSLETTER.foundIn(words));
}
