import { matching, TABLE } from '../dom.ts';
import { isSeen, seenText } from '../snapshot.ts';
import { readGrid } from './grid.ts';
import { measure } from './measure.ts';
import { noiseAround } from './noise.ts';
import { isAfter } from './paging-controls.ts';
import type { RecordSet } from './record.ts';

const NO_RESULTS =
  /^(?:sorry[,.!]? )?(?:(?:no|0) (?:search )?(?:results|matches)(?:\W*$| (?:for|found|were|match))|nothing (?:was )?found|your search .*(?:did not match|returned no)|keine (?:ergebnisse|treffer)|aucun résultat|sin resultados|no se encontraron|nenhum resultado|nessun risultato|ничего не найдено|không tìm thấy kết quả)/iu;
const NONE_FOUND =
  /^(?:sorry[,.!]? )?(?:there are )?no (?:\p{L}+ ){1,3}(?:found|match(?:es|ed)?|to (?:show|display))\b/iu;

const saysNone = (element: Element): boolean =>
  measure(element).chars < 150 && [NO_RESULTS, NONE_FOUND].some((words) => words.test(seenText(element)));

/** A table with headers, and a remark in place of its rows. */
function isEmptied(table: Element, url: string): boolean {
  const remark = [...table.querySelectorAll('td, [role=cell], [role=gridcell]')].slice(0, 2);
  if (remark.length !== 1 || !/^(?:no|nothing)\b/i.test(seenText(remark[0] as Element))) return false;
  const grid = readGrid(table, url);
  return grid !== undefined && grid.headers.length > 1 && grid.records.every(({ cells }) => cells.length < 2);
}

/**
 * Whether the page says that it has no rows. `found` is the list that would be read instead: a page without results
 * often shows tips or popular items. It is `unsure` where the words may be of another part of the page.
 */
export function emptiness(root: Element, url: string, found?: RecordSet): 'empty' | 'unsure' | undefined {
  const isOwn = (element: Element): boolean => isSeen(element) && !noiseAround(element, root);

  if (matching(root, 'h1').some((title) => NO_RESULTS.test(seenText(title)) && isOwn(title))) return 'empty';
  const table = matching(root, TABLE).find((each) => isEmptied(each, url) && isOwn(each));
  if (table && (!found || table.contains(found.container))) return 'empty';
  if (found?.recipe.headers?.length) return undefined;
  const isPlain = found?.records.every(
    ({ cells }) => cells.filter(({ kind, outer }) => kind === 'text' && !outer).length < 2,
  );
  if (table) return isPlain ? 'empty' : 'unsure';
  const isInRow = (element: Element): boolean =>
    found?.records.some(({ parts }) => parts.some((part) => part.contains(element))) ?? false;
  const notice = matching(root, 'h1, h2, h3, p, div').find((each) => saysNone(each) && isOwn(each) && !isInRow(each));
  if (!notice || !found) return notice && 'empty';
  return isAfter(notice, found) ? undefined : 'unsure';
}
