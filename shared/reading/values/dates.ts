import { remembering } from '../../collections.ts';
import type { Locale } from './locale.ts';
import { plainDigits } from './numbers.ts';
import { relativeDate } from './relative-dates.ts';

interface Calendar {
  months: Map<string, number>;
  /** Finds any of the months' names. */
  pattern: RegExp;
  /** Absent when the page does not say enough: plain `en` writes 03/04 both ways. */
  order?: 'day' | 'month' | 'year';
}

const plain = (text: string): string => plainDigits(text.normalize('NFC')).toLowerCase();

function monthNames(tag: string): [string, number][] {
  const styles = (['long', 'short'] as const).flatMap((month) => [{ month }, { month, day: 'numeric' as const }]);
  return styles.flatMap((style) => {
    const format = new Intl.DateTimeFormat(tag, { ...style, timeZone: 'UTC', calendar: 'gregory' });
    return Array.from({ length: 12 }, (_, month): [string, number] => {
      const name = format.formatToParts(Date.UTC(2001, month, 15)).find(({ type }) => type === 'month')?.value ?? '';
      return [plain(name).replace(/\.$/, ''), month + 1];
    }).filter(([name]) => /\p{L}/u.test(name));
  });
}

const calendarOf = remembering((tag: Locale['tag']): Calendar => {
  const months = new Map([...monthNames('en'), ['sept', 9], ...(tag ? monthNames(tag) : [])]);
  const names = [...months.keys()].sort((a, b) => b.length - a.length).map((name) => name.replaceAll('.', '\\.'));
  const parts = tag && tag !== 'en' ? new Intl.DateTimeFormat(tag).formatToParts(0) : [];
  return {
    months,
    pattern: new RegExp(`(?<![\\p{L}\\p{M}])ב?(${names.join('|')})(?![\\p{L}\\p{M}]|(?<=\\d)\\d)`, 'gu'),
    order: parts.map(({ type }) => type).find((type) => type === 'day' || type === 'month' || type === 'year'),
  };
});

const two = (number: number | string): string => String(number).padStart(2, '0');

function isoDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= 1000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? `${year}-${two(month)}-${two(day)}` : undefined;
}

const YEAR_FIRST = /(?<!\d)(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)/;
const YEAR_LAST = /(?<![\d.])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|(?<=\/|\d\d\.\d\d\.)\d\d)(?!\.?\d)/;

const SHORT_YEAR_FIRST = /(?<![\d.])(\d\d)(?:\. ?|\/)(\d\d?)(?:\. ?|\/)(\d\d?)(?!\d)/;

/** A year of two digits is at most twenty years ahead. */
const fullYear = (year: number, now: Date): number =>
  year >= 100 ? year : year + (2000 + year > now.getFullYear() + 20 ? 1900 : 2000);

function numericDay(text: string, { order }: Calendar, now: Date): string | undefined {
  const first = YEAR_FIRST.exec(text);
  if (first) return isoDay(Number(first[1]), Number(first[2]), Number(first[3]));
  const short = order === 'year' && SHORT_YEAR_FIRST.exec(text);
  if (short) return isoDay(fullYear(Number(short[1]), now), Number(short[2]), Number(short[3]));
  const last = YEAR_LAST.exec(text);
  if (!last) return undefined;
  const [a, b, year] = [Number(last[1]), Number(last[3]), fullYear(Number(last[4]), now)];
  const [dayFirst, monthFirst] = [isoDay(year, b, a), isoDay(year, a, b)];
  if (!dayFirst || !monthFirst || a === b) return dayFirst ?? monthFirst;
  return order === 'day' || last[2] === '.' ? dayFirst : order === 'month' ? monthFirst : undefined;
}

