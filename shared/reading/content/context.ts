import { type Region, share, summing } from './outline.ts';
import { type Page, type Placed, RINGS } from './setting.ts';
import { logistic } from './trees.ts';

/** What the first look made of one block. */
export interface Impression {
  chance: number;
  /** The weight of each group of its terms. */
  terms: number[];
}

/** For each block, the mean of a value over the words of all blocks with the same key. */
function meansBy(blocks: Placed[], values: number[], keyOf: (block: Placed) => unknown): number[] {
  const totals = new Map<unknown, { sum: number; size: number }>();
  const own = blocks.map((block, index) => {
    const total = totals.get(keyOf(block)) ?? { sum: 0, size: 0 };
    totals.set(keyOf(block), total);
    total.sum += block.size * (values[index] ?? 0);
    total.size += block.size;
    return total;
  });
  return own.map(({ sum, size }) => share(sum, size));
}

/** For each block, how many words of content are expected in the blocks that are likelier than it. */
function massesAhead(blocks: Placed[], values: number[]): number[] {
  const masses = values.map(() => 0);
  let mass = 0;
  for (const [index, value] of [...values.entries()].sort(([, a], [, b]) => b - a)) {
    masses[index] = mass;
    mass += value * (blocks[index]?.size ?? 0);
  }
  return masses;
}

/** For each block: its own value, and the values of its neighbours, its regions, its section and its like. */
function surroundings({ blocks, body, regions }: Page, values: number[]): number[][] {
  const sizeIn = summing(blocks.map(({ size }) => size));
  const massIn = summing(blocks.map(({ size }, index) => size * (values[index] ?? 0)));
  const meanIn = (start: number, end: number): number => share(massIn(start, end), sizeIn(start, end));
  const mass = massIn(0, blocks.length);
  const gain = ({ start, end, size }: Region): number => share(massIn(start, end), size + mass);
  // The one region that would best stand for the content.
  const best = regions.reduce((leader, region) => (gain(region) > gain(leader) ? region : leader), body);
  const ofPath = meansBy(blocks, values, ({ path }) => path);
  const ofSection = meansBy(blocks, values, ({ heading }) => heading);
  const ofList = meansBy(blocks, values, ({ item }) => item?.parent);
  const ofCards = meansBy(blocks, values, ({ card }) => card?.parent);
  const ahead = massesAhead(blocks, values);
  return blocks.map(({ rings }, index) => {
    const row = [values[index] ?? 0, ofPath[index] ?? 0, ofSection[index] ?? 0, ofList[index] ?? 0];
    row.push(ofCards[index] ?? 0, ahead[index] ?? 0, share(ahead[index] ?? 0, mass));
    row.push(mass, share(mass, body.size), share(massIn(0, index), mass), meanIn(best.start, best.end));
    row.push(
      Math.max(best.start - index, index + 1 - best.end, 0),
      (values[index] ?? 0) - meanIn(best.start, best.end),
    );
    for (const reach of [1, 3, 10]) row.push(meanIn(index - reach, index), meanIn(index + 1, index + 1 + reach));
    for (let ring = 0; ring < RINGS; ring++) {
      const { start, end } = rings[ring] ?? body;
      row.push(meanIn(start, end), share(massIn(start, end), mass));
    }
    return row;
  });
}

/** What the second look knows beyond a block's features. */
export function contextOf(page: Page, impressions: Impression[]): number[][] {
  const byTrees = surroundings(
    page,
    impressions.map(({ chance }) => chance),
  );
  const byTerms = surroundings(
    page,
    impressions.map(({ terms }) => logistic(terms.reduce((sum, odds) => sum + odds))),
  );
  return impressions.map(({ terms }, index) => terms.concat(byTrees[index] ?? [], byTerms[index] ?? []));
}
