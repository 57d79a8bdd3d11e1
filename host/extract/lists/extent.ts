import { lineage } from '../../../shared/reading/dom.ts';
import { measure } from '../../../shared/reading/records/measure.ts';
import { boxOf, seenChildren } from '../../../shared/reading/snapshot.ts';
import type { Sheet } from './types.ts';

/** What the boxes round a list say of rows that are not drawn. A virtual list keeps empty room for them. */

const LEVELS = 4;
const EMPTY_ROWS = 2;

function emptyRoom({ rows, set }: Sheet, side: 'above' | 'below'): boolean {
  const edge = (side === 'above' ? rows[0] : rows.at(-1))?.record.parts[0];
  const row = edge && boxOf(edge);
  if (!edge || !row?.height) return false;
  const beyond = ({ y, height }: { y: number; height: number }): number =>
    side === 'above' ? row.y - y : y + height - row.y - row.height;
  const levels = lineage(set.container)
    .slice(0, LEVELS)
    .filter((each) => each.localName !== 'html');
  const chars = measure(set.container).chars;
  const tracks = levels.filter((each) => measure(each).chars === chars);
  const spacers = levels.flatMap(seenChildren).filter((each) => !measure(each).chars && !measure(each).images);
  return [...tracks, ...spacers].some((each) => {
    const box = boxOf(each);
    return box !== undefined && box.height > EMPTY_ROWS * row.height && beyond(box) > EMPTY_ROWS * row.height;
  });
}

export const startsMidway = (sheet: Sheet): boolean => emptyRoom(sheet, 'above');

/** The first row lies above the top of an area that holds it, as in a log that opens at its end. */
export function isScrolledDown({ rows, set }: Sheet): boolean {
  const first = rows[0] && boxOf(rows[0].record.parts[0]);
  const areas = lineage(set.container)
    .slice(0, LEVELS)
    .flatMap((each) => boxOf(each) ?? []);
  return first !== undefined && areas.some(({ y, height }) => height > 0 && first.y + first.height < y);
}

export const isWindowed = (sheet: Sheet): boolean => emptyRoom(sheet, 'below');

/** A page without scripts has all its rows from the start. */
export const mayScrollOn = (sheet: Sheet): boolean =>
  isWindowed(sheet) || sheet.set.container.ownerDocument.querySelector('script:not([type*=json])') !== null;