const DAY_BEFORE = /(?<![\d:])(\d\d?)(?:st|nd|rd|th|er|º|\.)?[ -]?(?:de |of |d['’])?$/;
const DAY_AFTER = /^\.? ?(\d\d?)(?:st|nd|rd|th)?(?![\d:])/;
const YEAR_AFTER = /^[.,،\s-]*(?:del? |năm )?(\d{4})(?!\d)/;

function namedDay(text: string, { months, pattern }: Calendar, now: Date, nearestYear: boolean): string | undefined {
  for (const { 0: whole, 1: name = '', index } of text.matchAll(pattern)) {
    const [before, after] = [text.slice(0, index), text.slice(index + whole.length)];
    const [led, followed] = [DAY_BEFORE.exec(before), DAY_AFTER.exec(after)];
    const [month, day] = [months.get(name) ?? 0, Number((led ?? followed)?.[1])];
    const rest = led ? after : after.slice(followed?.[0].length);
    const year = (YEAR_AFTER.exec(rest) ?? /(\d{4})\.? (?:m\. )?$/.exec(before))?.[1];
    if (!day) continue;
    if (year) return isoDay(Number(year), month, day);
    if (nearestYear) return isoDay(now.getFullYear() + Math.round((now.getMonth() + 1 - month) / 12), month, day);
  }
  return undefined;
}

/** A time of day as `HH:MM`, with seconds if they are written. */
export function readTime(text: string): string | undefined {
  const clock = /(?<![\d:+])(\d\d?)(?:[:h](\d\d)(:\d\d)?|(?= ?[ap]\.?m\b))(?!\d) ?(?:([ap])\.? ?m\b)?/;
  const [, hours, minutes = '00', seconds = '', half] = clock.exec(plain(text)) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return undefined;
  const isLate = half === 'p' || /午後|下午|오후/.test(text);
  return `${two(half || isLate ? (Number(hours) % 12) + (isLate ? 12 : 0) : hours)}:${minutes}${seconds}`;
}

export interface DateOptions {
  /** What `yesterday` and `3 hours ago` count from. */
  now?: Date;
  /** Gives a date without a year the one that puts it nearest to now, as suits a programme. */
  nearestYear?: boolean;
}

const BUDDHIST_ERA = 543;

/** The day that a text names, as `YYYY-MM-DD`. Nothing if it could be either of two. */
export function readDate(text: string, locale: Locale, options: DateOptions = {}): string | undefined {
  const { now = new Date(), nearestYear = false } = options;
  const [words, calendar] = [plain(text), calendarOf(locale.tag)];
  const stated = numericDay(words, calendar, now) ?? namedDay(words, calendar, now, nearestYear);
  const year = Number(stated?.slice(0, 4));
  if (locale.tag?.startsWith('th') && year > 2400)
    return readDate(words.replace(String(year), String(year - BUDDHIST_ERA)), locale, options);
  const relative = stated || /\d{4}/.test(words) ? undefined : relativeDate(words, locale, now);
  return relative ? isoDay(relative.getFullYear(), relative.getMonth() + 1, relative.getDate()) : stated;
}

/** Names that mean one zone only, which CST, IST and BST do not. */
const ZONES = {
  EST: '-05',
  EDT: '-04',
  CDT: '-05',
  MST: '-07',
  MDT: '-06',
  PST: '-08',
  PDT: '-07',
  CET: '+01',
  CEST: '+02',
  JST: '+09',
};

/** The day, with the time and the offset if the text gives them, in ISO 8601. */
export function readDateTime(text: string, locale: Locale, options?: DateOptions): string | undefined {
  const day = readDate(text, locale, options);
  const time = day && readTime(text);
  if (!time) return day;
  const [, hours, minutes, utc] =
    /:\d\d(?:\.\d+)? ?(?:[AP]M )?(?:(?:GMT|UTC)?([+-]\d\d):?(\d\d)|(Z|GMT|UTC)(?![\w+-]))/.exec(text) ?? [];
  const zone = Object.entries(ZONES).find(([name]) => text.split(/[^A-Za-z]/).includes(name))?.[1];
  const offset = utc ? 'Z' : hours ? `${hours}:${minutes}` : zone ? `${zone}:00` : '';
  return `${day}T${time.length === 5 ? `${time}:00` : time}${offset}`;
}
