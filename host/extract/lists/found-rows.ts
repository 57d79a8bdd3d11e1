import { commonAncestor } from '../../../shared/reading/dom.ts';
import type { Row, Sheet } from './types.ts';

/** A sheet of rows that a reader found in its own way, and so by no recipe. */
export function sheetOfRows(rows: Row[]): Sheet | undefined {
  const records = rows.map(({ record }) => record);
  const [first, last] = [records[0]?.parts[0], records.at(-1)?.parts[0]];
  if (!first || !last) return undefined;
  return { set: { recipe: { selector: '' }, records, container: commonAncestor(first, last), score: 1 }, rows };
}
