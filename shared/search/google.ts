import type { Engine } from './engine.ts';
import { withQuery } from './links.ts';
import { type Listing, readListing } from './listing.ts';

const TITLE = 'a h3';

/** Google's classes drift, so a result is known by its shape: the widest block that has only this linked heading. */
function blockAround(element: Element): Element {
  const parent = element.parentElement;
  return parent && parent.id !== 'search' && parent.querySelectorAll('h3').length === 1 ? blockAround(parent) : element;
}

const LISTING: Listing = {
  page: '#search',
  challenge: '#captcha-form',
  item: (document) => [...document.querySelectorAll(`#search ${TITLE}`)].map(blockAround),
  ad: '#tads, #tadsb, #bottomads, [data-text-ad], .related-question-pair',
  title: TITLE,
  snippet: '.VwiC3b, .ITZIwc, [data-sncf="1"]',
  next: '#pnnext',
};

/** Google tells Chinese apart by script, and names each script for a region. */
const languageCode = (locale: Intl.Locale): string =>
  locale.language === 'zh' ? (locale.maximize().script === 'Hant' ? 'zh-TW' : 'zh-CN') : locale.language;

export const google: Engine = {
  base: 'https://www.google.com',
  path: (q, locale) =>
    withQuery('/search', { q, hl: locale?.baseName, lr: locale && `lang_${languageCode(locale)}`, gl: locale?.region }),
  parse: (document, pageUrl) => readListing(document, pageUrl, LISTING),
  opaqueLinks: 'a[href*="/goto?"]:has(h3)',
};
