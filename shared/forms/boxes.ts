import { groupBy } from '../collections.ts';
import { hasDay, maskIn } from './date-masks.ts';
import { isList } from './evidence.ts';
import { type Meaning, PARTS } from './kinds.ts';
import { isExample, labelOf, meaningOfFirstWord, readLabel } from './labels.ts';
import { languageOf, localeOf, putsFamilyFirst } from './languages.ts';
import type { FormField } from './model.ts';
import { SCORES } from './scores.ts';
import { type Slot, slotFor } from './slot.ts';
import { HOUSE_NUMBER, NUMBER } from './vocabulary/address.ts';
import { plain } from './words.ts';

/** Rows of fields under one label: either boxes that share a value, or one field for each of its parts. */

const IN_BOXES: (Meaning | undefined)[] = ['phone', 'postalCode', 'cardNumber', 'oneTimeCode', 'code', 'securityCode'];
const LONGEST_BOX = 6;
const LEAST_DIGIT_BOXES = 4;

const isDigitBox = (field: FormField): boolean => field.control === 'input' && field.maxLength === 1;
/** The second half of an e-mail address, after a printed @. */
const isDomain = (field: FormField): boolean => !labelOf(field) && /^[@＠](?: |$)/.test(field.hint ?? '');
const stemOf = (text: string | undefined): string => plain(text).replace(/[\d ]+/g, '');

function radiosGrouped(fields: FormField[]): Slot['fields'][] {
  const groups = groupBy(fields, (field) =>
    field.control === 'radio' ? `${field.origin} ${field.htmlName ?? field.group ?? field.section}` : field,
  );
  return [...groups.values()] as Slot['fields'][];
}

/** What a row is for. Its first field may say more loudly which part it is. */
function wholeOf({ meaning, ranked }: Slot): Meaning | undefined {
  if (meaning === 'areaCode') return 'phone';
  const isPart = /^(?:day|month|year|callingCode)$/.test(meaning ?? '');
  return (isPart && ranked.find(([whole]) => PARTS[whole]?.includes(meaning as Meaning))?.[0]) || meaning;
}

/** Whether `next` has no label of its own, or the same one as the row's first field. */
function continues(row: Slot[], next: Slot): boolean {
  const [first] = row as [Slot];
  const [a, b] = [first.fields[0], next.fields[0]];
  if (a.section !== b.section || [a, b].some(({ control }) => control === 'radio' || control === 'checkbox'))
    return false;
  if (isDomain(b)) return first.meaning === 'email' && row.length === 1;
  if (isDigitBox(a) || isDigitBox(b)) return isDigitBox(a) && isDigitBox(b);
  const isShort = ({ maxLength = Infinity }: FormField): boolean => maxLength <= LONGEST_BOX;
  const whole = wholeOf(first);
  // A field that shows the format of a whole date needs no other.
  if (!whole || (row.length === 1 && maskIn(a.placeholder))) return false;
  if (next.meaning === whole && IN_BOXES.includes(whole) && isShort(b) && (isShort(a) || isList(a))) return true;
  // Short boxes in one row may each have a label that only counts them, and may hide what is typed.
  const isWeak = !next.meaning || (next.meaning !== 'other' && next.score <= SCORES.type);
  const areBoxes = IN_BOXES.includes(whole) && isShort(a) && isShort(b);
  if (areBoxes && isWeak && readLabel(b.group ?? '')?.meaning === whole) return true;
  if (first.meaning === 'areaCode' && next.meaning === 'phone') return true;
  const isPart = next.ranked.some(([meaning]) => PARTS[whole]?.includes(meaning));
  // Where no field has a label, or this one has a prompt of its own, the lack of one says nothing.
  const hasPrompt = /\p{L}{3}/u.test(b.placeholder ?? '') && !isExample(b.placeholder ?? '') && !/name$/i.test(whole);
  const sharesLabel = Boolean(labelOf(a) || a.group || (a.htmlName && stemOf(a.htmlName) === stemOf(b.htmlName)));
  const isUnlabelled = labelOf(b) ? stemOf(labelOf(b)) === stemOf(labelOf(a)) : isPart || (sharesLabel && !hasPrompt);
  const fits =
    !next.meaning ||
    next.meaning === whole ||
    PARTS[whole]?.includes(next.meaning) ||
    next.score <= (isShort(a) && isShort(b) ? SCORES.type : SCORES.least);
  // Two whole fields that each carry the same label are twins, not halves.
  const areTwins = labelOf(b) !== '' && (IN_BOXES.includes(whole) ? !isShort(b) : whole === 'name' && !isPart);
  const sameRow = labelOf(b) !== '' || !a.group || !b.group || a.group === b.group || b.group.includes(labelOf(a));
  return isUnlabelled && Boolean(fits) && sameRow && !areTwins && (IN_BOXES.includes(whole) || whole in PARTS);
}

function dateOrder(field: FormField): Meaning[] {
  const mask = [labelOf(field), field.group, field.hint].map(maskIn).find((each) => each && hasDay(each));
  if (mask) return mask.flatMap((token) => (typeof token === 'string' ? [] : [token.part]));
  // Plain English writes a date both ways.
  if (localeOf(field) === 'en') return [];
  const parts = new Intl.DateTimeFormat(localeOf(field)).formatToParts(0).map(({ type }) => type);
  return parts.filter((type) => type === 'day' || type === 'month' || type === 'year');
}

