import { slotsInRows } from './boxes.ts';
import { isList, tokensOf } from './evidence.ts';
import { familyOf, isKind, type Kind, type Meaning, PASSWORDS } from './kinds.ts';
import { labelOf, withoutBrackets } from './labels.ts';
import { meaningOf } from './meaning.ts';
import type { FormField } from './model.ts';
import { SCORES } from './scores.ts';
import { ownWordsOf, qualify, type Slot, titlesOf } from './slot.ts';
import { EMAIL, ONE_TIME_CODE, USERNAME } from './vocabulary/account.ts';
import { FURTHER } from './vocabulary/address.ts';
import { CARD, CARD_NAME, EXPIRY, PAYMENT } from './vocabulary/card.ts';
import { BIRTH, FULL_NAME, MOBILE, PHONE } from './vocabulary/person.ts';
import { REPEAT } from './vocabulary/qualities.ts';
import { plain } from './words.ts';

/** What each field asks for, once its neighbours have been heard. Each rule gives a better meaning, or nothing. */

interface Around {
  slots: Slot[];
  before?: Slot;
  after?: Slot;
  has(...meanings: Meaning[]): boolean;
}

type Rule = (slot: Slot, around: Around) => Meaning | undefined;

const is = (slot: Slot | undefined, ...meanings: Meaning[]): boolean => meanings.includes(slot?.meaning as Meaning);
const isCard = (slot: Slot | undefined): boolean => familyOf(slot?.meaning) === 'card' || is(slot, 'securityCode');

/** A list is never a whole date or a whole phone number. */
const listOfParts: Rule = (slot) => {
  if (!isList(slot.fields[0]) || slot.fields.length > 1) return undefined;
  if (slot.listed === 'callingCode' && is(slot, 'phone', 'country', 'areaCode')) return 'callingCode';
  if (is(slot, 'region') && slot.listed === 'country') return 'country';
  if (is(slot, 'gender') && slot.listed === 'honorific' && slot.score < SCORES.label) return 'honorific';
  return is(slot, 'phone') ? 'other' : is(slot, 'birthDate', 'cardExpiry') ? slot.listed : undefined;
};

const datePart: Rule = (slot, { slots, before, after }) => {
  if (!is(slot, 'day', 'month', 'year')) return undefined;
  const part = slot.meaning as 'day' | 'month' | 'year';
  const born = ({ day: 'birthDay', month: 'birthMonth', year: 'birthYear' } as const)[part];
  const expires = ({ day: 'other', month: 'cardMonth', year: 'cardYear' } as const)[part];
  for (const words of [...ownWordsOf(slot.fields[0]), ...titlesOf(slot.fields[0]).slice(0, 2)]) {
    if (BIRTH.foundIn(words)) return born;
    if (EXPIRY.foundIn(words) && meaningOf(words) !== 'other') return expires;
    if (meaningOf(words) === 'other') return 'other';
  }
  if ([before, after].some((other) => is(other, 'birthDay', 'birthMonth', 'birthYear'))) return born;
  const near = slots.slice(Math.max(slots.indexOf(slot) - 3, 0), slots.indexOf(slot) + 3);
  return near.some(isCard) && !near.some((other) => is(other, 'day')) ? expires : undefined;
};

const bareNumber: Rule = (slot, { before, after, has }) => {
  if (!is(slot, 'number')) return undefined;
  if (is(before, 'callingCode', 'areaCode')) return 'phone';
  if (is(before, 'line1') || is(after, 'line1')) return 'houseNumber';
  if (!has('cardNumber') && [before, after].some(isCard)) return 'cardNumber';
  return slot.ranked.map(([meaning]) => meaning).find(isKind);
};

