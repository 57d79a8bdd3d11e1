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
