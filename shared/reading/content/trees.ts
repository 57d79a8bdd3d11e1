/** A leaf's value, or a question: is this feature at most this limit? */
export type Tree = number | [feature: number, limit: number, yes: Tree, no: Tree];

/** Leaves are in thousandths of log odds, which keeps the model's file small. */
export const LEAF_SCALE = 1_000;

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export function chanceBy(trees: Tree[], row: ArrayLike<number>): number {
  let sum = 0;
  for (let node of trees) {
    while (typeof node !== 'number') node = (row[node[0]] ?? 0) <= node[1] ? node[2] : node[3];
    sum += node;
  }
  return logistic(sum / LEAF_SCALE);
}
