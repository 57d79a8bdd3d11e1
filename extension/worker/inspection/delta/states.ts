import { fail } from '../../../../shared/failure.ts';
import type { StateSummary } from '../../../../shared/inspection-model.ts';
import { clip } from '../../../../shared/text.ts';
import type { Survey, SurveyRequest } from '../../observe/survey.ts';
import type { Tab } from '../../tabs/tab.ts';

/** What one look at a tab saw. It is what observing had in hand anyway, so keeping it costs no time. */
export interface State extends Survey {
  number: number;
  request: SurveyRequest;
  url: string;
  commits: number;
  at: number;
}

const KEPT_STATES = 20;
const URL_CHARS = 100;

const states = new WeakMap<Tab, State[]>();

export const idOf = ({ number }: State): string => `s${number}`;

export function keepState(tab: Tab, request: SurveyRequest, seen: Survey): State {
  const kept = states.get(tab) ?? [];
  const { url, commits } = tab.loading;
  const state = { ...seen, number: (kept.at(-1)?.number ?? 0) + 1, request, url, commits, at: Date.now() };
  states.set(tab, [...kept.slice(1 - KEPT_STATES), state]);
  return state;
}

export const listStates = (tab: Tab): StateSummary[] =>
  (states.get(tab) ?? []).map((state) => ({
    id: idOf(state),
    url: clip(state.url, URL_CHARS),
    scope: state.request.root ? `@${state.request.root}` : state.request.mode === 'view' ? 'view' : 'page',
    secondsAgo: Math.round((Date.now() - state.at) / 1_000),
  }));

export function stateNamed(tab: Tab, id: string): State {
  const kept = states.get(tab) ?? [];
  const next = kept.length ? `Use one of ${kept.map(idOf).join(', ')}.` : 'Observe the page first.';
  return (
    kept.find((state) => idOf(state) === id.trim().replace(/^s?/i, 's')) ??
    fail('not_found', `Tab ${tab.number} has no such state.`, next)
  );
}

/** The latest state, or the latest that is older than `later`. */
export const stateBefore = (tab: Tab, later?: State): State =>
  states.get(tab)?.findLast(({ number }) => !later || number < later.number) ??
  fail('not_found', `Tab ${tab.number} has no earlier state to compare with.`, 'Observe the page first.');
