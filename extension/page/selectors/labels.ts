/**
 * Chrome answers `element.labels` by searching the whole tree, so naming every button of a long table takes minutes.
 * While `work` runs, the walk and dom-accessibility-api get their answers from an index instead. These prototypes are
 * the isolated world's own: the page sees no change.
 */
export function withLabelIndex<T>(work: () => T): T {
  const indexes = new Map<Node, Map<Element | null, HTMLLabelElement[]>>();
  function get(this: Element): HTMLLabelElement[] {
    const root = this.getRootNode() as Document | ShadowRoot;
    const index = indexes.get(root) ?? Map.groupBy(root.querySelectorAll('label'), (label) => label.control);
    indexes.set(root, index);
    return index.get(this) ?? [];
  }
  const natives = [HTMLButtonElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement].map(
    ({ prototype }) => [prototype, Object.getOwnPropertyDescriptor(prototype, 'labels') ?? {}] as const,
  );
  for (const [prototype] of natives) Object.defineProperty(prototype, 'labels', { get });
  try {
    return work();
  } finally {
    for (const [prototype, native] of natives) Object.defineProperty(prototype, 'labels', native);
  }
}
