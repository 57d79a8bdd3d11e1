import { sumOf } from '../../../shared/collections.ts';
import type { Ranked } from '../../../shared/reading/fields/candidate.ts';
import { conceptOf } from '../../../shared/reading/fields/concepts/index.ts';
import type { Pick } from './1-pick.ts';
import type { Choice } from './question.ts';
import { chooseValue } from './question.ts';
import { type Case, CLEAR_LEAD, jointConfidence, LIKELY, type Verdict } from './verdict.ts';

/** Phase 3: a pick that is still in doubt is asked again in other orders, since small models favour a position. */

const CONVINCED = 0.5;
const MAJORITY = 2;

/** Reversed, and cut like a pack of cards. The same order would only get the same answer. */
function otherOrders(options: Ranked[]): Ranked[][] {
  const half = Math.ceil(options.length / 2);
  const orders = [options.toReversed(), [...options.slice(half), ...options.slice(0, half)]];
  return orders.slice(0, options.length - 1);
}

const declined = (reason: string): Verdict => ({ confidence: 0, by: 'model', reason });

function verdictOf(option: Ranked | undefined, votes: Choice[]): Verdict {
  if (!option) return declined("the model found it among none of the page's texts");
  const own = votes.filter((vote) => vote.option === option);
  const support = sumOf(own, ({ confidence }) => confidence) / votes.length;
  const confidence = jointConfidence(option.score, support);
  return confidence < LIKELY ? declined('the model was unsure of its pick') : { option, confidence, by: 'model' };
}

/** Whether a pick sets aside a clearly likelier value, or fills a common field that nothing on the page speaks for. */
function goesAgainstPage({ field, options: [best] }: Case, option: Ranked | undefined): boolean {
  if (best && best.score >= LIKELY) return best.score - (option?.score ?? 0) >= CLEAR_LEAD;
  return Boolean(option && conceptOf(field));
}

/** A pick needs a majority, and every vote if it goes against the page. Undefined if the model failed. */
export async function vote(matter: Case, first: Pick): Promise<Verdict | undefined> {
  const likely = matter.options.filter(({ score }) => score >= LIKELY);
  const agreesWithPage = first.option && first.option === likely[0] && first.confidence >= CONVINCED;
  if (agreesWithPage || first.among.length === 1) return verdictOf(first.option, [first]);
  const orders = otherOrders(first.among);
  const votes: Choice[] = [first];
  for (const order of orders) {
    const choice = await chooseValue(matter, order);
    if (!choice) return undefined;
    votes.push(choice);
    const needed = goesAgainstPage(matter, choice.option) ? orders.length + 1 : MAJORITY;
    if (votes.filter(({ option }) => option === choice.option).length >= needed) return verdictOf(choice.option, votes);
  }
  const isPicked = (option: Ranked): boolean => votes.some((vote) => vote.option === option);
  const pagesChoice = likely.find((option) => isPicked(option) && !goesAgainstPage(matter, option)) ?? likely[0];
  return pagesChoice ? verdictOf(pagesChoice, votes) : declined('the model did not keep to one answer');
}
