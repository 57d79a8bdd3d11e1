import { BLANK_HIGHLIGHT, type SecretCalls } from '../../../shared/protocol/secret-calls.ts';
import { wasFilled } from '../observe/secrets.ts';
import { fieldValue } from '../observe/state.ts';
import { childrenOf, isElement } from '../tree.ts';

/** A highlight and an animation change no markup, and move with what they cover. */

const UNDRAWN = /^(?:script|style|noscript|template)$/;
const FIELD = /^(?:input|select|textarea)$/;
const BETWEEN = '<i>';
const GREY = { filter: 'contrast(0)', backgroundColor: '#888', color: 'transparent' };

let pieces: { node: Node; start: number; end: number }[] = [];
let covers: Animation[] = [];

export const shownText: SecretCalls['shownText'] = ({ fields }) => {
  let text = '';
  pieces = [];
  const add = (node: Node, own: string): void => {
    pieces.push({ node, start: text.length, end: text.length + own.length });
    text += own + BETWEEN;
  };
  for (const left: Node[] = [document.documentElement]; left.length; ) {
    const node = left.pop() as Node;
    if (node instanceof Text && node.data.trim()) add(node, node.data);
    if (!isElement(node) || UNDRAWN.test(node.localName)) continue;
    if (!FIELD.test(node.localName)) for (const child of childrenOf(node).reverse()) left.push(child);
    else if (fields) add(node, fieldValue(node) || (node.getAttribute('placeholder') ?? ''));
  }
  return text;
};

export const unblank: SecretCalls['unblank'] = () => {
  for (const cover of covers.splice(0)) cover.cancel();
  CSS.highlights.delete(BLANK_HIGHLIGHT);
  return null;
};

export const blank: SecretCalls['blank'] = ({ spans }) => {
  unblank(null);
  const ranges = new Highlight();
  for (const { node, start, end } of pieces.splice(0)) {
    const hits = spans.filter(([from, to]) => from < end && to > start);
    if (isElement(node)) {
      if (hits.length || wasFilled(node)) covers = [...covers, node.animate([GREY, GREY], { fill: 'both' })];
      continue;
    }
    for (const [from, to] of hits) {
      const [startOffset, endOffset] = [Math.max(from, start) - start, Math.min(to, end) - start];
      ranges.add(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
    }
  }
  if (ranges.size) CSS.highlights.set(BLANK_HIGHLIGHT, ranges);
  return null;
};
