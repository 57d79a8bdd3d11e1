import type { Candidate, Field, Ranked } from './candidate.ts';
import { wordsOf } from './words.ts';

/** The templates that give one object with fixed fields. Their names bring in what concepts/ knows. */
export const OBJECT_TEMPLATES = {
  product: [
    { name: 'name', type: 'string', description: "The product's name" },
    { name: 'brand', type: 'string', description: 'The brand or maker' },
    { name: 'sku', type: 'string', description: "The shop's code for the product" },
    { name: 'price', type: 'number', description: 'What it sells for now' },
    { name: 'currency', type: 'string', description: "The ISO code of the price's currency" },
    { name: 'availability', type: 'string', description: 'Whether it can be bought', enum: ['InStock', 'OutOfStock'] },
  ],
  news_article: [
    { name: 'title', type: 'string', description: 'The headline' },
    { name: 'author', type: 'string', description: 'Who wrote it' },
    { name: 'date', type: 'string', format: 'date', description: 'When it was published' },
    { name: 'summary', type: 'string', description: "The page's own summary" },
    { name: 'url', type: 'string', format: 'uri', description: "The article's address" },
  ],
  video: [
    { name: 'title', type: 'string', description: "The video's title" },
    { name: 'channel', type: 'string', description: 'Who published it' },
    { name: 'views', type: 'integer', description: 'How often it was watched' },
    { name: 'likes', type: 'integer', description: 'How many liked it' },
    { name: 'date', type: 'string', format: 'date', description: 'When it was published' },
  ],
} as const satisfies Record<string, readonly Field[]>;

const MOST_LABELLED = 100;
const LONGEST_VALUE = 300;
/** Under this weight a text is in a menu, a footer or a teaser. */
const LEAST_WEIGHT = 0.33;

/** The `generic` template: the page's own labelled values, as text, by their labels. */
export function labelledValues(candidates: Candidate[]): Map<string, Ranked> {
  const best = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const { place, text, weight, element } = candidate;
    if (!place.label || weight < LEAST_WEIGHT || text.length > LONGEST_VALUE) continue;
    const known = best.get(wordsOf(place.label));
    // A cell comes after its pieces, and is the whole value.
    const isWholeOfIt = known && element.contains(known.element) && text.startsWith(known.text);
    if (isWholeOfIt || (!known && best.size < MOST_LABELLED)) best.set(wordsOf(place.label), candidate);
  }
  return new Map(
    [...best.values()].map((candidate) => [
      candidate.place.label ?? '',
      { value: candidate.text, score: 0.5 + candidate.weight * 0.4, candidate, agreeing: [candidate] },
    ]),
  );
}
