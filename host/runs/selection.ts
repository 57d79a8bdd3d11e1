/** Choosing runs by status, host and age, for `list` and `clean`. */

import { fail } from '../../shared/failure.ts';
import { covers, hostOf, parseHostRule } from '../../shared/guard/hosts.ts';
import { RUN_FILES, type TestStatus, type TestSummary } from '../../shared/test-runs.ts';
import { portOf } from '../../shared/urls.ts';
import type { Settings } from '../store/setting-table.ts';
import { readLines } from './store.ts';
import { listTestRuns } from './test-runs.ts';

const UNIT_SECONDS = { s: 1, m: 60, h: 3_600, d: 86_400, w: 604_800 };
const AGE = /^(\d+(?:\.\d+)?)\s*(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)$/;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/i;

export interface RunFilter {
  /** Any of these. None means all. */
  statuses?: TestStatus[];
  host?: string;
  /** An age, such as `7d`, or a date. */
  since?: string;
}

/** The moment that an age or a date names. A date with no zone is the machine's. */
export function momentOf(given: string): number {
  const [, amount, unit] = AGE.exec(given.trim().toLowerCase()) ?? [];
  if (unit) return Date.now() - Number(amount) * UNIT_SECONDS[unit.charAt(0) as 's'] * 1_000;
  const [, day = '', time = '00:00'] = DATE.exec(given.trim()) ?? [];
  // The parser takes 30 February for 2 March.
  const moment = new Date(day).toJSON()?.startsWith(day) ? Date.parse(`${day}T${time}`) : Number.NaN;
  const next = 'Give an age such as 30m, 12h, 7d or 2w, or a date such as 2026-03-01.';
  return Number.isNaN(moment) ? fail('invalid_argument', `${JSON.stringify(given)} is no age or date.`, next) : moment;
}

/** A host covers those below it, and any port unless it names one. */
function hostTest(given: string): (url: string) => boolean {
  const rule =
    parseHostRule(given) ??
    fail(
      'invalid_argument',
      `${JSON.stringify(given)} is no host.`,
      'Give one such as shop.example or localhost:3000.',
    );
  const [, port] = /[^:]:(\d+)(?:[/?#]|$)/.exec(given.trim()) ?? [];
  return (url) => covers(rule, hostOf(url) ?? '') && (!port || portOf(new URL(url)) === Number(port));
}

/** Where a run began. One that was given no address has it in its transcript. */
export const startOf = async (settings: Settings, { id, url }: TestSummary): Promise<string | undefined> =>
  hostOf(url ?? '')
    ? url
    : (await readLines<{ url?: string; step?: { after?: { url: string } } }>(settings, id, RUN_FILES.transcript))
        .map((line) => line.url ?? line.step?.after?.url)
        .find((each) => hostOf(each ?? ''));

/** The newest first. */
export async function selectRuns(settings: Settings, { statuses, host, since }: RunFilter): Promise<TestSummary[]> {
  const from = since === undefined ? -Infinity : momentOf(since);
  const isOnHost = host === undefined ? undefined : hostTest(host);
  const chosen: TestSummary[] = [];
  for (const run of await listTestRuns(settings)) {
    if (Date.parse(run.startedAt) < from || (statuses?.length && !statuses.includes(run.status))) continue;
    if (!isOnHost || isOnHost((await startOf(settings, run)) ?? '')) chosen.push(run);
  }
  return chosen;
}
