import { copyMarkup, LEAST_NOSCRIPT_CHARS } from '../../../shared/reading/markup-copy.ts';
import { tidy } from '../../../shared/text.ts';

export const SCRIPTLESS_NOTE = 'the page shows no text, so this is what its markup offers to readers without scripts';

/** Room for a link such as "Skip to content". */
const STRAY_LINK_CHARS = 30;

function isBlank(body: Element): boolean {
  const text = tidy(body.textContent);
  const isStrayLink = text.length <= STRAY_LINK_CHARS && text === tidy(body.querySelector('a')?.textContent);
  return (!text || isStrayLink) && !body.querySelector('input, select, textarea');
}

/** Pages hide their whole body until a script has run, so as not to flicker. */
const isVeiled = (): boolean =>
  document.body?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) === false;

const isUndisplayed = (element: Element): boolean => getComputedStyle(element).display === 'none';

/** Fills the copy of a page that is blank, since its scripts have not run, from its markup. Says if it did. */
export function fillBlankPage(copy: Document): boolean {
  if (!isBlank(copy.body)) return false;
  const filling = copy.createElement('div');
  if (isVeiled())
    copyMarkup(document.body, filling, {
      base: document.baseURI,
      skips: (element) => element.localName === 'noscript' || isUndisplayed(element),
    });
  if (tidy(filling.textContent).length < LEAST_NOSCRIPT_CHARS)
    for (const { textContent: markup } of document.querySelectorAll('body noscript'))
      copyMarkup(new DOMParser().parseFromString(markup ?? '', 'text/html'), filling, { base: document.baseURI });
  if (tidy(filling.textContent).length < LEAST_NOSCRIPT_CHARS) return false;
  copy.body.append(...filling.childNodes);
  return true;
}
