import { lineageOf, wordsIn } from './outline.ts';
import type { Placed } from './setting.ts';

/** A block's terms come in groups, and a term has a weight of its own in each. */
export const GROUPS = ['text', 'heading', 'titles', 'near', 'far'] as const;
export type Terms = Record<(typeof GROUPS)[number], string[]>;
export type Lexicon = Record<keyof Terms, Map<string, number>>;

const NEAR_LEVELS = 3;
const TEXT_CHARS = 240;
const HEADING_CHARS = 60;

const termsIn = (text: string): string[] => [...new Set(wordsIn(text.replace(/\d+/g, '0')))];

/** The words of a block and of its headings, and the names of the elements near it and far around it. */
export function termsOf({ text, heading, titles, names, region }: Placed): Terms {
  const lineage = lineageOf(region).map((each) => each.names);
  return {
    text: termsIn(text.slice(0, TEXT_CHARS)),
    heading: termsIn(heading?.text.slice(0, HEADING_CHARS) ?? ''),
    titles: termsIn(titles.map((title) => title.text.slice(0, HEADING_CHARS)).join(' ')),
    near: [...new Set(names.concat(...lineage.slice(0, NEAR_LEVELS)))],
    far: [...new Set(lineage.slice(NEAR_LEVELS).flat())],
  };
}

/** How far each group of terms speaks for content, in log odds. */
export const weighTerms = (lexicon: Lexicon, terms: Terms): number[] =>
  GROUPS.map((group) => {
    let sum = 0;
    for (const term of terms[group]) sum += lexicon[group].get(term) ?? 0;
    return sum / Math.sqrt(terms[group].length || 1);
  });
