import type { Ranked } from '../../../shared/reading/fields/candidate.ts';
import type { Pick } from './1-pick.ts';
import type { Choice } from './judge.ts';
import { type Case, jointConfidence, type Verdict } from './verdict.ts';

/** Phase 3: a pick that is still in doubt is asked again in other orders, since small models favour a position. */

const CONVINCED = 0.5;
const MAJORITY = 2;

const reversed = (options: Ranked[]): Ranked[] => options.toReversed();
const rotated = (options: Ranked[], by = Math.ceil(options.length / 2)): Ranked[] => [
  ...options.slice(by),
  ...options.slice(0, by),
];

function verdictOf(option: Ranked | undefined, votes: Choice[]): Verdict {
  const own = votes.filter((vote) => vote.option === option);
  const support = own.reduce((sum, { confidence }) => sum + confidence, 0) / votes.length;
  return option
    ? { option, confidence: jointConfidence(option.score, support), by: 'model' }
    : { confidence: 0, by: 'model', reason: "the model found it among none of the page's texts" };
}

/** Undefined if the model failed. */
export async function vote({ field, title, options, judge }: Case, first: Pick): Promise<Verdict | undefined> {
  const isSettled = first.option === options[0] && first.confidence >= CONVINCED;
  if (isSettled) return verdictOf(first.option, [first]);
  const votes: Choice[] = [first];
  for (const reorder of [reversed, rotated]) {
    const choice = await judge.choose(title, field, reorder(first.among));
    if (!choice) return undefined;
    votes.push(choice);
    if (votes.filter(({ option }) => option === choice.option).length >= MAJORITY)
      return verdictOf(choice.option, votes);
  }
  return { confidence: 0, by: 'guess', reason: 'the model gave a different answer each time' };
}
