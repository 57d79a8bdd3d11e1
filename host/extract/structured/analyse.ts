import type { Ranked } from '../../../shared/reading/fields/candidate.ts';
import { pick } from './1-pick.ts';
import { reconcile } from './2-reconcile.ts';
import { vote } from './3-vote.ts';
import { type Case, CLEAR_LEAD, isPlain, leadOf, type Verdict } from './verdict.ts';

/** What the page says by itself. A close rival lowers the confidence. */
export function withoutModel(matter: Case): Verdict {
  const [option] = matter.options;
  if (!option) return { confidence: 0, by: 'page', reason: 'the page has no text that could be it' };
  if (isPlain(matter)) return { option, confidence: option.score, by: 'page' };
  const rivalry = Math.max(0, CLEAR_LEAD - leadOf(matter.options));
  return { option, confidence: option.score * (1 - rivalry), by: 'guess' };
}

/** Phases 1 to 3. Undefined if there is no model, or it failed. */
export async function withModel(matter: Case, favourite?: Ranked): Promise<Verdict | undefined> {
  const picks = await pick(matter, favourite);
  const best = picks && (await reconcile(matter, picks));
  return best && vote(matter, best);
}

/** Works a field out with no skill. The model is asked only if the page leaves a doubt. */
export async function analyse(matter: Case): Promise<Verdict> {
  const own = withoutModel(matter);
  if (own.by === 'page') return own;
  const judged = await withModel(matter);
  if (judged) return judged;
  return matter.chooser.failure ? { confidence: 0, by: 'guess', reason: 'it is in doubt, and the model failed' } : own;
}
