import type { Engine } from './engine.ts';
import { webAddress, withQuery } from './links.ts';
import { type Listing, readListing } from './listing.ts';

/** Each selector names the plain HTML edition first, then the scripted one. */
const LISTING: Listing = {
  page: '#links, .no-results, .react-results--main',
  challenge: '#challenge-form, .anomaly-modal__modal',
  item: '.web-result, li[data-layout="organic"]',
  ad: '.result--ad',
  title: 'h2',
  snippet: '.result__snippet, [data-result="snippet"]',
};

/** DuckDuckGo writes a locale as region, then language, and spells these its own way. */
const OWN_LOCALES: Record<string, string> = {
  'gb-en': 'uk-en',
  'jp-ja': 'jp-jp',
  'kr-ko': 'kr-kr',
  'no-nb': 'no-no',
  'tw-zh': 'tw-tzh',
  'hk-zh': 'hk-tzh',
};

function localeCode(locale: Intl.Locale): string {
  const code = `${locale.maximize().region ?? 'wt'}-${locale.language}`.toLowerCase();
  return OWN_LOCALES[code] ?? code;
}

/** The way on is a form. Later pages have one for the way back too, which comes first and starts lower. */
function nextPage(document: Document, pageUrl: string): string | undefined {
  const form = [...document.querySelectorAll('.nav-link form')].at(-1);
  const inputs = [...(form?.querySelectorAll('input[name]') ?? [])];
  const fields = Object.fromEntries(
    inputs.map((input) => [input.getAttribute('name'), input.getAttribute('value') ?? '']),
  );
  const leadsOn = Number(fields.s) > Number(new URL(pageUrl).searchParams.get('s'));
  return leadsOn ? webAddress(withQuery(form?.getAttribute('action') ?? '', fields), pageUrl) : undefined;
}

export const duckduckgo: Engine = {
  base: 'https://html.duckduckgo.com',
  path: (q, locale) => withQuery('/html/', { q, kl: locale && localeCode(locale) }),
  parse(document, pageUrl) {
    const page = readListing(document, pageUrl, LISTING);
    return page && { ...page, next: nextPage(document, pageUrl) };
  },
};
