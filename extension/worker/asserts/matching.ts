import { sumOf } from '../../../shared/collections.ts';
import { fail } from '../../../shared/failure.ts';
import type { Params, Results } from '../../../shared/protocol/methods.ts';
import { TARGET_CALL_REFS } from '../../../shared/protocol/target-calls.ts';
import { parseMatcher } from '../../../shared/targets/matcher.ts';
import { headerOf } from '../tabs/list.ts';
import { callFinder } from '../targets/finder.ts';
import type { Page } from '../work.ts';
import { inEachFrame } from './frames.ts';

/** The elements that a count of the target would count, controls or not. */
export async function matching(page: Page, { target }: Params<'matching'>): Promise<Results['matching']> {
  const matcher = parseMatcher(target) ?? fail('invalid_argument', 'That is one element.', 'Give css=… or a role.');
  const limit = TARGET_CALL_REFS.tally;
  const tallies = await inEachFrame(page, (frameId) => callFinder(page, frameId, 'tally', { matcher, limit }));
  return {
    ...(await headerOf(page.tab)),
    total: sumOf(tallies, ({ count }) => count),
    elements: tallies.flatMap(({ elements }) => elements).slice(0, limit),
  };
}
