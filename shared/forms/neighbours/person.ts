import { isList } from '../evidence.ts';
import { familyOf } from '../kinds.ts';
import { labelOf } from '../labels.ts';
import { meaningOf } from '../meaning.ts';
import { SCORES } from '../scores.ts';
import { ownWordsOf, titlesOf } from '../slot.ts';
import { END, EXPIRY } from '../vocabulary/card.ts';
import { BIRTH, FULL_NAME, MOBILE, PHONE } from '../vocabulary/person.ts';
import { plain } from '../words.ts';
import { is, isCard, type Rule } from './rule.ts';

/** A list is never a whole date or a whole phone number. */
export const listOfParts: Rule = (slot) => {
  if (!isList(slot.fields[0]) || slot.fields.length > 1) return undefined;
  if (slot.listed === 'callingCode' && is(slot, 'phone', 'country', 'areaCode')) return 'callingCode';
  if (is(slot, 'region') && slot.listed === 'country') return 'country';
  if (is(slot, 'gender') && slot.listed === 'honorific' && slot.score < SCORES.label) return 'honorific';
  return is(slot, 'phone') ? 'other' : is(slot, 'birthDate', 'cardExpiry') ? slot.listed : undefined;
};

export const datePart: Rule = (slot, { slots, before, after }) => {
  if (!is(slot, 'day', 'month', 'year')) return undefined;
  const part = slot.meaning as 'day' | 'month' | 'year';
  const born = ({ day: 'birthDay', month: 'birthMonth', year: 'birthYear' } as const)[part];
  const expires = ({ day: 'other', month: 'cardMonth', year: 'cardYear' } as const)[part];
  const near = slots.slice(Math.max(slots.indexOf(slot) - 3, 0), slots.indexOf(slot) + 3);
  const hasDay = near.some((other) => is(other, 'day'));
  for (const words of [...ownWordsOf(slot.fields[0]), ...titlesOf(slot.fields[0]).slice(0, 2)]) {
    if (BIRTH.foundIn(words)) return born;
    if (END.foundIn(words) && slots.some(isCard) && !hasDay) return expires;
    if (meaningOf(words) === 'other') return 'other';
    if (EXPIRY.foundIn(words)) return expires;
  }
  if ([before, after].some((other) => is(other, 'birthDay', 'birthMonth', 'birthYear'))) return born;
  return near.some(isCard) && !hasDay ? expires : undefined;
};

/** With no other field for the number, "Phone, with area code" takes all of it. */
export const lonePrefix: Rule = (slot, { has }) => {
  if (!is(slot, 'areaCode', 'callingCode') || has('phone')) return undefined;
  const [{ control, maxLength = Infinity }] = slot.fields;
  const words = ownWordsOf(slot.fields[0]).join(' ');
  const isWhole = control === 'input' && maxLength > 8 && (PHONE.foundIn(words) || MOBILE.foundIn(words));
  return isWhole ? 'phone' : undefined;
};

export const bareTitle: Rule = (slot, { before, after }) => {
  if (!is(slot, 'title')) return undefined;
  if (slot.listed === 'honorific') return 'honorific';
  if (is(before, 'honorific')) return 'other';
  if (is(before, 'organization') || is(after, 'organization')) return 'jobTitle';
  return familyOf(after?.meaning) === 'name' ? 'honorific' : undefined;
};

/** "Name" beside "Vorname" is the family name, and "Nombre" beside "Apellidos" the given one. */
export const otherHalf: Rule = (slot, { slots }) => {
  if (!is(slot, 'name') || FULL_NAME.foundIn(plain(labelOf(slot.fields[0])))) return undefined;
  const at = slots.indexOf(slot);
  const near = slots
    .slice(Math.max(at - 2, 0), at + 3)
    .filter(({ script, scope }) => script === slot.script && scope === slot.scope);
  const [given, family] = (['givenName', 'familyName'] as const).map((part) => near.some((other) => is(other, part)));
  return given === family ? undefined : given ? 'familyName' : 'givenName';
};
