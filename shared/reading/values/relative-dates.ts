import { remembering } from '../../collections.ts';
import type { Locale } from './locale.ts';

const UNITS = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'] as const;
type Unit = (typeof UNITS)[number];
const SECONDS = { second: 1, minute: 60, hour: 3600 };

/** A way to say "some units ago". `amount` is the direction if the pattern captures a number, else the distance. */
interface Phrase {
  pattern: RegExp;
  unit: Unit;
  amount: number;
}

/** Between them these take every plural form. */
const COUNTS = [1, 2, 3, 5, 11, 21];

const phrasesOf = remembering((tag: string): Phrase[] => {
  const said = new Map<string, Omit<Phrase, 'pattern'>>();
  const locale = new Intl.Locale(tag, { numberingSystem: 'latn' }).toString();
  for (const style of ['long', 'short', 'narrow'] as const) {
    const format = new Intl.RelativeTimeFormat(locale, { style });
    for (const unit of UNITS)
      for (const amount of COUNTS.flatMap((count) => [-count, count])) {
        const words = format.format(amount, unit).toLowerCase();
        const phrase = { unit, amount: /\d/.test(words) ? Math.sign(amount) : amount };
        if (!/^[-+−]/.test(words)) said.set(words.replace(/\d+/, '#'), phrase);
      }
  }
  const named = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  for (const amount of [-2, -1, 0, 1, 2]) {
    const words = named.format(amount, 'day').toLowerCase();
    if (!/\d/.test(words)) said.set(words, { unit: 'day', amount });
  }
  return [...said]
    .sort(([a], [b]) => b.length - a.length)
    .map(([words, phrase]) => {
      const source = words.replaceAll('.', '\\.?').replace(/\s/g, ' ?').replace(/['’]/g, "['’]");
      const pattern = new RegExp(`(?<![\\p{L}\\d])${source.replace('#', '(\\d{1,4}|an?)')}(?!\\p{L})`, 'u');
      return { ...phrase, pattern };
    });
});

function shifted(now: Date, unit: Unit, amount: number): Date {
  const date = new Date(now);
  if (unit === 'day' || unit === 'week') date.setDate(date.getDate() + amount * (unit === 'week' ? 7 : 1));
  else if (unit === 'month' || unit === 'year') {
    date.setMonth(date.getMonth() + amount * (unit === 'year' ? 12 : 1));
    // A month before 31 March is the end of February.
    if (date.getDate() !== now.getDate()) date.setDate(0);
  } else date.setTime(date.getTime() + amount * SECONDS[unit] * 1000);
  return date;
}

/** The moment that `3 days ago` or `gestern` names, in the page's language or in English. The text is in lower case. */
export function relativeDate(text: string, { tag = 'en' }: Locale, now: Date): Date | undefined {
  for (const { pattern, unit, amount } of [...phrasesOf(tag), ...phrasesOf('en')]) {
    const match = pattern.exec(text);
    if (match) return shifted(now, unit, amount * (/^\d/.test(match[1] ?? '') ? Number(match[1]) : 1));
  }
  return undefined;
}
