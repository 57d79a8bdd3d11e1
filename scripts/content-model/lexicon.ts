import { GROUPS, type Lexicon, type Terms } from '../../shared/reading/content/terms.ts';
import { logistic } from '../../shared/reading/content/trees.ts';
import { seeded } from './random.ts';

export interface TermExample {
  terms: Terms;
  site: string;
  label: number;
  weight: number;
}

/** A term must be on this many sites, so that nothing is learned about any one of them. */
const LEAST_SITES: Record<keyof Terms, number> = { text: 20, heading: 10, titles: 10, near: 8, far: 8 };
const PASSES = 3;
const RATE = 0.25;
/** Slows the first steps of a term, so that rare ones stay near zero. */
const INERTIA = 0.02;
const LEAST_WEIGHT = 0.05;

interface Entry {
  sites: Set<string>;
  weight: number;
  squares: number;
}

/** Logistic regression on the terms, by AdaGrad. */
export function learnLexicon(examples: TermExample[]): Lexicon {
  const tables = GROUPS.map((group) => ({ group, entries: new Map<string, Entry>() }));
  const random = seeded(1);
  const rows = examples.map(({ terms, site, label, weight }) => {
    const groups = tables.map(({ group, entries }) => {
      const own = terms[group].map((term) => {
        const entry = entries.get(term) ?? { sites: new Set(), weight: 0, squares: INERTIA };
        entries.set(term, entry);
        entry.sites.add(site);
        return entry;
      });
      return { group, own, value: 1 / Math.sqrt(own.length || 1) };
    });
    return { groups, label, weight, order: random() };
  });
  rows.sort((a, b) => a.order - b.order);
  for (const { groups } of rows)
    for (const each of groups) each.own = each.own.filter(({ sites }) => sites.size >= LEAST_SITES[each.group]);

  for (let pass = 0; pass < PASSES; pass++)
    for (const { groups, label, weight } of rows) {
      let odds = 0;
      for (const { own, value } of groups) for (const entry of own) odds += entry.weight * value;
      const error = weight * (label - logistic(odds));
      for (const { own, value } of groups)
        for (const entry of own) {
          entry.squares += (error * value) ** 2;
          entry.weight += (RATE * error * value) / Math.sqrt(entry.squares);
        }
    }

  const weightsOf = (entries: Map<string, Entry>): Map<string, number> =>
    new Map(
      [...entries].flatMap(([term, { weight }]) =>
        Math.abs(weight) < LEAST_WEIGHT ? [] : [[term, Number(weight.toFixed(2))]],
      ),
    );
  return Object.fromEntries(tables.map(({ group, entries }) => [group, weightsOf(entries)])) as Lexicon;
}
