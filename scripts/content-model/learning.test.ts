import { expect, test } from 'vitest';
import { chanceBy } from '../../shared/reading/content/trees.ts';
import { boost } from './boost.ts';
import { labelsOf } from './labels.ts';
import { learnLexicon } from './lexicon.ts';
import { seeded } from './random.ts';
import { foldsOf } from './train.ts';

test('a true text is credited once, and a lone word only beside content', () => {
  const text = 'The tide comes in twice a day';
  const blocks = ['Tides', 'Shop', 'Help', 'Tides', text, 'Share this', text];
  expect(labelsOf(blocks, `Tides\n${text}`)).toEqual([0, 0, 0, 1, 1, 0, 0]);
});

test('trees learn a rule of two features', () => {
  const random = seeded(2);
  const rows = Array.from({ length: 2_000 }, () => [random(), random(), random()]);
  const examples = rows.map((row) => ({ row, label: Number(row[0] > 0.5 && row[2] < 0.5), weight: 1 }));
  const trees = boost(examples, { trees: 150, depth: 3, rate: 0.3 });
  expect(chanceBy(trees, [0.8, 0.5, 0.2])).toBeGreaterThan(0.8);
  expect(chanceBy(trees, [0.8, 0.5, 0.8])).toBeLessThan(0.2);
});

test('a name that only one site uses is not learned', () => {
  const example = (site, name) => ({
    site,
    label: 0,
    weight: 1,
    terms: { text: [], heading: [], titles: [], near: [name], far: [] },
  });
  const examples = Array.from({ length: 30 }, (_, index) => [example(`${index}`, 'menu'), example('one', 'own')]);
  expect([...learnLexicon(examples.flat()).near.keys()]).toEqual(['menu']);
});

test('no site is on both sides of a fold', () => {
  const samples = [...'aabcbdeffa'].map((site) => ({ site }));
  const folds = foldsOf(samples, 3);
  expect(folds.flatMap(({ held }) => held)).toHaveLength(samples.length);
  for (const { held, rest } of folds)
    expect(held.filter(({ site }) => rest.some((each) => each.site === site))).toEqual([]);
});
