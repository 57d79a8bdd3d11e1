import { isBlock, isElement, isText } from '../dom.ts';

/** Spaces, breaks and empty cells say nothing themselves, but hold apart what does. */
const separates = (node: Node): boolean =>
  isText(node) ? !node.data.trim() : isElement(node) && !node.firstChild && /^(?:br|hr|td|th)$/.test(node.localName);

/** Removes from `root` all but the nodes that are kept, whole, and the elements that lead to those. */
export function prune(root: Element, kept: Set<Node>): void {
  const leading = new Set<Node>();
  for (const node of kept)
    for (let each = node.parentNode; each && !leading.has(each); each = each.parentNode) leading.add(each);
  const isWords = (node: Node | null): boolean =>
    node !== null && !separates(node) && !(isElement(node) && isBlock(node));
  const visit = (parent: Node): void => {
    for (const child of [...parent.childNodes]) {
      if (kept.has(child) || separates(child)) continue;
      if (leading.has(child)) visit(child);
      // Words on either side of a block must not run together.
      else if (isElement(child) && isBlock(child) && isWords(child.previousSibling))
        child.replaceWith(root.ownerDocument.createElement('div'));
      else child.remove();
    }
  };
  visit(root);
}
