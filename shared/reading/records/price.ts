import { namingOf } from './naming.ts';
import type { Cell } from './record.ts';
import { STRUCK_KEY } from './record.ts';

const SUM = /^(?:from |now )?(?:\p{Lu}{0,3}\p{Sc} ?[\d., ]+|[\d., ]+(?:\p{Sc}|kr|zł|Kč|đ))(?: \p{Lu}{3})?$/iu;
const FORMER = /\b(?:old|was|compare|original|regular|normal|list ?price|rrp|msrp|sav(?:e|ing)|shipping|unit)/;
const PRESENT = /\b(?:special|sale|now|current|final|new)/;

const namesOf = ({ element }: Cell): string =>
  [element, element.parentElement].map((each) => (each ? namingOf(each) : '')).join(' ');

/** A shop marks a price up in one way during a sale and in another without one. This gives both the same key. */
export function markPrice(cells: Cell[]): Cell[] {
  const sums = cells.filter(({ kind, label, text }) => kind === 'text' && !label && /\d/.test(text) && SUM.test(text));
  const standing = sums.filter(({ key }) => !key.endsWith(STRUCK_KEY));
  const ways = [
    standing,
    standing.filter((cell) => !FORMER.test(namingOf(cell.element))),
    standing.filter((cell) => PRESENT.test(namingOf(cell.element))),
  ];
  const [price] = ways.find((each) => each.length === 1) ?? [];
  // A lone sum with another name, such as a debit or a credit, keeps its own column.
  const isPrice =
    price &&
    (/price/.test(namesOf(price)) || standing.length < sums.length || (sums.length === 1 && !namingOf(price.element)));
  return isPrice ? cells.map((cell) => (cell === price ? { ...cell, key: 'price' } : cell)) : cells;
}
