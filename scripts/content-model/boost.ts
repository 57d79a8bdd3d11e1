import { LEAF_SCALE, logistic, type Tree } from '../../shared/reading/content/trees.ts';
import { seeded } from './random.ts';

/** Gradient-boosted trees with a logistic loss, grown from histograms. */

export interface Example {
  row: ArrayLike<number>;
  /** From 0 to 1. */
  label: number;
  weight: number;
}

export interface Growth {
  trees: number;
  depth: number;
  rate: number;
}

const BINS = 32;
const SAMPLED_FOR_LIMITS = 4_000;
/** The share of the features that one question chooses from, and the mean share of the examples that one tree sees. */
const SEEN = { features: 0.12, examples: 0.25 };
/** Both in the unit of weights, in which a page is about 1. They keep a leaf from describing one page. */
const DAMPING = 1;
const LEAST_CURVATURE = 0.3;

interface Column {
  feature: number;
  limits: number[];
  bins: Uint8Array;
}

function columnsOf(examples: Example[]): Column[] {
  const stride = Math.ceil(examples.length / SAMPLED_FOR_LIMITS);
  const sample = examples.filter((_, index) => index % stride === 0);
  const columns = Array.from(examples[0]?.row ?? [], (_, feature) => {
    const values = Float64Array.from(sample, ({ row }) => row[feature] ?? 0).sort();
    const quantile = (_: unknown, bin: number): number =>
      values[Math.floor(((bin + 0.5) * values.length) / (BINS - 1))] ?? 0;
    const limits = [
      ...new Set(Array.from({ length: BINS - 1 }, quantile).map((limit) => Number(limit.toPrecision(2)))),
    ];
    return { feature, limits, bins: new Uint8Array(examples.length) };
  });
  for (const [index, { row }] of examples.entries())
    for (const { feature, limits, bins } of columns) {
      const value = row[feature] ?? 0;
      let bin = 0;
      while (bin < limits.length && value > (limits[bin] ?? 0)) bin++;
      bins[index] = bin;
    }
  return columns;
}

const merit = (slope: number, curvature: number): number => (slope * slope) / (curvature + DAMPING);

export function boost(examples: Example[], growth: Growth): Tree[] {
  const random = seeded(1);
  const columns = columnsOf(examples);
  const odds = new Float64Array(examples.length);
  const [slopes, curvatures] = [odds.slice(), odds.slice()];
  const [slopeIn, curvatureIn] = [new Float64Array(BINS), new Float64Array(BINS)];

  function bestSplit(members: number[], slope: number, curvature: number): [Column, number] | undefined {
    let [best, bestMerit]: [[Column, number] | undefined, number] = [undefined, merit(slope, curvature)];
    for (const column of columns) {
      if (random() >= SEEN.features) continue;
      const { bins } = column;
      slopeIn.fill(0);
      curvatureIn.fill(0);
      for (const member of members) {
        const bin = bins[member] ?? 0;
        slopeIn[bin] = (slopeIn[bin] ?? 0) + (slopes[member] ?? 0);
        curvatureIn[bin] = (curvatureIn[bin] ?? 0) + (curvatures[member] ?? 0);
      }
      let [slopeBelow, curvatureBelow] = [0, 0];
      for (let bin = 0; bin < column.limits.length; bin++) {
        slopeBelow += slopeIn[bin] ?? 0;
        curvatureBelow += curvatureIn[bin] ?? 0;
        if (Math.min(curvatureBelow, curvature - curvatureBelow) < LEAST_CURVATURE) continue;
        const split = merit(slopeBelow, curvatureBelow) + merit(slope - slopeBelow, curvature - curvatureBelow);
        if (split > bestMerit) [best, bestMerit] = [[column, bin], split];
      }
    }
    return best;
  }

  /** Grows from the `members` drawn for this tree, and moves the odds of `all` examples that come this way. */
  function grow(members: number[], all: Uint32Array, depth: number): Tree {
    const sum = (values: Float64Array): number => members.reduce((total, member) => total + (values[member] ?? 0), 0);
    const [slope, curvature] = [sum(slopes), sum(curvatures)];
    const split = depth < growth.depth && bestSplit(members, slope, curvature);
    if (!split) {
      const leaf = Math.round((LEAF_SCALE * growth.rate * slope) / (curvature + DAMPING));
      for (const member of all) odds[member] = (odds[member] ?? 0) + leaf / LEAF_SCALE;
      return leaf;
    }
    const [{ feature, limits, bins }, bin] = split;
    const [below, above]: [number[], number[]] = [[], []];
    for (const member of members) ((bins[member] ?? 0) <= bin ? below : above).push(member);
    let middle = 0;
    for (let at = 0; at < all.length; at++) {
      const member = all[at] ?? 0;
      if ((bins[member] ?? 0) > bin) continue;
      all[at] = all[middle] ?? 0;
      all[middle++] = member;
    }
    const yes = grow(below, all.subarray(0, middle), depth + 1);
    return [feature, limits[bin] ?? 0, yes, grow(above, all.subarray(middle), depth + 1)];
  }

  const everyone = Uint32Array.from(examples.keys());
  const [labels, weights] = [
    Float64Array.from(examples, ({ label }) => label),
    Float64Array.from(examples, ({ weight }) => weight),
  ];
  // Light examples are drawn seldom, and then count for more.
  const surelyDrawn = weights.reduce((sum, weight) => sum + weight) / examples.length / SEEN.examples;
  return Array.from({ length: growth.trees }, () => {
    const members: number[] = [];
    for (let index = 0; index < weights.length; index++) {
      if (random() * surelyDrawn > (weights[index] ?? 0)) continue;
      const [chance, weight] = [logistic(odds[index] ?? 0), Math.max(weights[index] ?? 0, surelyDrawn)];
      slopes[index] = weight * ((labels[index] ?? 0) - chance);
      curvatures[index] = weight * chance * (1 - chance);
      members.push(index);
    }
    return grow(members, everyone.slice(), 0);
  });
}
