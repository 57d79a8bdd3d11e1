import type { Model } from './model.ts';
import { GROUPS, type Lexicon, type Terms } from './terms.ts';
import type { Tree } from './trees.ts';

/** The model as weights.json holds it. */
interface Stored {
  version: 1;
  lexicon: Record<keyof Terms, Record<string, number>>;
  first: Tree[];
  second: Tree[];
}

export function writeModel({ lexicon, first, second }: Model): string {
  const terms = Object.fromEntries(GROUPS.map((group) => [group, Object.fromEntries(lexicon[group])]));
  return `${JSON.stringify({ version: 1, lexicon: terms, first, second })}\n`;
}

export function readModel(stored: unknown): Model {
  const { lexicon, first, second } = stored as Stored;
  const terms = Object.fromEntries(GROUPS.map((group) => [group, new Map(Object.entries(lexicon[group]))]));
  return { lexicon: terms as Lexicon, first, second };
}
