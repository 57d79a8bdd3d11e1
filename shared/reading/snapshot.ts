import { wordSet } from '../collections.ts';
import { tidy } from '../text.ts';
import { isBlock, isElement, isText } from './dom.ts';

/**
 * A snapshot is a page's markup with what only a browser knows written into it. Elements keep their tags, attributes
 * and order, so a selector made on it holds on the live page. Fetched HTML is a snapshot without these marks.
 */

/** On an element that a person cannot see. Its attributes may still hold the page's data. */
export const UNSEEN = 'data-ts-unseen';
/** On a block: its left, top, width and height in the document, in pixels. */
export const BOX = 'data-ts-box';
/** On an element with text of its own: the font's size and weight, then `struck` if a line runs through it. */
export const FONT = 'data-ts-font';
/** On the element that the caller named by its ref. */
export const SCOPE = 'data-ts-scope';
/** On a field that is seen and holds no secret: what it shows now. */
export const VALUE = 'data-ts-value';
/** These stand for a shadow root and for a frame's visible content, which no selector enters on the live page. */
export const SHADOW_TAG = 'ts-shadow';
export const FRAME_TAG = 'ts-frame';

const WITHOUT_TEXT = wordSet('head script style noscript template svg select textarea');

export const hidesItself = (element: Element): boolean =>
  WITHOUT_TEXT.has(element.localName) || element.hasAttribute(UNSEEN) || element.hasAttribute('hidden');

export function isSeen(element: Element): boolean {
  for (let each: Element | null = element; each; each = each.parentElement) if (hidesItself(each)) return false;
  return true;
}

/** Raised digits are cents, a power or a footnote, and never more digits of the number before them. */
export const standsApart = (element: Element, text: string): boolean =>
  isBlock(element) || element.localName === 'br' || (element.localName === 'sup' && /^\d/.test(text));

function rawText(node: Node): string {
  if (isText(node)) return node.data;
  if (!isElement(node) || hidesItself(node)) return '';
  let text = '';
  for (let child = node.firstChild; child; child = child.nextSibling) text += rawText(child);
  return standsApart(node, text) ? ` ${text} ` : text;
}

/** What a field shows, with `true` or `false` for a box. Nothing for another element, a hidden field or a secret. */
export const shownValue = (element: Element): string | undefined => element.getAttribute(VALUE) ?? undefined;

/** What a person reads in an element, on one line. */
export const seenText = (node: Node): string => tidy(rawText(node));

export function boxOf(element: Element): { x: number; y: number; width: number; height: number } | undefined {
  const [x, y = 0, width = 0, height = 0] = element.getAttribute(BOX)?.split(' ').map(Number) ?? [];
  return x === undefined ? undefined : { x, y, width, height };
}

export function fontOf(element: Element): { size: number; weight: number; struck: boolean } | undefined {
  const [size, weight, struck] = element.getAttribute(FONT)?.split(' ') ?? [];
  return size ? { size: Number(size), weight: Number(weight), struck: Boolean(struck) } : undefined;
}

export function seenChildren(parent: Element): Element[] {
  const children: Element[] = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
    if (!hidesItself(child)) children.push(child);
  return children;
}

export const seenAll = (root: ParentNode, css: string): Element[] => [...root.querySelectorAll(css)].filter(isSeen);
