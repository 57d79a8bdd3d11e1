import { isList } from '../../../shared/forms/evidence.ts';
import type { Kind } from '../../../shared/forms/kinds.ts';
import { localeOf, monthName } from '../../../shared/forms/languages.ts';
import type { Entry, FormField } from '../../../shared/forms/model.ts';
import { countryForms, houseNumberForms, lineForms, postalCodeForms, regionForms, streetForms } from './addresses.ts';
import { anyDateForms, birthDateForms, datePartForms, expiryForms } from './dates.ts';
import { cut, firstFitting, spread } from './fit.ts';
import { digitsOf, type Job, misfit } from './job.ts';
import { middleNameForms, nameForms } from './names.ts';
import { chooseOption, yesOrNo } from './options.ts';
import { callingCodeForms, phoneBoxes, phoneForms } from './phones.ts';

const cardGroups = (digits: string): number[] => (digits.length === 15 ? [4, 6, 5] : [4, 4, 4, 4]);

function cardNumberForms({ value }: Job): string[] {
  const digits = value.replace(/[\s-]/g, '');
  return [digits, ...[' ', '-'].map((mark) => cut(digits, cardGroups(digits)).join(mark))];
}

/** The ways of writing each kind, best first. Any other is written as it was given. */
const FORMS: Partial<Record<Kind, (job: Job) => string[]>> = {
  name: nameForms,
  givenName: nameForms,
  middleName: middleNameForms,
  familyName: nameForms,
  secondFamilyName: nameForms,
  cardName: nameForms,
  cardGivenName: nameForms,
  cardFamilyName: nameForms,
  birthDate: birthDateForms,
  birthDay: datePartForms,
  birthMonth: datePartForms,
  birthYear: datePartForms,
  cardExpiry: expiryForms,
  cardMonth: datePartForms,
  cardYear: datePartForms,
  cardNumber: cardNumberForms,
  oneTimeCode: ({ value }) => [value.replace(/\s/g, ''), value.replace(/[\s-]/g, '')],
  phone: phoneForms,
  callingCode: callingCodeForms,
  line1: lineForms,
  streetName: streetForms,
  houseNumber: houseNumberForms,
  postalCode: postalCodeForms,
  postalCodeAndCity: ({ parts, value }) => [parts.city ? `${parts.postalCode} ${parts.city}` : value],
  region: regionForms,
  country: countryForms,
};

/** Pickers of these kinds take only their own options. One for a street or a town suggests, and takes any text. */
const ALWAYS_CHOSEN = /^(?:country|region|honorific|gender|callingCode|cardType|\w+(?:Day|Month|Year))$/;

type Step = Omit<Entry, 'fieldKeys'>;

function tick(job: Job, field: FormField): Step[] {
  const isOn = yesOrNo(job.value) ?? misfit(job, 'a box takes true or false');
  if (field.control === 'radio' && !isOn) return [];
  return [{ field, action: isOn ? 'check' : 'uncheck' }];
}

function pickRadio(job: Job, forms: string[]): Step[] {
  const { named, slot, value } = job;
  const [only] = named;
  if (only && named.length === 1 && yesOrNo(value) !== undefined) return tick(job, only);
  const options = slot.fields.map((field) => ({
    field,
    label: field.label ?? field.name,
    value: field.options?.[0]?.value ?? '',
  }));
  return [{ field: chooseOption(job, options, forms).field, action: 'check' }];
}

function select(job: Job, field: FormField, forms: string[]): Step[] {
  const options = field.options ?? [];
  // A list that is still empty is filled by the page once an earlier field has its value.
  if (options.filter(({ value, label }) => (field.control === 'picker' ? label : value)).length === 0) {
    const month = job.kind === 'birthMonth' ? monthName(Number(forms[0]), localeOf(field)) : undefined;
    return [{ field, action: 'select', value: month ?? (job.kind === 'birthDay' ? forms.at(-1) : forms[0]) }];
  }
  const several = field.role === 'listbox' && job.value.includes('\n');
  const jobs = several ? job.value.split('\n').map((value) => ({ ...job, value })) : [job];
  const labels = jobs.map((each) => chooseOption(each, options, several ? [each.value] : forms).label);
  return [{ field, action: 'select', value: labels.join('\n') }];
}

function piecesOf(job: Job): string[] {
  const { slot, value, kind = slot.meaning } = job;
  if (kind === 'phone') return phoneBoxes({ ...job, parts: { phone: value, ...job.parts } });
  if (kind === 'email') return /^(.+)@(.+)$/.exec(value)?.slice(1) ?? misfit(job, 'it has no @ to be split at');
  return spread(job, value, kind === 'cardNumber' ? cardGroups(digitsOf(value)) : undefined);
}

function inBoxes(job: Job): Step[] {
  const { slot, value, named } = job;
  const [box] = named;
  if (box && named.length === 1 && value.length <= (box.maxLength ?? Infinity))
    return [{ field: box, action: 'fill', value }];
  return piecesOf(job).flatMap((piece, at): Step[] => {
    const field = slot.fields[at] as FormField;
    return isList(field)
      ? select({ ...job, kind: undefined, value: piece }, field, [piece])
      : [{ field, action: 'fill', value: piece }];
  });
}

function stepsFor(job: Job): Step[] {
  const { slot, kind, parts, value } = job;
  const [field] = slot.fields;
  if (field.control === 'checkbox') return tick(job, field);
  if (!value && !Object.values(parts).some(Boolean))
    return slot.fields.filter((each) => !isList(each)).map((each) => ({ field: each, action: 'fill', value }));
  if (slot.fields.length > 1 && field.control !== 'radio') return inBoxes(job);
  const forms = kind ? (FORMS[kind]?.(job) ?? [value]) : anyDateForms(job);
  if (!forms.length) return [];
  if (field.control === 'radio') return pickRadio(job, forms);
  const isChosen = isList(field) || (field.control === 'picker' && (!slot.meaning || ALWAYS_CHOSEN.test(slot.meaning)));
  return isChosen ? select(job, field, forms) : [{ field, action: 'fill', value: firstFitting(job, field, forms) }];
}

export const write = (job: Job): Entry[] => stepsFor(job).map((step) => ({ ...step, fieldKeys: job.fieldKeys }));
