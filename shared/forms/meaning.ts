import { familyOf, IDENTITIES, type Meaning, type Qualities } from './kinds.ts';
import * as account from './vocabulary/account.ts';
import * as address from './vocabulary/address.ts';
import * as card from './vocabulary/card.ts';
import { ALIAS, OTHERS } from './vocabulary/others.ts';
import * as person from './vocabulary/person.ts';
import * as quality from './vocabulary/qualities.ts';
import { Phrases } from './words.ts';

/** The first rule whose every list is found gives the meaning: "e-mail address" is no address, "company phone" no company. */
const RULES: [Meaning, ...Phrases[]][] = [
  ['other', OTHERS],
  ['other', ALIAS, address.ADDRESS],
  ['other', ALIAS, card.CARD],
  ['cardCode', card.CARD_CODE],
  ['oneTimeCode', account.ONE_TIME_CODE],
  ['oneTimeCode', account.ANY_CODE, account.SENT],
  ['cardCode', account.SECURITY_CODE, card.CARD],
  ['securityCode', account.SECURITY_CODE],
  ['newPassword', account.PASSWORD, account.NEW],
  ['currentPassword', account.PASSWORD, account.CURRENT],
  ['password', account.PASSWORD],
  ['email', account.EMAIL],
  ['username', account.USERNAME],
  ['cardExpiry', card.EXPIRY, person.MONTH, person.YEAR],
  ['cardMonth', card.EXPIRY, person.MONTH],
  ['cardYear', card.EXPIRY, person.YEAR],
  ['cardExpiry', card.EXPIRY],
  ['cardType', card.CARD_TYPE],
  ['cardNumber', card.CARD_NUMBER],
  ['birthDate', person.BIRTH, person.MONTH, person.YEAR],
  ['birthMonth', person.BIRTH, person.MONTH],
  ['birthYear', person.BIRTH, person.YEAR],
  ['birthDate', person.BIRTH],
  ['callingCode', person.CALLING_CODE],
  ['areaCode', person.AREA_CODE],
  ['extension', person.EXTENSION],
  ['phone', person.PHONE],
  ['phone', person.MOBILE],
  ['website', person.WEBSITE],
  // "Town or postcode" is a search for what is near.
  ['other', address.POSTAL_CODE, address.CITY, quality.EITHER],
  ['postalCodeAndCity', address.POSTAL_CODE, address.CITY],
  ['postalCode', address.POSTAL_CODE],
  ['country', address.COUNTRY],
  ['line3', address.LINE_3],
  ['line2', address.LINE_2],
  ['line1', address.STREET, address.FLAT],
  ['houseNumber', address.HOUSE_NUMBER],
  ['line2', address.FLAT],
  ['city', address.CITY],
  ['region', address.REGION],
  ['district', address.DISTRICT],
  ['line1', address.STREET],
  ['cardName', card.CARD_NAME, person.FULL_NAME],
  ['cardGivenName', card.CARD_NAME, person.GIVEN_NAME],
  ['cardFamilyName', card.CARD_NAME, person.FAMILY_NAME],
  ['cardName', card.CARD_NAME],
  ['cardName', person.ANY_NAME, card.CARD],
  ['honorific', person.HONORIFIC],
  ['nickname', person.NICKNAME],
  ['secondFamilyName', person.SECOND_FAMILY_NAME],
  ['name', person.FULL_NAME],
  ['middleName', person.MIDDLE_NAME],
  ['familyName', person.FAMILY_NAME],
  ['givenName', person.GIVEN_NAME],
  ['other', address.ADDRESS, person.ANY_NAME],
  ['line1', address.ADDRESS],
  ['jobTitle', person.JOB_TITLE],
  ['organization', person.ORGANIZATION],
  ['gender', person.GENDER],
  ['name', person.NAME],
  ['cardNumber', card.JUST_CARD],
  ['cardNumber', card.CARD, address.NUMBER],
  ['title', person.TITLE],
  ['cardExpiry', person.MONTH, person.YEAR],
  ['month', person.MONTH],
  ['year', person.YEAR],
  ['day', person.DAY],
  ['code', account.CODE],
  ['other', person.ANY_NAME],
];

const NO_MEANING = [quality.BILLING, quality.SHIPPING, quality.SOMEONE_ELSES, quality.LATIN, quality.FILLERS];

/** What is left of a text without what only qualifies it. */
export const coreOf = (text: string): string =>
  NO_MEANING.reduce((rest, phrases) => phrases.removedFrom(rest), text.replace(/\d+/g, ''));

/** "Street number" is the number alone, and "Street and house number" the whole line. */
const namesWholeLine = (text: string): boolean => address.STREET.foundIn(address.HOUSE_NUMBER.removedFrom(text));

