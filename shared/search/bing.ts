import type { Engine } from './engine.ts';
import { withQuery } from './links.ts';
import { type Listing, readListing } from './listing.ts';

const LISTING: Listing = {
  page: '#b_results .b_no, #b_results .b_ans',
  challenge: '#turnstile-widget, .captcha',
  item: '#b_results .b_algo',
  ad: '.b_ad',
  title: 'h2',
  snippet: 'p',
  next: 'a.sb_pagN',
};

export const bing: Engine = {
  base: 'https://www.bing.com',
  path: (q, locale) =>
    withQuery('/search', {
      q,
      setlang: locale?.language,
      mkt: locale && `${locale.language}-${locale.maximize().region ?? 'WW'}`,
    }),
  parse: (document, pageUrl) => readListing(document, pageUrl, LISTING),
};
