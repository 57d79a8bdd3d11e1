import { wordSet } from '../../../shared/collections.ts';
import { isBlock, OWN_LINE } from '../../../shared/reading/dom.ts';
import { printable } from '../../../shared/reading/marks.ts';
import { BOX, FONT, FRAME_TAG, SCOPE, SHADOW_TAG, UNSEEN, VALUE } from '../../../shared/reading/snapshot.ts';
import type { PageCore } from '../core.ts';
import { isElement, shadowOf } from '../tree.ts';
import { attributeCleaner } from './markup.ts';
import type { VisibleCopy } from './visible-copy.ts';

/** Their content is of no use to a reader, or would not be parsed again as it was. */
const EMPTIED = wordSet('style svg noscript template iframe frame noembed noframes xmp plaintext textarea canvas');
const DROPPED_ATTRIBUTE = /^(?:on|data-ts-|(?:style|srcdoc|nonce|data-own-line)$)/;
const DEEPEST = 400;

function markLayout(element: Element, visible: Element, copy: Element): void {
  if (visible.hasAttribute(OWN_LINE)) copy.setAttribute(OWN_LINE, '');
  if (isBlock(visible) || element.localName === 'img') {
    const { x, y, width, height } = element.getBoundingClientRect();
    copy.setAttribute(BOX, [x + scrollX, y + scrollY, width, height].map(Math.round).join(' '));
  }
  if (![...visible.childNodes].some((child) => child instanceof Text && child.data.trim())) return;
  const { fontSize, fontWeight, textDecorationLine } = getComputedStyle(element);
  const struck = textDecorationLine.includes('line-through') ? ' struck' : '';
  copy.setAttribute(FONT, `${Math.round(Number.parseFloat(fontSize))} ${fontWeight}${struck}`);
}

function valueShownBy(field: Element): string | undefined {
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(({ label }) => label).join(', ');
  if (field instanceof HTMLTextAreaElement) return field.value;
  if (!(field instanceof HTMLInputElement) || /^(?:hidden|submit|button|reset|image|file)$/.test(field.type))
    return undefined;
  return /^(?:checkbox|radio)$/.test(field.type) ? String(field.checked) : field.value;
}

/** The document as a snapshot, which shared/reading/snapshot.ts describes. */
export function annotatedMarkup(core: PageCore, { sources, texts }: VisibleCopy, scope?: Element): string {
  const inert = document.implementation.createHTMLDocument();
  const visibles = new Map([...sources].map(([visible, element]) => [element, visible]));
  const cleanAttributes = attributeCleaner(core.isSecret);

  function appendChildren(parent: Node, into: Element, seen: boolean, depth: number): void {
    for (const child of parent.childNodes) {
      if (isElement(child)) append(child, into, seen, depth);
      else if (child instanceof Text && (!seen || texts.has(child))) into.append(printable(child.data));
    }
  }

  function append(element: Element, into: Element, inSeen: boolean, depth: number): void {
    const copy = into.appendChild(inert.importNode(element));
    const visible = visibles.get(element);
    for (const name of copy.getAttributeNames()) if (DROPPED_ATTRIBUTE.test(name)) copy.removeAttribute(name);
    cleanAttributes(element, copy);
    if (element === scope) copy.setAttribute(SCOPE, '');
    const value = visible && valueShownBy(element);
    if (value !== undefined && !core.isSecret(element)) copy.setAttribute(VALUE, printable(value));
    if (visible) markLayout(element, visible, copy);
    else if (inSeen && depth) copy.setAttribute(UNSEEN, '');
    if (visible && /^i?frame$/.test(element.localName))
      into.appendChild(inert.createElement(FRAME_TAG)).append(...visible.childNodes);
    if (EMPTIED.has(element.localName) || depth > DEEPEST) return;
    const [seen, shadow] = [!depth || visible !== undefined, shadowOf(element)];
    if (shadow) appendChildren(shadow, copy.appendChild(inert.createElement(SHADOW_TAG)), seen, depth + 1);
    appendChildren(element, copy, seen, depth + 1);
  }

  append(document.documentElement, inert.body, true, 0);
  return `<!DOCTYPE html>${inert.body.innerHTML}`;
}
