import { hasCode } from '../../../shared/failure.ts';
import type { Observation } from '../../../shared/page-model.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import { counted } from '../../../shared/text.ts';
import { keepState } from '../inspection/delta/states.ts';
import { findWall, withWall } from '../sharing/walls.ts';
import { headerOf } from '../tabs/list.ts';
import type { Page } from '../work.ts';
import { fitToBudget } from './budget.ts';
import { type Start, Starts } from './starts.ts';
import { survey } from './survey.ts';

const starts = new Starts('c');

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
  const [surveyed, wall] = await Promise.all([survey(page, request), findWall(page)]);
  const { outer, entries, unread } = surveyed;
  keepState(tab, request, surveyed);
  const { text, more: cut } = fitToBudget(entries, budget);
  const notes = [
    outer.above &&
      `scrolled ${Math.round(outer.scroll.y) ? `${Math.round(outer.scroll.y)} px` : 'within'}; scope "page" starts at the top`,
    outer.pdf && 'a PDF, whose text browser_get_content reads',
    unread > 0 && `${counted(unread, 'frame')} on screen could not be read`,
    outer.modal && 'a modal shuts off the rest',
  ].filter((note) => note !== false);
  const title = start.frameId ? (await headerOf(tab)).title : outer.title;
  const observation = withWall({ tab: tab.number, url: tab.loading.url, title, text, notes }, wall);
  if (!cut) return observation;
  const { from, ...amount } = cut;
  return { ...observation, more: { ...amount, cursor: starts.keep(tab, { ...start, mode: 'page', from }) } };
}

export async function observe(page: Page, params: Omit<Params<'observe'>, 'tab'>): Promise<Observation> {
  const { loading } = page.tab;
  const start = starts.find(page, params);
  if (loading.error) return glance(page, [`the page did not load: ${loading.error}`]);
  try {
    return await look(page, start, params);
  } catch (error) {
    if (hasCode(error, 'dialog_open')) return glance(page);
    if (hasCode(error, 'page_unreadable') && loading.url === 'about:blank') return glance(page, ['the tab is blank']);
    throw error;
  }
}
