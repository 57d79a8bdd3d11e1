import { refsIn } from '../../../shared/notation.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import type { Control, ControlList } from '../../../shared/targets/model.ts';
import { estimateTokens } from '../../../shared/tokens.ts';
import { fitToBudget } from '../observe/budget.ts';
import { Starts } from '../observe/starts.ts';
import { type Entry, survey } from '../observe/survey.ts';
import { headerOf } from '../tabs/list.ts';
import type { Page } from '../work.ts';
import { callFinder, liftBoxes } from './finder.ts';

/** An observation as data: the survey of a text observation, with the budget spent on controls alone. */

/** No control's JSON is shorter, which bounds how many are worth describing. */
const LEAST_TOKENS = 50;
/** Text is free here, so the survey reads on through it even when the budget is small. */
const LEAST_SURVEY = 2_000;

/** A cursor may fall inside a line, or before what was on screen, so it keeps what has been listed. */
const starts = new Starts<{ listed: ReadonlySet<number> }>('j');

/** One entry for each control, whose line is only its ref. */
const byControl = (entries: Entry[], wanted: (ref: number) => boolean): Entry[] =>
  entries.flatMap((entry): Entry[] => {
    const { line, path } = entry;
    return line
      ? refsIn(line.text)
          .filter(wanted)
          .map((ref) => ({ path, line: { ...line, text: `@${ref} ""` } }))
      : [entry];
  });

async function describeAll(page: Page, refs: number[], urls: boolean | undefined): Promise<Map<number, Control>> {
  const described = new Map<number, Control>();
  for (const [frameId, own] of Map.groupBy(refs, (ref) => page.lease.frameOf(page.tab, ref))) {
    const controls = await callFinder(page, frameId, 'describe', { refs: own, measures: true, selectors: true, urls });
    await liftBoxes(page, frameId, controls);
    for (const control of controls) described.set(control.ref, control);
  }
  return described;
}

export async function listControls(page: Page, params: Params<'listControls'>): Promise<ControlList> {
  const { budget, urls } = params;
  const { listed, ...start } = starts.find(page, params);
  const { outer, entries } = await survey(page, { ...start, budget: Math.max(budget, LEAST_SURVEY) });
  const fit = (costOf: (ref: number) => number | undefined): ReturnType<typeof fitToBudget> =>
    fitToBudget(
      byControl(entries, (ref) => !listed?.has(ref) && costOf(ref) !== undefined),
      budget,
      (text) => costOf(refsIn(text)[0] ?? 0) ?? 0,
    );

  const likely = new Set(refsIn(fit(() => LEAST_TOKENS).text));
  const described = await describeAll(page, [...likely], urls);
  const { text, more } = fit((ref) => {
    if (!likely.has(ref)) return Infinity;
    return described.has(ref) ? estimateTokens(JSON.stringify(described.get(ref))) : undefined;
  });
  const controls = refsIn(text).flatMap((ref) => described.get(ref) ?? []);
  const notes = [
    outer.above && 'scrolled; scope "page" starts at the top',
    outer.modal && 'a modal shuts off the rest',
  ].filter((note) => note !== false);
  const list: ControlList = { ...(await headerOf(page.tab)), notes, controls };
  if (!more) return list;
  const { from, words: _words, ...amount } = more;
  const soFar = new Set([...(listed ?? []), ...controls.map((control) => control.ref)]);
  return {
    ...list,
    more: { ...amount, cursor: starts.keep(page.tab, { ...start, mode: 'page', from, listed: soFar }) },
  };
}
