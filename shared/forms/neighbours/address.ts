import { familyOf } from '../kinds.ts';
import { promptOf } from '../labels.ts';
import { SCORES } from '../scores.ts';
import type { Slot } from '../slot.ts';
import { FURTHER } from '../vocabulary/address.ts';
import { plain } from '../words.ts';
import { is, isCard, type Rule } from './rule.ts';

/** "City of the event" is not the user's, in a form that asks for nothing else of an address. */
export const strayMention: Rule = (slot, { slots }) => {
  const isOfAddress = (other: Slot): boolean => familyOf(other.meaning) === 'address';
  const isStray = slot.loose && slot.score <= SCORES.looseLabel && isOfAddress(slot) && slots.length > 1;
  return isStray && !slots.some((other) => other !== slot && (isOfAddress(other) || isCard(other)))
    ? 'other'
    : undefined;
};

/** Of two fields for the street, one straight after the other and called differently, the second is its second line. */
export const nextLine: Rule = (slot, { before, slots }) => {
  const isBeside =
    before &&
    is(slot, 'line1') &&
    is(before, 'line1') &&
    before.fields[0].section === slot.fields[0].section &&
    before.scope === slot.scope;
  const saysFurther = ({ fields: [field] }: Slot): boolean => FURTHER.foundIn(plain(promptOf(field)));
  return isBeside && !slots.some((other) => is(other, 'line2')) && saysFurther(slot) && !saysFurther(before)
    ? 'line2'
    : undefined;
};

export const besideNumber: Rule = (slot, { slots }) =>
  is(slot, 'line1') && slots.some((other) => is(other, 'houseNumber') && other.scope === slot.scope)
    ? 'streetName'
    : undefined;
