import { lineage, TABLE } from '../dom.ts';
import { findRecordSets } from './find.ts';
import { readGrid } from './grid.ts';

/** Only some elements have refs, so the ref of anything in a row stands for the list round it. Gives what holds that. */
export function listAround(element: Element, url: string): Element {
  const { body } = element.ownerDocument;
  if (element === body) return body;
  const table = element.closest(TABLE);
  if (table && readGrid(table, url)) return table;
  const holdsList = (each: Element): boolean => body.contains(each) && findRecordSets(each, url).length > 0;
  const own = findRecordSets(body, url).find(({ records }) =>
    records.some(({ parts }) => parts.some((part) => part.contains(element))),
  );
  const isRow = own?.records.some(({ parts }) => parts.includes(element)) || element.closest('a, button');
  if (own && (isRow || !holdsList(element))) return own.container;
  return lineage(element).find(holdsList) ?? element;
}
