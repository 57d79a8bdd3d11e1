import type { Knowledge } from '../support/right-model.ts';
import type { Goal } from './goal.ts';

/** What a scripted model needs in order to choose rightly for a goal. */
export function knowledgeOf({ right: { controls = [], pages = [], facts = [] } = {} }: Goal): Knowledge {
  const moves = controls.map(({ name, value, near }) => [name, value, near].filter((text) => text !== undefined));
  return { picks: [...facts, ...pages, ...moves], reads: facts.length > 0 };
}
