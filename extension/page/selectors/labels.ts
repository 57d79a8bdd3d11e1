import { labelsOf } from '../observe/names.ts';

/**
 * Chrome answers `element.labels` by searching the whole tree, so naming every button of a long table takes minutes.
 * While `work` runs, dom-accessibility-api gets its answers from the walk's index instead. These prototypes are
 * the isolated world's own: the page sees no change.
 */
export function withLabelIndex<T>(work: () => T): T {
  function get(this: Element): HTMLLabelElement[] {
    return labelsOf(this);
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
