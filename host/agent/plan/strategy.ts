import { distinctBy } from '../../../shared/collections.ts';
import type { Entities, Strategy } from '../../../shared/runs.ts';
import type { Adviser } from '../adviser.ts';
import type { Inquiry } from '../language/inquiry.ts';
import { spanOf } from '../language/terms.ts';
import { SEARCH } from '../prompts.ts';

export const RATIONALES: Record<Strategy, string> = {
  direct: 'The goal names its site, or is about the page that is open.',
  subject_first: 'A page about the thing itself is likeliest to have the details.',
  place_first: 'The answer depends on the place, so a page for that place is sought first.',
  search_first: 'No site is known for it, so the web is searched for the whole question.',
};

export interface Search {
  strategy: Strategy;
  query: string;
}

/** Each strategy's search, the likeliest first. Their words are all the goal's own. */
export function searchesFor(inquiry: Inquiry, { things, places, dates }: Entities, subject?: string): Search[] {
  const subjects = inquiry.subjects.map((name) => spanOf(inquiry.text, name));
  const about = subject ? [subject, ...things.filter((thing) => !subjects.includes(thing))] : things;
  const asked = inquiry.asks.flatMap(({ terms }) => terms.map(({ text }) => text));
  const where = places.filter((place) => !subjects.includes(place));
  const searches: Search[] = [
    { strategy: 'search_first', query: [...about, ...where, ...asked, ...dates].join(' ') || inquiry.text },
    { strategy: 'subject_first', query: about.join(' ') },
    { strategy: 'place_first', query: where.length ? [...where, ...asked, ...about].join(' ') : '' },
  ];
  return distinctBy(searches, ({ query }) => query).filter(({ query }) => query);
}

/** The planner's second question. A later plan takes the next search in turn, since the last one did not serve. */
export async function chooseSearch(
  adviser: Adviser,
  goal: string,
  searches: Search[],
  replans: number,
  facts: string[],
): Promise<Search> {
  const poll = {
    system: SEARCH,
    facts,
    question: `Goal: ${goal}`,
    choices: searches,
    label: ({ query }: Search) => query,
  };
  const first = (searches.length > 1 && (await adviser.pick(poll))) || searches[0];
  return searches[(searches.indexOf(first as Search) + replans) % searches.length] as Search;
}
