import { slotsInRows } from './boxes.ts';
import { IDENTITIES, type Kind, type Meaning } from './kinds.ts';
import { inBrackets, labelOf, withoutBrackets } from './labels.ts';
import { meaningOf, read } from './meaning.ts';
import type { FormField } from './model.ts';
import {
  bareCode,
  bareRepeat,
  otherSecret,
  picturedCode,
  sixDigits,
  whichPassword,
  whoSignsIn,
} from './neighbours/account.ts';
import { besideNumber, nextLine, strayMention } from './neighbours/address.ts';
import { bareNumber, loneCard, nameOnCard, otherCard, shortByCard } from './neighbours/card.ts';
import { bareTitle, datePart, listOfParts, lonePrefix, otherHalf } from './neighbours/person.ts';
import { type Around, is, type Rule } from './neighbours/rule.ts';
import { SCORES } from './scores.ts';
import { qualify, type Slot } from './slot.ts';
import { EMAIL, USERNAME } from './vocabulary/account.ts';
import { MOBILE, PHONE } from './vocabulary/person.ts';
import { plain } from './words.ts';

/** What each field asks for, once its neighbours have been heard. Each rule gives a better meaning, or nothing. */

function apply(slots: Slot[], rules: Rule[]): void {
  const has: Around['has'] = (...meanings) => slots.some((slot) => is(slot, ...meanings));
  for (const rule of rules)
    for (const [at, slot] of slots.entries()) {
      const meaning = rule(slot, { slots, before: slots[at - 1], after: slots[at + 1], has });
      if (meaning) Object.assign(slot, { meaning, score: Math.max(slot.score, SCORES.position) });
    }
}

const isIdentity = (meaning: Meaning | undefined): boolean => IDENTITIES.some((each) => each === meaning);

/** "Email or username" takes either, and `autocomplete=username` on "Email" takes the address. */
function accepted({ fields: [field], meaning }: Slot): Kind[] | undefined {
  if (!isIdentity(meaning)) return undefined;
  const words =
    [withoutBrackets(labelOf(field)), plain(field.placeholder)].find((text) => isIdentity(meaningOf(text))) ?? '';
  // "Login (your e-mail address)"
  const explained = [inBrackets(labelOf(field)), plain(field.hint)].map(read).find((each) => each && !each.loose);
  if (meaning === 'username' && explained?.meaning === 'email') return ['email', 'username'];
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
    otherCard,
    listOfParts,
    datePart,
    bareNumber,
    lonePrefix,
    picturedCode,
    sixDigits,
    bareCode,
    shortByCard,
    loneCard,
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
