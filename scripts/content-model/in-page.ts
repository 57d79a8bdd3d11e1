import { fillBlankPage } from '../../extension/page/read/scriptless.ts';
import { VisibleCopy } from '../../extension/page/read/visible-copy.ts';
import { findArticle } from '../../shared/reading/article.ts';
import { copyHead } from '../../shared/reading/copying.ts';
import { isElement } from '../../shared/reading/dom.ts';

/** A text, or an element with whether Defuddle keeps it. Markup would be rearranged when it is parsed again. */
export type Tree = string | [tag: string, attributes: Record<string, string>, inArticle: boolean, children: Tree[]];

/** Runs in a saved page, and gives the copy that the reader script would work on. */
export function seenPage(): string {
  const into = document.implementation.createHTMLDocument();
  new VisibleCopy({ into, refs: new Map(), frameContent: () => undefined, isSecret: () => false }).add(document.body);
  copyHead(document, into);
  fillBlankPage(into);
  const { kept } = findArticle(into);
  const treeOf = (node: Node): Tree => {
    if (!isElement(node)) return node.textContent ?? '';
    const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
    return [node.localName, attributes, kept.has(node), [...node.childNodes].map(treeOf)];
  };
  return JSON.stringify([treeOf(into.head), treeOf(into.body)]);
}
