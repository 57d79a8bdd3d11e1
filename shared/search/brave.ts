import type { Engine } from './engine.ts';
import { withQuery } from './links.ts';
import { type Listing, readListing } from './listing.ts';

const LISTING: Listing = {
  page: '#results',
  challenge: 'form[action*="captcha"], #pow-captcha',
  item: '.snippet[data-type="web"]',
  ad: '#search-ad, [data-type="ad"]',
  title: '.title',
  snippet: '.content, .snippet-description',
  next: '#pagination a[href*="offset="]:last-of-type',
};

const offsetOf = (url: string): number => Number(new URL(url).searchParams.get('offset'));

export const brave: Engine = {
  base: 'https://search.brave.com',
  path: (query, locale) =>
    withQuery('/search', {
      q: locale ? `${query} lang:${locale.language}` : query,
      country: locale?.region?.toLowerCase(),
    }),
  parse(document, pageUrl) {
    const page = readListing(document, pageUrl, LISTING);
    // The last page's only link leads back.
    return page?.next && offsetOf(page.next) <= offsetOf(pageUrl) ? { results: page.results } : page;
  },
};
