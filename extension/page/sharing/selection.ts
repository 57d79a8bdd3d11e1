import type { SharingCalls } from '../../../shared/protocol/sharing-calls.ts';
import { tidy } from '../../../shared/text.ts';
import { slotOf } from '../frames.ts';
import { layerOf } from '../observe/layers.ts';
import { isLegible } from '../observe/legible.ts';
import { isSecret } from '../observe/secrets.ts';
import { focusedElement } from '../tree.ts';

/** More than a reply carries. */
const READ_CHARS = 8_000;

function isSeen(text: Text, holder: Element): boolean {
  const { width, height, right } = holder.getBoundingClientRect();
  const putAway = width <= 1 || height <= 1 || right + scrollX < 0;
  return !putAway && holder.checkVisibility({ opacityProperty: true }) && isLegible(text, layerOf(holder));
}

/** The drawn texts in a range, each cut to it. */
function partsOf(range: Range): { text: string; seen: boolean }[] {
  const parts: { text: string; seen: boolean }[] = [];
  const texts = document.createNodeIterator(range.commonAncestorContainer, NodeFilter.SHOW_TEXT);
  for (let [node, chars] = [texts.nextNode(), 0]; node instanceof Text && chars < READ_CHARS; node = texts.nextNode()) {
    const holder = node.parentElement;
    if (!range.intersectsNode(node) || !holder?.checkVisibility({ visibilityProperty: true })) continue;
    const [start, end] = [node === range.startContainer, node === range.endContainer];
    const text = tidy(node.data.slice(start ? range.startOffset : 0, end ? range.endOffset : undefined));
    if (text) parts.push({ text, seen: isSeen(node, holder) });
    chars += text.length;
  }
  return parts;
}

/** A selection takes in text that the user could not see. Then it is put together from the rest, without its lines. */
export const selection: SharingCalls['selection'] = () => {
  const [focused, selected] = [focusedElement(), getSelection()];
  if (focused instanceof HTMLIFrameElement) return { text: '', frame: slotOf(focused) };
  if (!selected?.rangeCount || (focused && isSecret(focused))) return { text: '' };
  const parts = partsOf(selected.getRangeAt(0));
  const seen = parts.filter((part) => part.seen).map((part) => part.text);
  return { text: seen.length === parts.length ? String(selected) : seen.join(' ') };
};
