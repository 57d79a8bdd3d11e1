import { copyMarkup, LEAST_NOSCRIPT_CHARS } from '../../../shared/reading/markup-copy.ts';
import { tidy } from '../../../shared/text.ts';

export const SCRIPTLESS_NOTE = 'the page shows no text, so this is what it offers to browsers without scripts';

/** Fills the copy of a page that is blank, since its scripts have not run, from its `<noscript>`. Says if it did. */
export function fillFromNoscript(copy: Document): boolean {
  if (copy.body.textContent?.trim() || copy.body.querySelector('input, select, textarea')) return false;
  const filling = copy.createElement('div');
  for (const { textContent: markup } of document.querySelectorAll('body noscript'))
    copyMarkup(new DOMParser().parseFromString(markup ?? '', 'text/html'), filling, document.baseURI);
  if (tidy(filling.textContent).length < LEAST_NOSCRIPT_CHARS) return false;
  copy.body.replaceChildren(...filling.childNodes);
  return true;
}
