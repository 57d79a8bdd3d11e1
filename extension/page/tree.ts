/** The tree as it is drawn: shadow roots, open or closed, stand in for their hosts' children. */

const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

export function shadowOf(element: Element, tag: string = element.localName): ShadowRoot | null {
  // A form's fields shadow its own properties by name, so even a tag may not be a string.
  const mayHost = SHADOW_HOSTS.has(tag) || (typeof tag === 'string' && tag.includes('-'));
  return mayHost && element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null;
}

export function childrenOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : [...(shadowOf(element) ?? element).childNodes];
}

export function parentOf(node: Node): Element | null {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!parent || !isElement(parent)) return null;
  const slots = shadowOf(parent)?.querySelectorAll('slot') ?? [];
  return [...slots].find((slot) => slot.assignedNodes().includes(node)) ?? parent;
}

/** The element and all that holds it, innermost first. */
export function lineage(element: Element | null): Element[] {
  const chain: Element[] = [];
  for (let each = element; each; each = parentOf(each)) chain.push(each);
  return chain;
}

export const holds = (outer: Element, inner: Element | null): boolean => lineage(inner).includes(outer);

/** Descends through shadow roots for as long as `pick` finds something further in. */
function innermost(pick: (root: Document | ShadowRoot) => Element | null): Element | null {
  let element = pick(document);
  for (let root = element && shadowOf(element); root; ) {
    const inner = pick(root);
    if (!inner || inner.getRootNode() !== root) break;
    element = inner;
    root = shadowOf(inner);
  }
  return element;
}

export const elementAt = (x: number, y: number): Element | null => innermost((root) => root.elementFromPoint(x, y));

export const focusedElement = (): Element | null => innermost((root) => root.activeElement);

/** Every match of a selector, in shadow roots too. */
export function queryDeep(selector: string, root: Document | ShadowRoot | Element = document): Element[] {
  const hosts = [...(isElement(root) ? [root] : []), ...root.querySelectorAll('*')];
  const shadows = hosts.flatMap((element) => shadowOf(element) ?? []);
  return [...root.querySelectorAll(selector), ...shadows.flatMap((shadow) => queryDeep(selector, shadow))];
}

/** Told from its attributes, since touching a frame's window makes Chrome build a script context in it. */
export const isBlank = (frame: Element): boolean =>
  frame.hasAttribute('srcdoc') || /^(?:about:|javascript:|$)/.test(frame.getAttribute('src')?.trim() ?? '');
