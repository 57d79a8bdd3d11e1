import { fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Observation } from '../../../shared/page-model.ts';
import { sleep } from '../../../shared/waiting.ts';
import { callTool, type RunContext } from '../context.ts';
import { fitsAddress } from './addresses.ts';
import type { ReplayStep } from './steps.ts';
import { PageText } from './texts.ts';

const [FIRST_POLL_MS, LONGEST_POLL_MS] = [25, 500];

/** What a step must bring about. */
export interface Check {
  url?: string;
  shows: string[];
  texts: string[];
  /** How many of `texts` must show. */
  least: number;
  echoes: string[];
}

const observe = (context: RunContext, tab?: number): Promise<Observation> =>
  callTool(context, 'browser_observe', { scope: 'page', budget: LIMITS.observeTokens, tab }) as Promise<Observation>;

/** A receipt's lines that are gone, or are ours, show nothing. */
const textOf = ({ title, text, dialog }: Observation, isDifference: boolean): string =>
  [title, isDifference ? text.replace(/^[-!] .*$/gm, '') : text, dialog?.message ?? ''].join('\n');

/** Lines that the page shows before the step, such as its header, prove nothing while there are others. */
export function checkOf({ expect = {}, echoes = [] }: ReplayStep, before?: PageText): Check {
  const { url, shows = [], texts: all = [], any } = expect;
  const fresh = all.filter((line) => !before?.says(line));
  const texts = fresh.length ? fresh : all;
  const own = echoes.filter((line) => texts.includes(line));
  const share = own.length ? Math.ceil(texts.length / 2) : Math.floor(texts.length / 2) + 1;
  return { url, shows, texts, least: Math.min(any || !fresh.length ? 1 : share, texts.length), echoes: own };
}

export async function prepareCheck(context: RunContext, step: ReplayStep, tab?: number): Promise<Check> {
  const looks = (step.expect?.texts?.length ?? 0) > 1;
  return checkOf(step, looks ? new PageText(textOf(await observe(context, tab), false)) : undefined);
}

/** What the page lacks, in lines for a person; nothing if the check holds. */
export function lacking({ url, shows, texts, least, echoes }: Check, address: string, text: string): string[] {
  if (url && !fitsAddress(url, address)) return [`expected the address ${url}`, `found ${address}`];
  if (!shows.length && !texts.length) return [];
  const page = new PageText(text);
  const missing = texts.filter((line) => !page.says(line));
  const isShort = texts.length - missing.length < least;
  const isMute = echoes.length > 0 && echoes.every((line) => missing.includes(line));
  const absent = [...shows.filter((words) => !page.has(words)), ...(isShort || isMute ? missing : [])];
  return absent.map((line) => `expected ${JSON.stringify(line)}`);
}

const LOOK_FIRST = 'Look at the page before you run it again: the step may have acted.';
const FAILED_WRITE = /^! .*\b(?:POST|PUT|PATCH|DELETE)\b/;
const INVALID_FIELD = /^~ .*@\d+ [a-z]+ "(?:[^"\\]|\\.)*"[a-z ]* invalid\b/;

/** For a step that has no text of its own to show: the site must at least not have turned it down. */
export function requireNoRefusal({ url, texts }: Check, { text, notes }: Observation): void {
  const lines = url ? [] : text.split('\n').filter((line) => FAILED_WRITE.test(line) || INVALID_FIELD.test(line));
  const [sign] = [...notes.filter((note) => /^HTTP \d/.test(note)), ...lines];
  if (sign && !texts.length) fail('check_failed', 'It was done, but the site turned it down.', LOOK_FIRST, sign);
}

/** Waits, up to the action time-out, for the page to show a step's outcome. Gives the page as it last was. */
export async function verify(
  context: RunContext,
  check: Check,
  receipts: (Observation & { outcome?: string })[],
): Promise<Observation> {
  const told = receipts.map((receipt) => textOf(receipt, (receipt.outcome ?? 'navigated') !== 'navigated')).join('\n');
  const deadline = Date.now() + context.settings.actionTimeout;
  let page = receipts.at(-1) as Observation;
  let faults = lacking(check, page.url, told);
  for (let waitMs = 0; faults.length; waitMs = Math.min(2 * waitMs || FIRST_POLL_MS, LONGEST_POLL_MS)) {
    if (page.dialog || (waitMs && Date.now() >= deadline)) {
      const shown = told.split('\n').filter(Boolean).slice(0, 8).join('\n');
      fail(
        'check_failed',
        'It was done, but the page does not show its outcome.',
        LOOK_FIRST,
        [...faults, shown].join('\n'),
      );
    }
    await sleep(waitMs, context.signal);
    page = await observe(context, page.tab);
    faults = lacking(check, page.url, `${told}\n${textOf(page, false)}`);
  }
  return page;
}

/** Whether the check does not hold yet, so that its holding later would be news. */
export async function isPending(context: RunContext, check: Check, { tab }: Observation): Promise<boolean> {
  const page = await observe(context, tab);
  return lacking(check, page.url, textOf(page, false)).length > 0;
}
