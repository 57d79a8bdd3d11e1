/** The tree as selectors see it: a shadow root's parent is its host, and slots move nothing. */

export function hostOrParent(node: Node): Element | null {
  const parent = node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : node.parentElement;
}

export function isWithin(outer: Node, inner: Node): boolean {
  for (let node: Node | null = inner; node; node = hostOrParent(node)) if (node === outer) return true;
  return false;
}

/** What holds a node, innermost first, short of the body. */
export function* ancestorsOf(node: Node): Generator<Element> {
  for (let each = hostOrParent(node); each && each !== document.body; each = hostOrParent(each)) yield each;
}

export const ROWS = 'tr, li, article, [role=row], [role=listitem], [role=article]';
export const SECTIONS = 'form, fieldset, section, dialog, aside, nav, table, [role=dialog], [role=tabpanel]';