/** The parts that a row of so many fields stands for, if they do not say. */
function partsInOrder(whole: Meaning, field: FormField, count: number): Meaning[] {
  const label = plain(labelOf(field) || field.group);
  if (whole === 'birthDate') return count === 3 ? dateOrder(field) : [];
  if (whole === 'line1')
    return count === 2 && (HOUSE_NUMBER.foundIn(label) || NUMBER.foundIn(label))
      ? /^(?:n|no|num\w*|house \w+) /.test(label)
        ? ['houseNumber', 'line1']
        : ['line1', 'houseNumber']
      : ['line1', 'line2', 'line3'];
  if (count !== 2) return [];
  if (whole === 'cardExpiry') return ['month', 'year'];
  if (whole === 'postalCodeAndCity')
    return meaningOfFirstWord(label) === 'city' ? ['city', 'postalCode'] : ['postalCode', 'city'];
  if (whole !== 'name' && whole !== 'cardName') return [];
  const opensWithFamily =
    meaningOfFirstWord(label) === 'familyName' || /^(?:nom|name) .*(?:prenom|vorname)/.test(label);
  const familyFirst = opensWithFamily || (whole === 'name' && putsFamilyFirst(languageOf(field)));
  return familyFirst ? ['familyName', 'givenName'] : ['givenName', 'familyName'];
}

const OF_WHOLE: Partial<Record<Meaning, Partial<Record<Meaning, Meaning>>>> = {
  birthDate: { day: 'birthDay', month: 'birthMonth', year: 'birthYear' },
  cardExpiry: { month: 'cardMonth', year: 'cardYear' },
  cardName: { givenName: 'cardGivenName', familyName: 'cardFamilyName' },
};

function shareOut(row: [Slot, ...Slot[]]): Slot[] {
  const [first] = row;
  const whole = wholeOf(first) as Meaning;
  const named = (part: Meaning | undefined): Meaning | undefined => (part && OF_WHOLE[whole]?.[part]) ?? part;
  const said = row.map(({ ranked, listed }) =>
    named(
      [listed, ...ranked.map(([meaning]) => meaning)].find((meaning) => meaning && PARTS[whole]?.includes(meaning)),
    ),
  );
  // Street, town and postcode under one heading each say what they are.
  if (whole === 'line1' && said.slice(1).every(Boolean) && !said[0])
    return row.map((slot, at) => ({ ...slot, meaning: said[at] ?? whole }));
  const unsaid = partsInOrder(whole, first.fields[0], row.length)
    .map(named)
    .filter((part) => !said.includes(part));
  // Fields that repeat a full label, such as two passwords, are not its parts.
  if (!unsaid.length && !said.some(Boolean)) return row;
  const open = said.filter((part) => !part).length;
  const left =
    open === 1 && whole === 'birthDate' ? PARTS.birthDate?.slice(0, 3).filter((part) => !said.includes(part)) : unsaid;
  return row.map((slot, at) => ({
    ...slot,
    fields: [{ ...slot.fields[0], group: slot.fields[0].group ?? labelOf(first.fields[0]) }],
    meaning: said[at] ?? left?.shift() ?? (at ? undefined : whole),
    score: Math.max(slot.score, first.score),
  }));
}

function settle(row: [Slot, ...Slot[]]): Slot[] {
  const [first] = row;
  if (row.length === 1) return row;
  const joined = (slots: Slot[], meaning: Meaning | undefined): Slot => ({
    ...first,
    fields: slots.flatMap((slot) => slot.fields) as Slot['fields'],
    meaning,
    score: Math.max(first.score, SCORES.position),
  });
  if (isDigitBox(first.fields[0])) {
    if (row.length < LEAST_DIGIT_BOXES) return row;
    // The words above such boxes say where the code was sent, which is not what they ask for.
    const keeps = /^(?:other|postalCode|cardNumber|cardCode|password)$/.test(first.meaning ?? '');
    return [joined(row, keeps ? first.meaning : 'oneTimeCode')];
  }
  if (first.meaning === 'email') return [joined(row, 'email')];
  if (!IN_BOXES.includes(wholeOf(first))) return shareOut(row);
  const isApart = (slot: Slot): boolean =>
    slot.listed === 'callingCode' || /^(?:callingCode|extension)$/.test(slot.meaning ?? '');
  const boxes = row.filter((slot) => !isApart(slot));
  const apart = row.filter(isApart).map((slot): Slot => ({ ...slot, meaning: slot.listed ?? slot.meaning }));
  return boxes.length ? [...apart, joined(boxes, wholeOf(first))] : apart;
}

export function slotsInRows(fields: FormField[]): Slot[] {
  const rows: [Slot, ...Slot[]][] = [];
  for (const slot of radiosGrouped(fields).map(slotFor)) {
    const row = rows.at(-1);
    if (row && continues(row, slot)) row.push(slot);
    else rows.push([slot]);
  }
  return rows.flatMap(settle);
}
