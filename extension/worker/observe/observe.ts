import { fail, hasCode } from '../../../shared/failure.ts';
import type { Observation } from '../../../shared/page-model.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import { REF } from '../../../shared/tools/spec.ts';
import { keepState } from '../inspection/delta/states.ts';
import { headerOf } from '../tabs/list.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Page } from '../work.ts';
import { fitToBudget } from './budget.ts';
import { type SurveyRequest, survey } from './survey.ts';

type Start = Pick<SurveyRequest, 'mode' | 'frameId' | 'root' | 'from'>;

const KEPT_CURSORS = 20;

const cursors = new WeakMap<Tab, Map<string, Start>>();
let lastCursor = 0;

function keepCursor(tab: Tab, start: Start): string {
  const name = `c${++lastCursor}`;
  cursors.set(tab, new Map([...[...(cursors.get(tab) ?? [])].slice(-KEPT_CURSORS), [name, start]]));
  return name;
}

function startOf({ lease, tab }: Page, { scope, cursor }: Pick<Params<'observe'>, 'scope' | 'cursor'>): Start {
  if (cursor) {
    const next = 'Use the cursor of the latest observation, or observe without one.';
    return (
      cursors.get(tab)?.get(cursor.trim().replaceAll('"', '')) ??
      fail('bad_cursor', `Tab ${tab.number} has no such cursor.`, next)
    );
  }
  const ref = REF.exec(scope)?.[1];
  if (ref) return { mode: 'page', root: Number(ref), frameId: lease.frameOf(tab, Number(ref)) };
  return { mode: scope === 'view' ? 'view' : 'page', frameId: 0 };
}

/** What can be said of a tab without asking its page. */
export async function glance({ tab }: Page, notes: string[] = []): Promise<Observation> {
  return { ...(await headerOf(tab)), text: '', notes, dialog: tab.dialog };
}

async function look(
  page: Page,
  start: Start,
  { budget, urls }: Pick<Params<'observe'>, 'budget' | 'urls'>,
): Promise<Observation> {
  const { tab } = page;
  const request = { ...start, budget, urls };
  const surveyed = await survey(page, request);
  const { outer, entries } = surveyed;
  keepState(tab, request, surveyed);
  const { text, more: cut } = fitToBudget(entries, budget);
  const notes = [
    outer.above &&
      `scrolled ${Math.round(outer.scroll.y) ? `${Math.round(outer.scroll.y)} px` : 'within'}; scope "page" starts at the top`,
    outer.pdf && 'a PDF, whose text cannot be read here; download it, or take a screenshot',
    outer.modal && 'a modal shuts off the rest',
  ].filter((note) => note !== false);
  const title = start.frameId ? (await headerOf(tab)).title : outer.title;
  const observation: Observation = { tab: tab.number, url: tab.loading.url, title, text, notes };
  if (!cut) return observation;
  const { from, ...amount } = cut;
  return { ...observation, more: { ...amount, cursor: keepCursor(tab, { ...start, mode: 'page', from }) } };
}

export async function observe(page: Page, params: Omit<Params<'observe'>, 'tab'>): Promise<Observation> {
  const { loading } = page.tab;
  const start = startOf(page, params);
  if (loading.error) return glance(page, [`the page did not load: ${loading.error}`]);
  try {
    return await look(page, start, params);
  } catch (error) {
    if (hasCode(error, 'dialog_open')) return glance(page);
    if (hasCode(error, 'page_unreadable') && loading.url === 'about:blank') return glance(page, ['the tab is blank']);
    throw error;
  }
}
