import { fail } from '../../../shared/failure.ts';
import { refsIn } from '../../../shared/notation.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import type { Control, ControlList } from '../../../shared/targets/model.ts';
import { estimateTokens } from '../../../shared/tokens.ts';
import { REF } from '../../../shared/tools/spec.ts';
import { fitToBudget } from '../observe/budget.ts';
import { type Entry, type SurveyRequest, survey } from '../observe/survey.ts';
import { headerOf } from '../tabs/list.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Page } from '../work.ts';
import { callFinder, liftBoxes } from './finder.ts';

/** An observation as data: the survey of a text observation, with the budget spent on controls alone. */

interface Start extends Pick<SurveyRequest, 'mode' | 'frameId' | 'root' | 'from'> {
  /** A cursor may fall inside a line, or before what was on screen. */
  listed?: ReadonlySet<number>;
}

/** No control's JSON is shorter, which bounds how many are worth describing. */
const LEAST_TOKENS = 50;
/** Text is free here, so the survey reads on through it even when the budget is small. */
const LEAST_SURVEY = 2_000;
const KEPT_CURSORS = 20;

const cursors = new WeakMap<Tab, Map<string, Start>>();
let lastCursor = 0;

function keepCursor(tab: Tab, start: Start): string {
  const name = `j${++lastCursor}`;
  cursors.set(tab, new Map([...[...(cursors.get(tab) ?? [])].slice(-KEPT_CURSORS), [name, start]]));
  return name;
}

function startOf({ lease, tab }: Page, { scope, cursor }: Params<'listControls'>): Start {
  if (cursor) {
    const next = 'Use the cursor of the latest JSON observation, or observe without one.';
    return cursors.get(tab)?.get(cursor.trim()) ?? fail('bad_cursor', `Tab ${tab.number} has no such cursor.`, next);
  }
  const ref = REF.exec(scope)?.[1];
  if (ref) return { mode: 'page', root: Number(ref), frameId: lease.frameOf(tab, Number(ref)) };
  return { mode: scope === 'view' ? 'view' : 'page', frameId: 0 };
}

/** One entry for each control, at the given cost. */
const byControl = (entries: Entry[], costOf: (ref: number) => number | undefined): Entry[] =>
  entries.flatMap((entry): Entry[] => {
    const { line, path } = entry;
    if (!line) return [entry];
    return refsIn(line.text).flatMap((ref) => {
      const tokens = costOf(ref);
      return tokens === undefined ? [] : { path, line: { ...line, text: `@${ref} ""`, tokens } };
    });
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
  const { listed, ...start } = startOf(page, params);
  const { outer, entries } = await survey(page, { ...start, budget: Math.max(budget, LEAST_SURVEY) });
  const fit = (costOf: (ref: number) => number | undefined): ReturnType<typeof fitToBudget> =>
    fitToBudget(
      byControl(entries, (ref) => (listed?.has(ref) ? undefined : costOf(ref))),
      budget,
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
    more: { ...amount, cursor: keepCursor(page.tab, { ...start, mode: 'page', from, listed: soFar }) },
  };
}
