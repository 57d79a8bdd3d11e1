import { fold, tidy } from '../text.ts';
import { retag } from './dom.ts';

/** Titles often add the site's name before or after the headline. */
function repeats(heading: Element, title: string): boolean {
  const [words, whole] = [fold(heading.textContent ?? ''), fold(title)];
  if (!words || !whole.includes(words)) return false;
  const [before = '', after = ''] = whole.split(words);
  return /^$|[|:·•»–—-] $/.test(before) && /^$|^ ?[|:·•»–—-] /.test(after);
}

/** An article's title is the headline that the page's title repeats. Metadata may hold something else altogether. */
export function articleTitle(root: Element, pageTitle: string, stated: string | undefined): string {
  const headline = root.querySelector('h1');
  if (headline && repeats(headline, pageTitle)) return tidy(headline.textContent);
  const isBorneOut = stated && (fold(pageTitle).includes(fold(stated)) || (headline && repeats(headline, stated)));
  return isBorneOut ? stated : pageTitle || (stated ?? '');
}

/** Makes the title the first heading, and the only one that says it. */
export function leadWithTitle(root: Element, title: string): void {
  if (!title) return;
  const [own] = [...root.querySelectorAll('h1, h2')]
    .filter((heading) => repeats(heading, title))
    .sort((a, b) => fold(b.textContent ?? '').length - fold(a.textContent ?? '').length);
  const heading = own ? retag(own, 'h1') : root.ownerDocument.createElement('h1');
  if (!own) heading.textContent = title;
  root.prepend(heading);
}
