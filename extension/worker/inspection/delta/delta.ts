import { hasCode } from '../../../../shared/failure.ts';
import type { Delta } from '../../../../shared/inspection-model.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { Params } from '../../../../shared/protocol/methods.ts';
import { clip } from '../../../../shared/text.ts';
import { estimateTokens } from '../../../../shared/tokens.ts';
import { type SurveyRequest, survey } from '../../observe/survey.ts';
import type { Page } from '../../work.ts';
import { type Alignment, align } from './align.ts';
import { sideOf } from './coverage.ts';
import { idOf, keepState, type State, stateBefore, stateNamed } from './states.ts';

/** Looks at the page so as to cover what an earlier state did, wherever it has scrolled to since. */
async function lookAgain(page: Page, earlier: State): Promise<State> {
  const { tab } = page;
  const budget = LIMITS.observeTokens;
  const take = async (request: SurveyRequest): Promise<State> => keepState(tab, request, await survey(page, request));
  // A snapshot sees through a modal, so one that has opened does not make the page look removed.
  const whole: SurveyRequest = { mode: 'snapshot', frameId: 0, budget };
  const { request, outer, commits } = earlier;
  if (commits !== tab.loading.commits) return take(whole);
  if (request.root || request.from || (outer.modal && request.mode !== 'snapshot')) {
    return take({ ...request, budget }).catch((error) =>
      hasCode(error, 'stale_ref', 'bad_cursor') ? take(whole) : Promise.reject(error),
    );
  }
  const seen = await survey(page, whole);
  // Far down a long page, a look from the top ends before it reaches the earlier view.
  return outer.above && seen.outer.rest ? take({ ...request, budget }) : keepState(tab, whole, seen);
}

function remarks(was: State, is: State, { moved, renewed, uncompared }: Alignment): string[] {
  const { root } = is.request;
  return [
    was.url !== is.url ? `now at ${clip(is.url, 200)}` : was.commits !== is.commits && 'the page was loaded again',
    was.outer.title !== is.outer.title && 'the title changed',
    was.outer.modal !== is.outer.modal && (is.outer.modal ? 'a modal opened' : 'the modal closed'),
    root !== undefined && root === was.request.root && `within @${root}`,
    moved > 0 && `${moved} lines moved`,
    renewed > 0 && `${renewed} lines read the same but have new refs`,
    uncompared > 0 && `${uncompared} lines that only one state covers were not compared`,
  ].filter((note) => note !== false);
}

export async function delta(page: Page, { from, to, budget }: Params<'delta'>): Promise<Delta> {
  const { tab } = page;
  const named = to === undefined || to === 'now' ? undefined : stateNamed(tab, to);
  const was = from === undefined ? stateBefore(tab, named) : stateNamed(tab, from);
  const is = named ?? (await lookAgain(page, was));
  const alignment = align(sideOf(was, is), sideOf(is, was));
  let left = budget ?? Number.POSITIVE_INFINITY;
  let [shown, omitted] = [0, 0];
  const fits = (line: string): boolean => {
    left -= estimateTokens(line) + 2;
    if (left < 0 && shown) omitted++;
    else shown++;
    return omitted === 0;
  };
  const changed = alignment.changed.filter((line) => fits(`${line.is} ${line.was}`));
  const [added, removed] = [alignment.added.filter(fits), alignment.removed.filter(fits)];
  const header = { tab: tab.number, url: is.url, title: is.outer.title, from: idOf(was), to: idOf(is) };
  return { ...header, added, removed, changed, omitted, notes: remarks(was, is, alignment) };
}
