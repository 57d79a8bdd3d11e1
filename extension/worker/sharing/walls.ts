import { hasCode, TabsightError } from '../../../shared/failure.ts';
import type { Observation, Wall } from '../../../shared/page-model.ts';
import { tryPage } from '../page-calls.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Page } from '../work.ts';

const WORDS: Record<Wall['kind'], string> = {
  sign_in: 'a sign-in: unless you were given the login, call browser_request_help',
  captcha: 'a CAPTCHA, which only the user may answer: call browser_request_help',
  bot_check: 'a check for bots: wait once, and if it stays call browser_request_help',
};
const IN_A_FORM = 'a form has a CAPTCHA: to send it, fill the rest and call browser_request_help';

const describeWall = ({ kind, blocking }: Wall): string => (blocking ? WORDS[kind] : IN_A_FORM);

/** What each tab's latest look found. */
const latest = new WeakMap<Tab, Wall | undefined>();

export const latestWall = (tab: Tab): Wall | undefined => latest.get(tab);

export async function findWall(page: Page): Promise<Wall | undefined> {
  const wall = (await tryPage(page, 0, 'wall', { anywhere: false })) ?? undefined;
  latest.set(page.tab, wall);
  return wall;
}

export const withWall = (seen: Observation, wall: Wall | undefined): Observation =>
  wall ? { ...seen, wall, notes: [...seen.notes, describeWall(wall)] } : seen;

/** Bot checks mostly come with a status of 403, 429 or 503, whose usual advice would be wrong. */
export function explainWall(tab: Tab, error: unknown): never {
  const wall = latest.get(tab);
  if (!(error instanceof TabsightError && hasCode(error, 'http_error') && wall?.blocking)) throw error;
  const next = `Its page, open in tab ${tab.number}, is ${describeWall(wall)}.`;
  throw new TabsightError({ code: 'needs_help', message: error.message, next, evidence: error.evidence });
}
