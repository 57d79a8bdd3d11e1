import { tokensOf } from '../evidence.ts';
import { familyOf, isKind, PASSWORDS } from '../kinds.ts';
import { labelOf, promptOf } from '../labels.ts';
import { SCORES } from '../scores.ts';
import { titlesOf } from '../slot.ts';
import { ANY_CODE, ONE_TIME_CODE } from '../vocabulary/account.ts';
import { REPEAT } from '../vocabulary/qualities.ts';
import { plain } from '../words.ts';
import { is, isCard, type Rule } from './rule.ts';

/** A code that is read off a picture tests for robots. Beside a card, the picture shows where its code is. */
export const picturedCode: Rule = (slot, { has }) =>
  is(slot, 'code', 'securityCode', 'oneTimeCode') &&
  slot.fields[0].pictured &&
  !tokensOf(slot.fields[0]).includes('one-time-code') &&
  !has('cardNumber', 'cardExpiry')
    ? 'other'
    : undefined;

/** Six digits that are called some sort of code, in a form that signs in. */
export const sixDigits: Rule = ({ meaning, fields: [field] }, { slots, has }) =>
  !meaning &&
  field.maxLength === 6 &&
  field.inputMode === 'numeric' &&
  ANY_CODE.foundIn(plain(promptOf(field))) &&
  !has('oneTimeCode') &&
  slots.every((other) => !other.meaning || /^(?:account|email|phone)$/.test(familyOf(other.meaning) ?? ''))
    ? 'oneTimeCode'
    : undefined;

export const bareCode: Rule = (slot, { slots, before, after, has }) => {
  if (!is(slot, 'code', 'securityCode', 'oneTimeCode')) return undefined;
  const [field] = slot.fields;
  const isShort = slot.fields.length === 1 && (field.maxLength ?? Infinity) <= 4;
  const byCard = !has('cardCode') && [before, after].some(isCard);
  if (is(slot, 'oneTimeCode'))
    return byCard && isShort && !tokensOf(field).includes('one-time-code') ? 'cardCode' : undefined;
  // `type=tel` and `type=password` are only how a code is typed.
  const told = slot.ranked
    .map(([meaning]) => meaning)
    .find((meaning) => isKind(meaning) && meaning !== 'phone' && meaning !== 'password');
  if (told) return told;
  if (is(slot, 'code') && !has('postalCode') && [before, after].some((other) => is(other, 'city'))) return 'postalCode';
  if (is(slot, 'securityCode') ? has('cardNumber', 'cardExpiry') && !has('cardCode') : byCard && isShort)
    return 'cardCode';
  if ([...titlesOf(field), plain(field.hint)].some((words) => ONE_TIME_CODE.foundIn(words))) return 'oneTimeCode';
  if (slots.length === 1 && is(slot, 'securityCode') && (field.maxLength ?? 0) < 5) return 'cardCode';
  return slots.filter(({ fields }) => fields[0].control === 'input').length <= 3 && !has('cardNumber')
    ? 'oneTimeCode'
    : undefined;
};

/** Beside a field that is called a password, a hidden one that is called something else is something else. */
export const otherSecret: Rule = (slot, { slots }) =>
  is(slot, 'password') &&
  slot.score <= SCORES.type &&
  labelOf(slot.fields[0]) &&
  !REPEAT.foundIn(plain(labelOf(slot.fields[0]))) &&
  slots.some((other) => is(other, ...PASSWORDS) && other.score > SCORES.type)
    ? 'other'
    : undefined;

/** An unexplained field before the only password is who signs in. */
export const whoSignsIn: Rule = (slot, { slots, after, has }) => {
  const typed = slots.filter((other) => other.fields[0].control === 'input' && !is(other, 'other'));
  const isLikely = (!slot.meaning || is(slot, 'name', 'number')) && typed[0] === slot && typed.length === 2;
  return isLikely && is(after, 'password', 'currentPassword') && !has('username', 'email') ? 'username' : undefined;
};

export const whichPassword: Rule = (slot, { slots }) => {
  const passwords = slots.filter((other) => is(other, ...PASSWORDS));
  const at = passwords.indexOf(slot);
  const [before, after] = [passwords[at - 1], passwords[at + 1]];
  if (at < 0) return undefined;
  const isSecond =
    before &&
    at === passwords.length - 1 &&
    (slot.meaning === before.meaning || (is(slot, 'password') && is(before, 'newPassword')));
  if (isSecond && before.fields[0].section === slot.fields[0].section) slot.repeats = true;
  if (slot.repeats && before) return before.meaning;
  if (!is(slot, 'password') || !after) return undefined;
  if (
    after.repeats ||
    (passwords.length === at + 2 && is(after, 'password') && after.fields[0].section === slot.fields[0].section)
  )
    return 'newPassword';
  return at === 0 && (is(after, 'newPassword') || passwords.length === 3) ? 'currentPassword' : undefined;
};

/** A field called only "Confirm" repeats the one before it. */
export const bareRepeat: Rule = (slot, { before }) =>
  slot.score <= SCORES.attribute &&
  slot.fields[0].control === 'input' &&
  is(before, 'email', 'phone', ...PASSWORDS) &&
  REPEAT.foundIn(plain(promptOf(slot.fields[0])))
    ? before?.meaning
    : undefined;
