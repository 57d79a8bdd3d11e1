import { fail, hasCode } from '../../../shared/failure.ts';
import type { Method, Params, Results } from '../../../shared/protocol/methods.ts';
import type { SelectorPlan } from '../../../shared/targets/plan.ts';
import type { Chooser } from '../../extract/chooser.ts';
import type { RunContext } from '../context.ts';
import { type Breakage, repair } from './repair.ts';
import { likenessOf } from './steps.ts';

const LISTED_CONTROLS = 50;

export interface Sought extends Breakage {
  tab?: number;
  spellings?: number;
}

export interface Target {
  ref: number;
  how?: 'healed' | 'repaired';
  /** A plan for the page as it is now, if the old one needed help. */
  fresh?: SelectorPlan;
}

/** Finds a step's element by its selectors, then by how it reads, then by the model's pick. It never acts. */
export async function findTarget(context: RunContext, sought: Sought, chooser?: Chooser): Promise<Target> {
  const { plan, tab, spellings = 1 } = sought;
  const { actionTimeout: timeout, navigationTimeout } = context.settings;
  const like = sought.like ?? likenessOf(plan);
  const ask = <Name extends Method>(method: Name, params: Params<Name>): Promise<Results[Name]> =>
    context.session.request(method, params, navigationTimeout + 2 * timeout, context);
  const mended = async (ref: number, how: Target['how']): Promise<Target> => {
    const planned = await ask('selectorPlan', { tab, target: `@${ref}`, timeout }).catch((error) =>
      hasCode(error, 'ambiguous') ? undefined : Promise.reject(error),
    );
    return { ref, how, fresh: planned?.plan };
  };

  const found = await ask('locate', { tab, plan, like, timeout }).catch((error) =>
    hasCode(error, 'not_found') ? undefined : Promise.reject(error),
  );
  if (found) {
    // A value that is only a part of a row's text is found by likeness as a matter of course.
    const asPlanned = found.by < spellings || (sought.like && found.by === plan.selectors.length);
    return asPlanned && !found.frameHealed ? { ref: found.ref } : mended(found.ref, 'healed');
  }
  const calls = chooser?.calls;
  const picked =
    chooser &&
    (await repair({ ...sought, like }, chooser, (query) => ask('findTargets', { tab, query, limit: LISTED_CONTROLS })));
  if (picked !== undefined) return mended(picked, 'repaired');
  const why = chooser?.failure
    ? ` The model could not be asked: ${chooser.failure}`
    : chooser?.calls === calls
      ? ''
      : ' The model found none to take its place.';
  return fail(
    'step_broken',
    `Its element is not on the page, or not alone there.${why}`,
    'Check the values and that you are signed in; if the site has changed, record the steps again.',
  );
}
