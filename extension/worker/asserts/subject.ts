/** The element that an assert is about: how it is found now, and how it will be found again. */
import { sumOf } from '../../../shared/collections.ts';
import { fail, hasCode } from '../../../shared/failure.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import { type Matcher, parseMatcher, planOfMatcher } from '../../../shared/targets/matcher.ts';
import type { SelectorPlan } from '../../../shared/targets/plan.ts';
import { type Handle, withTarget } from '../act/targets.ts';
import { unlessGone } from '../page-calls.ts';
import { callFinder } from '../targets/finder.ts';
import { look } from '../targets/locate.ts';
import { selectorPlan } from '../targets/plan.ts';
import { planFrames } from '../targets/plan-element.ts';
import type { Page } from '../work.ts';
import { inEachFrame } from './frames.ts';

export type Sought = Pick<Params<'assert'>, 'kind' | 'target' | 'plan' | 'like'>;
export type Subject = Handle & { healed?: boolean };

export interface Matches {
  count: number;
  first?: Handle;
  hasFrames: boolean;
}

export async function visibleMatches(page: Page, matcher: Matcher): Promise<Matches> {
  const tallies = await inEachFrame(page, (frameId) => callFinder(page, frameId, 'tally', { matcher, limit: 1 }));
  const [first] = tallies.flatMap(({ elements, frameId }) => elements.map(({ ref }) => ({ ref, frameId })));
  return { count: sumOf(tallies, ({ count }) => count), first, hasFrames: tallies.length > 1 };
}

/** As an action finds it, by the names that an observation gives. */
export const asObserved = (page: Page, target: string): Promise<Handle | undefined> =>
  withTarget<Handle>(page, target, 0, async (handle) => handle).catch((error) =>
    hasCode(error, 'not_found') ? undefined : Promise.reject(error),
  );

export async function findSubject(page: Page, { target = '', plan, like }: Sought): Promise<Subject | undefined> {
  const matcher = parseMatcher(target);
  if (!matcher) {
    const handle = await asObserved(page, target);
    if (handle && (await unlessGone(callFinder(page, handle.frameId, 'shown', { ref: handle.ref, faded: true }))))
      return handle;
  }
  if (plan) {
    const found = await look(page, { plan, like });
    if (!found) return undefined;
    return {
      ref: found.ref,
      frameId: page.lease.frameOf(page.tab, found.ref),
      healed: found.by > 0 || found.frameHealed,
    };
  }
  // A bare name means the control that has it, rather than its label.
  const { count, first } = matcher && !('text' in matcher) ? await visibleMatches(page, matcher) : { count: 0 };
  if (count > 1) fail('ambiguous', `${count} elements match the target.`, 'Use the ref of the one you mean.');
  return first ?? asObserved(page, target);
}

/** An id or a class would also find whatever had taken the element's place. */
function byItsWords(plan: SelectorPlan): SelectorPlan {
  const worded = plan.selectors.filter(({ by }) => by !== 'css' && by !== 'xpath');
  return worded.length ? { ...plan, selectors: worded } : plan;
}

/** A CSS selector may be part of what is asserted, as in `li.done`, so it is kept as it was written. */
export async function planFor(
  page: Page,
  { kind, target = '' }: Sought,
  subject?: Handle,
): Promise<SelectorPlan | undefined> {
  const matcher = parseMatcher(target);
  if (!subject) return matcher && planOfMatcher(matcher);
  if (matcher && 'css' in matcher) {
    const frames = await planFrames(page, subject.frameId);
    return planOfMatcher(
      matcher,
      frames.map(({ selectors }) => selectors),
    );
  }
  const { plan } = await selectorPlan(page, { target: `@${subject.ref}`, timeout: 0 });
  return kind === 'visible' ? byItsWords(plan) : plan;
}