const isJustNumber = (core: string): boolean =>
  address.NUMBER.foundIn(core) && (!core.includes(' ') || !address.NUMBER.removedFrom(core));

function refined(meaning: Meaning | undefined, text: string, core: string): Meaning | undefined {
  if (meaning === 'houseNumber' && namesWholeLine(text)) return 'line1';
  if (meaning === 'line1' && /(?:^| )(?:address|addr) (?:number|no|nr|num)$/.test(text)) return 'houseNumber';
  if (meaning === 'birthDate' && /(?:birth|dob|date|bday|birthday) (?:day|dd?)$|^day of/.test(text)) return 'birthDay';
  if (meaning === 'name' && core && !person.FAMILY_NAME.removedFrom(core)) return 'familyName';
  if (meaning === 'name' || meaning === undefined) {
    // 氏名 and フリガナ head a row, and the part follows them.
    const part = text.split(' ').map((word) => quality.KANA.removedFrom(word) || word);
    if (part.some((word) => /^(?:姓|セイ|せい)$/.test(word)))
      return part.includes('名') || part.includes('メイ') ? 'name' : 'familyName';
    if (part.some((word) => /^(?:名|メイ|めい)$/.test(word))) return 'givenName';
  }
  return meaning ?? (isJustNumber(core) ? 'number' : undefined);
}

/** About how many words of a text are not those of the rule that it met, nor of its family's, nor mere joints. */
function unexplainedWords(text: string, meaning: Meaning, lists: Phrases[]): number {
  if (lists.some((phrases) => phrases.isAllOf(text) || phrases.isAllOf(coreOf(text)))) return 0;
  const isKin = (other: Meaning): boolean =>
    familyOf(other) === familyOf(meaning) || (IDENTITIES.includes(other) && IDENTITIES.includes(meaning));
  const kindred = RULES.filter(([other]) => isKin(other)).flatMap(([, ...own]) => own);
  const known = [
    ...lists,
    ...kindred,
    address.NUMBER,
    quality.REPEAT,
    quality.HOME,
    quality.WORK,
    quality.KANA,
    quality.JOINTS,
  ];
  const rest = coreOf(Phrases.removedFrom(text, known));
  return (
    rest.match(/[\p{sc=Han}\p{sc=Hangul}]{2}|\p{sc=Katakana}{3,}|\p{sc=Thai}{6}|[a-z\u0370-\u052f\u0900-\u097f]{3,}/gu)
      ?.length ?? 0
  );
}

/** A text with more unexplained words than this only mentions its meaning: "How long have you been at this address?" */
const mostUnexplained = (meaning: Meaning): number =>
  meaning === 'line1' || meaning === 'organization'
    ? 1
    : /^(?:address|name|person)$/.test(familyOf(meaning) ?? '')
      ? 3
      : Infinity;

export interface Reading {
  meaning: Meaning;
  /** There are words besides that are not understood. */
  loose: boolean;
}

/** What some `plain` words ask for. */
export function read(text: string): Reading | undefined {
  if (!text) return undefined;
  const core = coreOf(text);
  const [ruled, ...lists] = RULES.find(([, ...own]) => own.every((phrases) => phrases.foundIn(text, core))) ?? [];
  const meaning = refined(ruled, text, core);
  if (!meaning) return undefined;
  const unexplained = ruled && ruled !== 'other' ? unexplainedWords(text, ruled, lists) : 0;
  const isStreet = meaning === 'line1' && address.STREET.foundIn(text) && unexplained <= 3;
  return unexplained > mostUnexplained(meaning) && !isStreet ? undefined : { meaning, loose: unexplained > 0 };
}

export const meaningOf = (text: string): Meaning | undefined => read(text)?.meaning;

/** "Doctor's phone", once `plain` has taken its apostrophe. */
const OWNED =
  /(?<![a-z])(?!(?:what|that|it|let|recipient|customer|user|buyer|applicant|member|guest|travell?er|passenger|payer|company|card|\w*holder|owner)s? s )[a-z]{3,} s [a-z]/;

export function scopeOf(text: string): Qualities['scope'] {
  if (quality.SOMEONE_ELSES.foundIn(text) || OWNED.test(text)) return 'other';
  const [billing, shipping] = [quality.BILLING.foundIn(text), quality.SHIPPING.foundIn(text)];
  return billing === shipping ? undefined : billing ? 'billing' : 'shipping';
}

export const scriptOf = (text: string): Qualities['script'] =>
  quality.KANA.foundIn(text) ? 'kana' : quality.LATIN.foundIn(text) ? 'latin' : undefined;

export function varietyOf(text: string): Qualities['variety'] {
  if (person.MOBILE.foundIn(text)) return 'mobile';
  return quality.WORK.foundIn(text) ? 'work' : quality.HOME.foundIn(text) ? 'home' : undefined;
}
