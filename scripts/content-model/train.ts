import {
  type Described,
  type FirstLook,
  impressionsOf,
  type Model,
  secondRows,
} from '../../shared/reading/content/model.ts';
import type { Page } from '../../shared/reading/content/setting.ts';
import { boost, type Growth } from './boost.ts';
import { learnLexicon } from './lexicon.ts';

export interface Sample {
  site: string;
  page: Page;
  described: Described[];
  labels: number[];
}

const FIRST: Growth = { trees: 100, depth: 6, rate: 0.12 };
const SECOND: Growth = { trees: 400, depth: 6, rate: 0.04 };
const INNER_FOLDS = 3;
/** One page in so many is learned without its words, since nearly all are English and the web is not. */
const WORDLESS_EVERY = 8;
/** In words. It keeps the blocks of a nearly empty page from outweighing all others. */
const LEAST_CONTENT = 150;

/** Deals samples into folds, with all pages of a site in the same one. */
export function foldsOf<T extends Sample>(samples: T[], count: number): { held: T[]; rest: T[] }[] {
  const sites = [...new Set(samples.map(({ site }) => site))];
  const foldOf = new Map(sites.map((site, index) => [site, index % count]));
  return Array.from({ length: count }, (_, fold) => ({
    held: samples.filter(({ site }) => foldOf.get(site) === fold),
    rest: samples.filter(({ site }) => foldOf.get(site) !== fold),
  }));
}

/** A block weighs what a mistake on it would cost its page's score. */
function examplesOf<T>(
  { page: { blocks }, labels, site }: Sample,
  inputs: T[],
): (T & { site: string; label: number; weight: number })[] {
  const content = blocks.reduce((sum, { size }, index) => sum + size * (labels[index] ?? 0), LEAST_CONTENT);
  const weights = blocks.map(({ size }) => size / content);
  const damping = Math.sqrt(Math.max(weights.reduce((sum, weight) => sum + weight, 0) / 2, 1));
  return inputs
    .map((input, index) => ({ ...input, site, label: labels[index] ?? 0, weight: (weights[index] ?? 0) / damping }))
    .filter(({ weight }) => weight > 0);
}

function learnFirstLook(samples: Sample[]): FirstLook {
  const examples = samples.flatMap((sample) => examplesOf(sample, sample.described));
  return { lexicon: learnLexicon(examples), first: boost(examples, FIRST) };
}

const withoutWords = ({ row, terms }: Described): Described => ({
  row,
  terms: { ...terms, text: [], heading: [], titles: [] },
});

export function train(all: Sample[]): Model {
  // A page whose content only its scripts would have drawn teaches nothing.
  const samples = all.filter(({ labels }) => labels.some((label) => label > 0.5));
  // The second look must learn from impressions of sites that the first has not seen, as it will get in use.
  const examples = foldsOf(samples, INNER_FOLDS).flatMap(({ held, rest }) => {
    const look = learnFirstLook(rest);
    return held.flatMap((sample, index) => {
      const described = index % WORDLESS_EVERY ? sample.described : sample.described.map(withoutWords);
      const rows = secondRows(sample.page, described, impressionsOf(look, described));
      return examplesOf(
        sample,
        rows.map((row) => ({ row })),
      );
    });
  });
  return { ...learnFirstLook(samples), second: boost(examples, SECOND) };
}
