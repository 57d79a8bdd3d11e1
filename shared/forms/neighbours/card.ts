import { tokensOf } from '../evidence.ts';
import { familyOf, isKind } from '../kinds.ts';
import { labelOf } from '../labels.ts';
import { SCORES } from '../scores.ts';
import { ownWordsOf, titlesOf } from '../slot.ts';
import { CARD, CARD_NAME, CREDIT, OTHER_CARD, PAYMENT } from '../vocabulary/card.ts';
import { plain } from '../words.ts';
import { is, isCard, type Rule } from './rule.ts';

/** Under "Gift card", a field called "Card number" is not the bank card's. */
export const otherCard: Rule = (slot) => {
  const [field] = slot.fields;
  if (!isCard(slot) || tokensOf(field).some((token) => token.startsWith('cc-'))) return undefined;
  const [title = ''] = titlesOf(field);
  return OTHER_CARD.foundIn(title) && !CREDIT.foundIn(title) ? 'other' : undefined;
};

export const bareNumber: Rule = (slot, { before, after, has }) => {
  const [{ maxLength = 0 }] = slot.fields;
  const holdsCard = !slot.meaning && maxLength >= 16 && maxLength <= 23 && CARD.foundIn(plain(labelOf(slot.fields[0])));
  const byCard = !has('cardNumber') && [before, after].some(isCard);
  if (!is(slot, 'number')) return holdsCard && byCard ? 'cardNumber' : undefined;
  if (is(before, 'callingCode', 'areaCode')) return 'phone';
  if (is(before, 'line1') || is(after, 'line1')) return 'houseNumber';
  if (byCard) return 'cardNumber';
  return slot.ranked.map(([meaning]) => meaning).find(isKind);
};

/** An unexplained short field after a card's number or expiry is its code. One that hides its text is no password. */
export const shortByCard: Rule = (slot, { slots, has }) => {
  const [{ control, maxLength = 0, type }] = slot.fields;
  const isUnexplained = !slot.meaning || (is(slot, 'password', 'phone') && slot.score <= SCORES.type);
  if (!isUnexplained || control !== 'input' || !has('cardNumber')) return undefined;
  const at = slots.indexOf(slot);
  const follows = slots.slice(Math.max(at - 3, 0), at).some(isCard);
  if (follows && !has('cardCode') && (maxLength === 3 || maxLength === 4 || (type === 'password' && !maxLength)))
    return 'cardCode';
  return follows ? 'other' : undefined;
};

/** A ration card has a number too. A bank card's is plainly named, or has the card's other fields with it. */
export const loneCard: Rule = (slot, { slots }) =>
  is(slot, 'cardNumber') &&
  slot.score < SCORES.label &&
  slot.loose &&
  slots.length > 1 &&
  !slots.some((other) => other !== slot && isCard(other))
    ? 'other'
    : undefined;

export const nameOnCard: Rule = (slot, { before, after, has, slots }) => {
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