const bareCode: Rule = (slot, { slots, before, after, has }) => {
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
  if (is(slot, 'securityCode') ? has('cardNumber', 'cardExpiry') && !has('cardCode') : byCard && isShort)
    return 'cardCode';
  if ([...titlesOf(field), plain(field.hint)].some((words) => ONE_TIME_CODE.foundIn(words))) return 'oneTimeCode';
  if (slots.length === 1 && is(slot, 'securityCode') && (field.maxLength ?? 0) < 5) return 'cardCode';
  return slots.filter(({ fields }) => fields[0].control === 'input').length <= 3 && !has('cardNumber')
    ? 'oneTimeCode'
    : undefined;
};

/** An unexplained short field after a card's number or expiry is its code. One that hides its text is no password. */
const shortByCard: Rule = (slot, { slots, has }) => {
  const [{ control, maxLength = 0, type }] = slot.fields;
  const isUnexplained = !slot.meaning || (is(slot, 'password', 'phone') && slot.score <= SCORES.type);
  if (!isUnexplained || control !== 'input' || !has('cardNumber')) return undefined;
  const at = slots.indexOf(slot);
  const follows = slots.slice(Math.max(at - 3, 0), at).some(isCard);
  if (follows && !has('cardCode') && (maxLength === 3 || maxLength === 4 || (type === 'password' && !maxLength)))
    return 'cardCode';
  return follows ? 'other' : undefined;
};

/** "City of the event" is not the user's, in a form that asks for nothing else of an address. */
const strayMention: Rule = (slot, { slots }) => {
  const isOfAddress = (other: Slot): boolean => familyOf(other.meaning) === 'address';
  const isStray = slot.loose && slot.score <= SCORES.looseLabel && isOfAddress(slot) && slots.length > 1;
  return isStray && !slots.some((other) => other !== slot && (isOfAddress(other) || isCard(other)))
    ? 'other'
    : undefined;
};

/** Beside a field that is called a password, a hidden one that is called something else is something else. */
const otherSecret: Rule = (slot, { slots }) =>
  is(slot, 'password') &&
  slot.score <= SCORES.type &&
  labelOf(slot.fields[0]) &&
  !REPEAT.foundIn(plain(labelOf(slot.fields[0]))) &&
  slots.some((other) => is(other, ...PASSWORDS) && other.score > SCORES.type)
    ? 'other'
    : undefined;

const bareTitle: Rule = (slot, { before, after }) => {
  if (!is(slot, 'title')) return undefined;
  if (slot.listed === 'honorific') return 'honorific';
  if (is(before, 'honorific')) return 'other';
  if (is(before, 'organization') || is(after, 'organization')) return 'jobTitle';
  return familyOf(after?.meaning) === 'name' ? 'honorific' : undefined;
};

const nameOnCard: Rule = (slot, { before, after, has, slots }) => {
  if (!is(slot, 'name', 'givenName', 'familyName')) return undefined;
  const [field] = slot.fields;
  const said = [...ownWordsOf(field), plain(field.hint), plain(field.group)].some(
    (words) => CARD_NAME.foundIn(words) || CARD.foundIn(words),
  );
  const title = titlesOf(field)[0] ?? '';
  const placed =
    is(slot, 'name') &&
    !has('cardName') &&
    [before, after].some((other) => isCard(other) && other?.fields[0].section === field.section) &&
    familyOf(after?.meaning) !== 'address' &&
    !is(after, 'email', 'phone') &&
    (CARD.foundIn(title) || PAYMENT.foundIn(title) || slots.some((other) => is(other, 'cardNumber')));
  if (!said && !placed) return undefined;
  return is(slot, 'name') ? 'cardName' : is(slot, 'givenName') ? 'cardGivenName' : 'cardFamilyName';
};

/** "Name" beside "Vorname" is the family name, and "Nombre" beside "Apellidos" the given one. */
const otherHalf: Rule = (slot, { slots }) => {
  if (!is(slot, 'name') || FULL_NAME.foundIn(plain(labelOf(slot.fields[0])))) return undefined;
  const at = slots.indexOf(slot);
  const near = slots
    .slice(Math.max(at - 2, 0), at + 3)
    .filter(({ script, scope }) => script === slot.script && scope === slot.scope);
  const [given, family] = (['givenName', 'familyName'] as const).map((part) => near.some((other) => is(other, part)));
  return given === family ? undefined : given ? 'familyName' : 'givenName';
};

