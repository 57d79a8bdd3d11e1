import { isElement, isText } from '../dom.ts';
import { hidesItself } from '../snapshot.ts';

/** What a person sees in an element. Characters do not count white space. */
export interface Measure {
  chars: number;
  linkChars: number;
  /** Runs of text. */
  texts: number;
  images: number;
}

const measures = new WeakMap<Element, Measure>();

export function measure(element: Element): Measure {
  const known = measures.get(element);
  if (known) return known;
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
  measures.set(element, sum);
  return sum;
}

export const total = (elements: Element[], key: keyof Measure): number =>
  elements.reduce((sum, element) => sum + measure(element)[key], 0);

export function seenChildren(parent: Element): Element[] {
  const children: Element[] = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling)
    if (!hidesItself(child)) children.push(child);
  return children;
}

export const showsSomething = (element: Element): boolean => measure(element).chars + measure(element).images > 0;

/** An element and its ancestors, nearest first. */
export function lineage(element: Element): Element[] {
  const line: Element[] = [];
  for (let each: Element | null = element; each; each = each.parentElement) line.push(each);
  return line;
}

export const commonAncestor = (one: Element, other: Element): Element =>
  lineage(one).find((each) => each.contains(other)) ?? one;

/** The words of a name such as `productCard__price-now`, in lower case. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu) ?? [];

const NAMING = ['id', 'class', 'itemprop', 'data-testid', 'data-field', 'data-label', 'data-type'];

/** The words by which the page's author names an element. */
export const namingOf = (element: Element): string =>
  wordsOf(NAMING.map((name) => element.getAttribute(name) ?? '').join(' ')).join(' ');

export const shareOf = <T>(items: T[], holds: (item: T) => unknown): number =>
  items.length ? items.filter(holds).length / items.length : 0;

export function commonest<T>(items: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
