import { wordSet } from '../collections.ts';
import { BLOCK_TAGS } from './dom.ts';

/** Pages are read from a plain copy, whether it is made of a live page or of fetched HTML. */

/** What the writers use, and what tells content from clutter. */
export const COPIED_ATTRIBUTES = wordSet(
  'id class role alt type name placeholder for disabled readonly required multiple min max open contenteditable ' +
    'colspan rowspan start reversed datetime width height align rel itemprop data-lang data-language data-testid ' +
    'data-test data-component aria-label aria-checked aria-selected aria-expanded aria-pressed aria-current ' +
    'aria-disabled aria-invalid aria-valuenow',
);

/** Other tags mean nothing to a reader, or would act when parsed again. */
const INLINE_TAGS = wordSet(
  'a b br button cite code del em i img input kbd label mark meter progress q s samp select small span strong sub sup textarea time',
);

/** The tag of an element's copy. */
export function plainTag(tag: string, inline: boolean): string {
  // A form's fields would shadow its properties by name, and it is as much clutter as a fieldset.
  if (tag === 'form') return 'fieldset';
  if (INLINE_TAGS.has(tag) || (BLOCK_TAGS.has(tag) && tag !== 'body' && tag !== 'div')) return tag;
  return inline ? 'span' : 'div';
}

/** Copies what a page says about itself: its title, author and date. */
export function copyHead(from: Document, into: Document): void {
  const append = (tag: string): Element => into.head.appendChild(into.createElement(tag));
  append('title').textContent = from.querySelector('title:not(svg *)')?.textContent ?? '';
  for (const meta of from.querySelectorAll('meta[content]:not([http-equiv])')) into.head.append(into.importNode(meta));
  for (const script of from.querySelectorAll('script[type="application/ld+json"]')) {
    const data = into.head.appendChild(into.importNode(script));
    // Defuddle would take an article's text from here, though nobody sees it.
    data.append((script.textContent ?? '').replace(/"(?:articleBody|text)"(?=\s*:)/g, '"unseen"'));
  }
}
