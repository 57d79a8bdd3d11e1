import { CELL, HEADINGS, ROW, TABLE } from './dom.ts';

const WIDEST_SPAN = 50;

/** The cells of an ARIA row may lie inside wrappers. */
function cellsOf(row: Element): Element[] {
  const cells: Element[] = [];
  for (let child = row.firstElementChild; child; child = child.nextElementSibling)
    cells.push(...(child.matches(CELL) ? [child] : cellsOf(child)));
  return cells;
}

/** Older pages, and e-mail, use tables to lay out whole columns of text. */
function holdsData(table: Element): boolean {
  if (table.matches('[role=presentation], [role=none]') || table.querySelector(TABLE)) return false;
  if (!table.querySelector('th, [role=columnheader]') && table.querySelector(`${HEADINGS}, pre, p + p`)) return false;
  return [...table.querySelectorAll(ROW)].some((row) => cellsOf(row).length > 1);
}

export const dataTables = (root: Element): Element[] => [...root.querySelectorAll(TABLE)].filter(holdsData);

const spanOf = (cell: Element, name: string): number => Math.max(Number(cell.getAttribute(name)) || 1, 1);

/** Each row's cells in their columns. The further places that a spanning cell covers are empty. */
export function gridOf(table: Element, write: (cell: Element) => string): string[][] {
  /** For each column, the first row in which it is free again. */
  const freeFrom: number[] = [];
  const grid = [...table.querySelectorAll(ROW)].map((row, index) => {
    const texts: string[] = [];
    for (const cell of cellsOf(row)) {
      while ((freeFrom[texts.length] ?? 0) > index) texts.push('');
      for (let covered = 0; covered < Math.min(spanOf(cell, 'colspan'), WIDEST_SPAN); covered++) {
        freeFrom[texts.length] = index + spanOf(cell, 'rowspan');
        texts.push(covered ? '' : write(cell));
      }
    }
    return texts;
  });
  return grid.filter((texts) => texts.some(Boolean));
}

/** Puts `written` in the place of a table's rows. What else it holds, such as a caption, stays. */
export function replaceRows(table: Element, written: Element): void {
  for (const row of table.querySelectorAll(ROW)) row.remove();
  table.after(written);
}
