import { readTime } from '../values/dates.ts';

export const CLOCK = /(?<![\d:.])\d\d?(?:[:h]\d\d(?![\d:])(?: ?[ap]\.?m?\b\.?)?| ?[ap]\.?m\b\.?)/gi;
/** A programme's day runs on into the small hours. */
const DAY_START = '05:00';

export const clockTime = (written: string): string | undefined => readTime(written.replace(/([ap])\.?$/i, '$1m'));

/** It could be before noon or after. */
export const lacksHalf = (written: string): boolean => /^(?:[1-9]|1[0-2]):\d\d$/.test(written);

const rank = (time: string): string => (time < DAY_START ? '1' : '0') + time;

/** Times in order, as `HH:MM`. Programmes say "pm" once, as in `7:00 10:15pm`, and the others fall in line with it. */
export function readRun(written: string[]): string[] {
  const times = written.map((each) => clockTime(each) ?? '');
  const last = written.findLastIndex((each) => /[ap]/i.test(each));
  if (last < 0) return times;
  const halves = (at: number): string[] =>
    lacksHalf(written[at] ?? '')
      ? ['am', 'pm']
          .flatMap((half) => clockTime(written[at] + half) ?? [])
          .sort((a, b) => rank(a).localeCompare(rank(b)))
      : [];
  const rankAt = (at: number): string => rank(times[at] ?? '');
  for (let at = last - 1; at >= 0; at--)
    times[at] = halves(at).findLast((time) => rank(time) <= rankAt(at + 1)) ?? times[at] ?? '';
  for (let at = last + 1; at < times.length; at++)
    times[at] = halves(at).find((time) => rank(time) >= rankAt(at - 1)) ?? times[at] ?? '';
  return times;
}
