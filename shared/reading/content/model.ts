import { contextOf, type Impression } from './context.ts';
import { featuresOf } from './features.ts';
import type { Page } from './setting.ts';
import { type Lexicon, type Terms, termsOf, weighTerms } from './terms.ts';
import { chanceBy, type Tree } from './trees.ts';

/** Judges each block alone. */
export interface FirstLook {
  lexicon: Lexicon;
  first: Tree[];
}

export interface Model extends FirstLook {
  /** Judges each block again, knowing what the first look made of the others. */
  second: Tree[];
}

/** One block as the model takes it. */
export interface Described {
  row: number[];
  terms: Terms;
}

export const impressionsOf = ({ lexicon, first }: FirstLook, described: Described[]): Impression[] =>
  described.map(({ row, terms }) => ({ chance: chanceBy(first, row), terms: weighTerms(lexicon, terms) }));

export const secondRows = (page: Page, described: Described[], impressions: Impression[]): number[][] =>
  contextOf(page, impressions).map((context, index) => context.concat(described[index]?.row ?? []));

/** For each block, the chance that it is main content. */
export const chancesOf = (model: Model, page: Page, described: Described[]): number[] =>
  secondRows(page, described, impressionsOf(model, described)).map((row) => chanceBy(model.second, row));

export function describe(page: Page): Described[] {
  const rows = featuresOf(page);
  return page.blocks.map((block, index) => ({ row: rows[index] ?? [], terms: termsOf(block) }));
}
