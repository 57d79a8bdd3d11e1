import type { SecretCalls } from '../../../shared/protocol/secret-calls.ts';
import { wasFilled } from '../observe/secrets.ts';
import { fieldValue } from '../observe/state.ts';
import { childrenOf, isElement } from '../tree.ts';

/** A highlight and an animation change no markup, and move with what they cover. */

const UNDRAWN = /^(?:script|style|noscript|template)$/;
const FIELD = /^(?:input|select|textarea)$/;
const BETWEEN = '<i>';
const GREY = { filter: 'contrast(0)', backgroundColor: '#888', color: 'transparent' };
const HIGHLIGHT = 'tabsight-blank';
const STYLE = `::highlight(${HIGHLIGHT}) {
  background-color: #888; color: transparent; -webkit-text-fill-color: transparent; fill: transparent; text-shadow: none;
}`;

let pieces: { node: Node; start: number; end: number }[] = [];
const undoing: (() => void)[] = [];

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
    // A picture that fails to load shows these words instead.
    if (fields && node instanceof HTMLImageElement && !node.naturalWidth) add(node, node.alt);
    if (!FIELD.test(node.localName)) for (const child of childrenOf(node).reverse()) left.push(child);
    else if (fields) add(node, fieldValue(node) || (node.getAttribute('placeholder') ?? ''));
  }
  return text;
};

export const unblank: SecretCalls['unblank'] = () => {
  for (const undo of undoing.splice(0)) undo();
  return null;
};

function coverField(field: Element): void {
  const cover = field.animate([GREY, GREY], { fill: 'both' });
  undoing.push(() => cover.cancel());
}

/** Chrome draws no highlight for a style sheet that an extension inserts, so each tree adopts one. */
function coverText(ranges: StaticRange[]): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  const roots = new Set(ranges.map(({ startContainer }) => startContainer.getRootNode() as Document | ShadowRoot));
  for (const root of roots) root.adoptedStyleSheets.push(sheet);
  CSS.highlights.set(HIGHLIGHT, new Highlight(...ranges));
  undoing.push(() => {
    CSS.highlights.delete(HIGHLIGHT);
    for (const root of roots) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
  });
}

export const blank: SecretCalls['blank'] = ({ spans }) => {
  unblank(null);
  const ranges: StaticRange[] = [];
  for (const { node, start, end } of pieces.splice(0)) {
    const hits = spans.filter(([from, to]) => from < end && to > start);
    if (!isElement(node)) {
      for (const [from, to] of hits) {
        const [startOffset, endOffset] = [Math.max(from, start) - start, Math.min(to, end) - start];
        ranges.push(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
      }
    } else if (hits.length || wasFilled(node)) coverField(node);
  }
  if (ranges.length) coverText(ranges);
  return null;
};
