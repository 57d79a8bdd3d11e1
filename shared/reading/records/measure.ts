import { remembering, sumOf } from '../../collections.ts';
import { isElement, isText } from '../dom.ts';
import { hidesItself, seenChildren } from '../snapshot.ts';

/** What a person sees in an element. Characters do not count white space. */
export interface Measure {
  chars: number;
  linkChars: number;
  /** Runs of text. */
  texts: number;
  images: number;
}

export const measure = remembering((element: Element): Measure => {
  const sum = { chars: 0, linkChars: 0, texts: 0, images: Number(element.localName === 'img') };
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (isText(child)) {
      const chars = child.data.replace(/\s+/g, '').length;
      sum.chars += chars;
      sum.texts += Number(chars > 0);
    } else if (isElement(child) && !hidesItself(child)) {
      const inner = measure(child);
      for (const key of ['chars', 'linkChars', 'texts', 'images'] as const) sum[key] += inner[key];
    }
  }
  if (element.localName === 'a') sum.linkChars = sum.chars;
  return sum;
}, new WeakMap());

export const total = (elements: Element[], key: keyof Measure): number =>
  sumOf(elements, (element) => measure(element)[key]);

export const showsSomething = (element: Element): boolean => measure(element).chars + measure(element).images > 0;

export function ownChars(element: Element): number {
  return seenChildren(element).reduce((chars, child) => chars - measure(child).chars, measure(element).chars);
}
