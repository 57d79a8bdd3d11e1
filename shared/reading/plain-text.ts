import { wordSet } from '../collections.ts';
import { tidy } from '../text.ts';
import { codeOf } from './code.ts';
import { isBlock, isElement, isText } from './dom.ts';
import { dataTables, gridOf, replaceRows } from './tables.ts';

const PARAGRAPHS = wordSet('p h1 h2 h3 h4 h5 h6 blockquote pre figure table');

function linesOf(root: Element): string[] {
  const lines: string[] = [];
  let line = '';
  const endLine = (gap: boolean): void => {
    const text = tidy(line);
    if (text) lines.push(text);
    if (gap && lines.at(-1)) lines.push('');
    line = '';
  };
  const visit = (node: Node): void => {
    if (isText(node)) line += node.data;
    if (!isElement(node)) return;
    const tag = node.localName;
    const parts = tag === 'br' || isBlock(node);
    if (parts) endLine(PARAGRAPHS.has(tag));
    if (tag === 'pre') lines.push(codeOf(node));
    else for (let child = node.firstChild; child; child = child.nextSibling) visit(child);
    if (parts) endLine(PARAGRAPHS.has(tag));
  };
  visit(root);
  endLine(false);
  return lines;
}

/** One line for each block, with tabs between a row's cells. It uses up `root`. */
export function toPlainText(root: Element): string {
  for (const table of dataTables(root)) {
    const written = root.ownerDocument.createElement('pre');
    const grid = gridOf(table, (cell) => tidy(linesOf(cell).join(' ')));
    written.textContent = grid.map((row) => row.join('\t')).join('\n');
    replaceRows(table, written);
  }
  return linesOf(root).join('\n').trimEnd();
}
