/** Helpers that need no browser globals, so that they work on a parsed document too. */

import { wordSet } from '../collections.ts';

export const isElement = (node: Node): node is Element => node.nodeType === 1;
export const isText = (node: Node): node is Text => node.nodeType === 3;

export const BLOCK_TAGS = wordSet(
  'address article aside blockquote body caption dd details dialog div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre search section summary table tbody td tfoot th thead tr ul',
);

/** Set on an inline element that the page's styles give a line of its own. */
export const OWN_LINE = 'data-own-line';

export const isBlock = (element: Element): boolean =>
  BLOCK_TAGS.has(element.localName) || element.hasAttribute(OWN_LINE);

export const HEADINGS = 'h1, h2, h3, h4, h5, h6';
export const ANY_HEADING = `${HEADINGS}, [role=heading]`;
export const FIELD_TAGS = wordSet('input select textarea');

/** Puts an element of another kind, without attributes, in an element's place. */
export function retag(element: Element, tag: string): Element {
  const successor = element.ownerDocument.createElement(tag);
  while (element.firstChild) successor.append(element.firstChild);
  element.replaceWith(successor);
  return successor;
}

/** An element and its ancestors, nearest first. */
export function lineage(element: Element): Element[] {
  const line: Element[] = [];
  for (let each: Element | null = element; each; each = each.parentElement) line.push(each);
  return line;
}

export const commonAncestor = (one: Element, other: Element): Element =>
  lineage(one).find((each) => each.contains(other)) ?? one;

export const TABLE = 'table, [role=table], [role=grid], [role=treegrid]';

export const ROW = 'tr, [role=row]';

export const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';

/** As `querySelectorAll`, with the root itself if it matches. */
export const matching = (root: Element, css: string): Element[] => [
  ...(root.matches(css) ? [root] : []),
  ...root.querySelectorAll(css),
];
