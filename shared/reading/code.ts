import { isBlock, isElement, isText } from './dom.ts';

const LANGUAGE_CLASS = /(?:^|\s)(?:lang(?:uage)?-|highlight-(?:source-)?|brush:\s*)([\w+#.-]+)/;

/** Highlighters name the language on the block, on the `<code>` inside it, or on a wrapper. */
export function languageOf(pre: Element): string {
  const holders = [pre.querySelector('code'), pre, pre.parentElement, pre.parentElement?.parentElement];
  const names = holders.map(
    (holder) =>
      holder?.getAttribute('data-language') ??
      holder?.getAttribute('data-lang') ??
      LANGUAGE_CLASS.exec(holder?.getAttribute('class') ?? '')?.[1],
  );
  return names.find((name) => name && /^[\w+#.-]+$/.test(name)) ?? '';
}

/** The text of a code block, whose lines may be elements. */
export function codeOf(pre: Element): string {
  const pieces: string[] = [];
  const endLine = (): void => {
    if (pieces.length && !pieces.at(-1)?.endsWith('\n')) pieces.push('\n');
  };
  const visit = (node: Node): void => {
    if (isText(node) && node.data) pieces.push(node.data);
    if (!isElement(node)) return;
    if (node.localName === 'br') pieces.push('\n');
    for (const child of node.childNodes) visit(child);
    if (isBlock(node) && node.localName !== 'td') endLine();
  };
  visit(pre);
  return pieces.join('').trimEnd();
}

const GUTTER = '.linenos, .lineno, .line-number, .lnt, .ln';

const countsUp = (text: string): boolean =>
  /^[\d\s]+$/.test(text) &&
  (text.match(/\d+/g) ?? []).every((number, at, all) => Number(number) === Number(all[0]) + at);

/** Highlighters number the lines in a cell beside the code, or in a span before each. */
export function dropLineNumbers(root: Element): void {
  for (const pre of root.querySelectorAll('td:first-child pre')) {
    const cell = pre.closest('td');
    const isBesideCode =
      cell?.nextElementSibling?.querySelector('pre') && !cell.closest('table')?.querySelector('th, tr + tr');
    if (isBesideCode && countsUp(codeOf(pre))) cell?.remove();
  }
  for (const pre of root.querySelectorAll('pre'))
    for (const number of pre.querySelectorAll(GUTTER)) if (countsUp(number.textContent ?? '')) number.remove();
}
