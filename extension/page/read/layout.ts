import type { Layout } from '../../../shared/reading/content/layout.ts';
import type { VisibleCopy } from './visible-copy.ts';

/** Tells where the page has put the original of a copied element. What came from a frame has no place. */
export const layoutOf =
  ({ sources }: VisibleCopy): Layout =>
  (copy) => {
    const element = sources.get(copy);
    if (!element) return undefined;
    const { left, width } = Element.prototype.getBoundingClientRect.call(element);
    return { left, width, pinned: getComputedStyle(element).position === 'fixed' };
  };
