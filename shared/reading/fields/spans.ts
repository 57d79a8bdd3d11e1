import { tidy } from '../../text.ts';
import { isBlock, isElement, isText } from '../dom.ts';
import { hidesItself, shownValue, standsApart } from '../snapshot.ts';

export const LONGEST_TEXT = 1_000;
/** Blocks that hold no more than this between them may be one value, such as a price in pieces. */
export const LONGEST_JOINED = 24;

const isSumInPieces = (text: string): boolean =>
  text.length <= LONGEST_JOINED && /^\P{L}*\p{L}{0,3}\P{L}*$/u.test(text);

/** A text node's words, or those of an element that holds one value. */
export interface Span {
  element: Element;
  text: string;
  /** The places in reading order of its first and last piece of text. */
  first: number;
  last: number;
  wrappers: number;
  run?: number;
}

export interface Spans {
  spans: Span[];
  /** The smallest spans, in reading order. One with no text stands for a value that is left empty. */
  pieces: Span[];
  /** For each element, the place of its first piece, and the place after its last. */
  starts: Map<Element, number>;
  ends: Map<Element, number>;
}

export function spansOf(root: Element): Spans {
  const all: Spans = { spans: [], pieces: [], starts: new Map(), ends: new Map() };
  const { spans, pieces, starts, ends } = all;
  function add(element: Element, text: string, run?: number): Span {
    const span = { element, text, first: pieces.length, last: pieces.length, wrappers: 0, run };
    for (const list of [pieces, spans]) list.push(span);
    return span;
  }
  function visit(element: Element): { raw: string; hasBlocks: boolean; span?: Span } {
    const first = pieces.length;
    starts.set(element, first);
    const parts: (Span | undefined)[] = [];
    let [raw, hasBlocks, runs] = ['', false, 0];
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (isText(child)) {
        let data = child.data;
        // A parser may end a text node at each entity.
        for (; child.nextSibling && isText(child.nextSibling); child = child.nextSibling)
          data += child.nextSibling.data;
        raw += data;
        if (tidy(data)) parts.push(add(element, tidy(data), runs++));
      } else if (isElement(child) && shownValue(child) !== undefined) {
        parts.push(add(child, tidy(shownValue(child))));
        hasBlocks = true;
      } else if (isElement(child) && !hidesItself(child)) {
        const before = pieces.length;
        const inner = visit(child);
        const isApart = isBlock(child) || child.localName === 'br';
        if (raw.length < LONGEST_TEXT * 20) raw += standsApart(child, inner.raw) ? ` ${inner.raw} ` : inner.raw;
        if (pieces.length > before) parts.push(inner.span);
        hasBlocks ||= pieces.length > before && (isApart || inner.hasBlocks);
      }
    }
    if (
      !parts.length &&
      /^(?:td|dd)$/.test(element.localName) &&
      element.previousElementSibling &&
      !element.nextElementSibling?.matches('td, dd')
    )
      parts.push(add(element, ''));
    ends.set(element, pieces.length);
    const [only] = parts;
    if (parts.length === 1 && only) {
      if (only.element === element) only.run = undefined;
      else only.wrappers++;
      return { raw, hasBlocks, span: only };
    }
    const text = parts.length > 1 && raw.length < LONGEST_TEXT * 20 ? tidy(raw) : '';
    const isOneValue = text && (!hasBlocks || isSumInPieces(text) || /^h\d$/.test(element.localName));
    const span = isOneValue ? { element, text, first, last: pieces.length - 1, wrappers: 0 } : undefined;
    if (span) spans.push(span);
    return { raw, hasBlocks, span };
  }
  visit(root);
  return all;
}