/** Of two fields for the street, one straight after the other and called differently, the second is its second line. */
const nextLine: Rule = (slot, { before, slots }) => {
  const isBeside =
    before &&
    is(slot, 'line1') &&
    is(before, 'line1') &&
    before.fields[0].section === slot.fields[0].section &&
    before.scope === slot.scope;
  const [first, second] = [before, slot].map((each) =>
    plain(each && (labelOf(each.fields[0]) || each.fields[0].placeholder)),
  );
  return isBeside &&
    !slots.some((other) => is(other, 'line2')) &&
    FURTHER.foundIn(second ?? '') &&
    !FURTHER.foundIn(first ?? '')
    ? 'line2'
    : undefined;
};

const besideNumber: Rule = (slot, { slots }) =>
  is(slot, 'line1') && slots.some((other) => is(other, 'houseNumber') && other.scope === slot.scope)
    ? 'streetName'
    : undefined;

/** An unexplained field before the only password is who signs in. */
const whoSignsIn: Rule = (slot, { slots, after, has }) => {
  const typed = slots.filter(({ fields }) => fields[0].control === 'input');
  const isLikely = (!slot.meaning || is(slot, 'name', 'number')) && typed[0] === slot && typed.length === 2;
  return isLikely && is(after, 'password', 'currentPassword') && !has('username', 'email') ? 'username' : undefined;
};

const whichPassword: Rule = (slot, { slots }) => {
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
const bareRepeat: Rule = (slot, { before }) =>
  !slot.meaning &&
  slot.fields[0].control === 'input' &&
  is(before, 'email', 'phone', ...PASSWORDS) &&
  REPEAT.foundIn(plain(labelOf(slot.fields[0])))
    ? before?.meaning
    : undefined;

function apply(slots: Slot[], rules: Rule[]): void {
  const has: Around['has'] = (...meanings) => slots.some((slot) => is(slot, ...meanings));
  for (const rule of rules)
    for (const [at, slot] of slots.entries()) {
      const meaning = rule(slot, { slots, before: slots[at - 1], after: slots[at + 1], has });
      if (meaning) Object.assign(slot, { meaning, score: Math.max(slot.score, SCORES.position) });
    }
}

/** "Email or username" takes either, and `autocomplete=username` on "Email" takes the address. */
function accepted({ fields: [field], meaning }: Slot): Kind[] | undefined {
  if (meaning !== 'username' && meaning !== 'email' && meaning !== 'phone') return undefined;
  const words =
    [withoutBrackets(labelOf(field)), plain(field.placeholder)].find((text) =>
      /^(?:username|email|phone)$/.test(meaningOf(text) ?? ''),
    ) ?? '';
  const named: Kind[] = [];
  if (USERNAME.foundIn(words) && field.type !== 'email') named.push('username');
  if (EMAIL.foundIn(words) || field.type === 'email') named.push('email');
  if ((PHONE.foundIn(words) || MOBILE.foundIn(words)) && field.type !== 'email') named.push('phone');
  if (meaning === 'username' && !named.includes(meaning)) named.push(meaning);
  return named.length > 1 ? named : undefined;
}

export function slotsOf(fields: FormField[]): Slot[] {
  const slots = slotsInRows(fields);
  apply(slots, [
    listOfParts,
    datePart,
    bareNumber,
    bareCode,
    shortByCard,
    strayMention,
    otherSecret,
    bareTitle,
    nameOnCard,
    whoSignsIn,
    bareRepeat,
  ]);
  for (const slot of slots) qualify(slot);
  apply(slots, [otherHalf, nextLine, besideNumber, whichPassword]);
  for (const slot of slots) slot.accepts = accepted(slot);
  return slots;
}
