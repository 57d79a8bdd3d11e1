import { type DatePart, hasDay, type Mask, maskIn } from '../../../shared/forms/date-masks.ts';
import { everyLocale, localeOf, monthNamed } from '../../../shared/forms/languages.ts';
import type { FormField } from '../../../shared/forms/model.ts';
import { readDate as readDay } from '../../../shared/reading/values/dates.ts';
import { type Job, misfit } from './job.ts';

type Day = Partial<Record<DatePart, number>>;

const two = (number: number | undefined): string => String(number).padStart(2, '0');

export const monthIn = (text: string, locale: string): number | undefined => {
  const digits = /\d+/.exec(text.normalize('NFKC'))?.[0];
  return digits ? Number(digits) : monthNamed(text, everyLocale(locale));
};

/** Nothing for a date such as 03/04/1990, which reads two ways. */
function readDate(text: string): Day | undefined {
  const iso = readDay(text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'), {});
  const [year, month, day] = iso?.split('-').map(Number) ?? [];
  return year ? { year, month, day } : undefined;
}

function readExpiry(text: string): Day | undefined {
  const clean = text
    .normalize('NFKC')
    .trim()
    .replace(/^(\d\d)(\d\d|20\d\d)$/, '$1/$2');
  const [a, b] = (clean.match(/\d+/g) ?? []).map(Number);
  const month = monthNamed(clean.replace(/\d/g, ''), everyLocale('en'));
  if (a === undefined) return undefined;
  if (b === undefined) return month ? { month, year: a } : undefined;
  return a > 12 ? { year: a, month: b } : { month: a, year: b };
}

/** The date, or the part of it, that the job was given. */
export function dateOf(job: Job): Day {
  const { parts } = job;
  if (parts.birthDate !== undefined)
    return readDate(parts.birthDate) ?? misfit(job, 'it is not a date that reads one way, as YYYY-MM-DD does');
  const [month, year] = [parts.birthMonth ?? parts.cardMonth, parts.birthYear ?? parts.cardYear];
  const date =
    parts.cardExpiry === undefined
      ? {
          day: parts.birthDay === undefined ? undefined : Number(parts.birthDay),
          month: month === undefined ? undefined : (monthIn(month, 'en') ?? Number.NaN),
          year: year === undefined ? undefined : Number(year),
        }
      : (readExpiry(parts.cardExpiry) ?? misfit(job, 'it is not a month and a year, such as MM/YY'));
  if (
    Object.values(date).some((part) => part !== undefined && !(Number.isInteger(part) && part > 0)) ||
    (date.month ?? 1) > 12 ||
    (date.day ?? 1) > 31
  )
    misfit(job, 'it is not a real day, month or year');
  return date.year !== undefined && date.year < 100 && job.kind?.startsWith('card')
    ? { ...date, year: 2000 + date.year }
    : date;
}

const masked = (mask: Mask, date: Day): string =>
  mask
    .map((token) => {
      if (typeof token === 'string') return token;
      const text = String(date[token.part]).padStart(token.width, '0');
      return token.part === 'year' ? text.slice(-token.width) : text;
    })
    .join('');

const masksOf = ({ placeholder, name, label, hint, group }: FormField): Mask[] =>
  [placeholder, name, label, hint, group].flatMap((text) => [maskIn(text)].filter((mask) => mask !== undefined));

function wholeDateForms(field: FormField, date: Day): string[] {
  const iso = `${date.year}-${two(date.month)}-${two(date.day)}`;
  if (field.type === 'date') return [iso];
  const mask = masksOf(field).find(hasDay);
  const locale = localeOf(field);
  const options = {
    day: '2-digit',
    month: '2-digit',
    year: 'numeric',
    timeZone: 'UTC',
    calendar: 'gregory',
    numberingSystem: 'latn',
  } as const;
  // With no format shown, plain English could mean either order, and only ISO's cannot be misread.
  const local =
    locale === 'en' ? iso : new Intl.DateTimeFormat(locale, options).format(new Date(iso)).replace(/ |\.$/g, '');
  const written = mask ? masked(mask, date) : local;
  return [written, written.replace(/\D/g, ''), iso];
}

export function birthDateForms(job: Job): string[] {
  const [field] = job.slot.fields;
  const given = job.parts.birthDate;
  return given !== undefined && !readDate(given) && field.type !== 'date'
    ? [given]
    : wholeDateForms(field, dateOf(job));
}

/** For a key that names its field: a date is rewritten only where the field shows a format. */
export function anyDateForms({
  value,
  slot: {
    fields: [field],
  },
}: Job): string[] {
  const showsFormat = field.type === 'date' || (/^\d{4}-\d\d-\d\d$/.test(value) && masksOf(field).some(hasDay));
  const date = showsFormat ? readDate(value) : undefined;
  return date ? wholeDateForms(field, date) : [value];
}

export function expiryForms(job: Job): string[] {
  const [field] = job.slot.fields;
  const date = dateOf(job);
  const [month, year] = [two(date.month), String(date.year)];
  if (field.type === 'month') return [`${year}-${month}`];
  const shown = masksOf(field)
    .filter((mask) => !hasDay(mask))
    .slice(0, 1)
    .map((mask) => masked(mask, date));
  const short = year.slice(2);
  const usual = [
    `${month}/${short}`,
    `${month}/${year}`,
    `${month} / ${short}`,
    month + short,
    month + year,
    `${month}-${short}`,
  ];
  return [
    ...shown,
    ...shown.map((text) => text.replaceAll(' ', '')),
    ...shown.map((text) => text.replace(/\D/g, '')),
    ...usual,
  ];
}

export const partOf = (job: Job): DatePart =>
  /Day$/.test(job.kind ?? '') ? 'day' : /Month$/.test(job.kind ?? '') ? 'month' : 'year';

export function datePartForms(job: Job): string[] {
  const [{ placeholder = '', name, maxLength, type }] = job.slot.fields;
  const number = dateOf(job)[partOf(job)];
  if (partOf(job) !== 'year') return type === 'number' ? [String(number)] : [two(number), String(number)];
  const forms = [String(number), String(number).slice(-2)];
  const showsTwo = /^(?:(\p{L})\1|\d\d)$/u.test(placeholder) || /(?<!\p{L})(?:yy|jj|aa|rr|гг)(?!\p{L})/iu.test(name);
  return showsTwo || maxLength === 2 ? forms.reverse() : forms;
}
