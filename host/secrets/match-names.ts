import { isKind } from '../../shared/forms/kinds.ts';
import { labelOf, withoutBrackets } from '../../shared/forms/labels.ts';
import type { FormField } from '../../shared/forms/model.ts';
import { ownWordsOf, type Slot, titlesOf } from '../../shared/forms/slot.ts';
import { plain, squashed } from '../../shared/forms/words.ts';
import type { Offered } from './candidates.ts';

/** Keys that name a field itself: by its ref, or by its label, `name` or `id`. */

export const refOfKey = ({ fieldKey }: Offered): number | undefined => {
  const digits = /^@(\d+)$/.exec(fieldKey.trim())?.[1];
  return digits ? Number(digits) : undefined;
};

const namesOf = (field: FormField): (string | undefined)[] => [
  field.name,
  labelOf(field),
  withoutBrackets(labelOf(field)),
  field.htmlName,
  field.id,
];

export function isNamedBy(field: FormField, candidate: Offered): boolean {
  const [ref, key] = [refOfKey(candidate), squashed(candidate.fieldKey)];
  return ref === undefined ? key !== '' && namesOf(field).some((name) => squashed(name) === key) : field.ref === ref;
}

export function slotsNamedBy(slots: Slot[], candidate: Offered): Slot[] {
  const named = slots.filter(({ fields }) => fields.some((field) => isNamedBy(field, candidate)));
  // `a-b` and `a_b` are told apart by a key that is spelt as one of them.
  const exactly = named.filter(({ fields }) => fields.some((field) => namesOf(field).includes(candidate.fieldKey)));
  return exactly.length && !candidate.kind ? exactly : named;
}

/**
 * Slots of no kind that are the user's own, whose words hold all of the key's: `coupon` finds "Coupon code".
 * A checkbox is never found so, as its label may say "do not".
 */
export function slotsMentioning(slots: Slot[], candidate: Offered): Slot[] {
  const wanted = plain(candidate.fieldKey).split(' ');
  if (
    refOfKey(candidate) !== undefined ||
    (candidate.kind && candidate.scope !== 'other') ||
    /^(?:true|false)$/.test(candidate.value ?? '')
  )
    return [];
  return slots.filter(({ fields: [field], meaning, scope }) => {
    if (field.control === 'checkbox' || field.type === 'password' || (isKind(meaning) && scope !== 'other'))
      return false;
    const own = ownWordsOf(field).join(' ').split(' ');
    const words = scope === 'other' ? [...own, ...titlesOf(field).join(' ').split(' ')] : own;
    return wanted.every((word) => words.includes(word)) && own.includes(wanted.at(-1) ?? '');
  });
}
