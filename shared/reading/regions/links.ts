import { sumOf } from '../../collections.ts';
import type { MapLink } from '../../page-map.ts';
import { clip, countWords } from '../../text.ts';
import { absolute } from '../addresses.ts';
import { logistic } from '../content/trees.ts';
import { noiseAround } from '../records/noise.ts';
import { isSeen, seenText } from '../snapshot.ts';

const LISTING_PATH =
  /\/(?:categor(?:y|ies)|tags?|topics?|sections?|collections?|archives?|forums?|rubri[ck]\w*|themen|c)(?:\/[^/]+){0,2}\/?$|\/(?:news|blog|articles|posts|stories|latest|products|shop|jobs|events|reviews|press|\d{4}(?:\/\d\d)?)\/?$/i;
const ERRAND =
  /\b(?:log-?in|log-?out|sign-?(?:in|up|out)|register|account|cart|basket|checkout|wishlist|privacy|terms|legal|cookies?|contact|about|impressum|imprint|subscribe|newsletters?|help|faq|support|search|settings|advertise|pricing|rss|feed)\b/i;
const TO_ALL =
  /^(?:(?:view|see|show|browse|shop) all|all|more (?:from|in|on)|alle|tou(?:s|tes)|ver todo|xem tất cả)\b/i;
const MOST_LINKS = 40;

/** What each sign adds to the log-odds that a link leads to an article. */
const SIGNS = {
  start: -1.2,
  slug: 1.3,
  datedPath: 1.2,
  articlePath: 0.8,
  numbered: 0.4,
  headline: 1,
  fewWords: -0.8,
  summary: 0.5,
  date: 0.8,
  listing: -3,
  errand: -3,
  goods: -3.5,
  advertisement: -5,
};

export interface Teaser {
  title: string;
  url?: string;
  hasSummary: boolean;
  hasDate: boolean;
  hasPrice: boolean;
  isAdvertisement: boolean;
}

export function articleLikelihood({ title, url, ...teaser }: Teaser): number {
  if (!url?.startsWith('http')) return 0;
  const { pathname, search, hostname } = new URL(url);
  const isSlug = /(?:[-_][^-_/]+){3}/.test(pathname);
  const words = Math.max(countWords(title), /\p{sc=Han}|\p{sc=Thai}/u.test(title) ? title.length / 3 : 0);
  const seen: Record<keyof typeof SIGNS, boolean> = {
    start: true,
    slug: isSlug,
    datedPath: /\/(?:19|20)\d\d[/-]\w{1,3}[/-]./.test(pathname),
    articlePath: /\/(?:news|blog|articles?|posts?|stor(?:y|ies)|p)\/./i.test(pathname),
    numbered: /\d{4}/.test(pathname + search),
    headline: words >= 5,
    fewWords: words < 3,
    summary: teaser.hasSummary,
    date: teaser.hasDate,
    listing:
      (pathname === '/' && !search) ||
      (!isSlug && (LISTING_PATH.test(pathname) || /\/(?:authors?|users?|page)\//.test(pathname))),
    errand: !isSlug && ERRAND.test(pathname),
    goods: teaser.hasPrice || /\/(?:products?|dp|itm)\/./.test(pathname),
    advertisement: teaser.isAdvertisement || /^(?:ads?|adclick)\./.test(hostname),
  };
  const odds = sumOf(Object.entries(SIGNS), ([name, weight]) => (seen[name as keyof typeof SIGNS] ? weight : 0));
  return Number(logistic(odds).toFixed(2));
}

/** Links to the site's sections, categories and archives, the surest first. */
export function listingLinks(body: Element, pageUrl: string, leftOut: Set<string | undefined>): MapLink[] {
  const page = new URL(pageUrl);
  const found = new Map<string, MapLink & { signs: number }>();
  for (const link of body.querySelectorAll('a[href]')) {
    const url = absolute(link.getAttribute('href'), pageUrl)?.replace(/#.*/, '');
    const address = url ? new URL(url) : undefined;
    if (
      !url ||
      address?.host !== page.host ||
      address.pathname === page.pathname ||
      address.pathname === '/' ||
      leftOut.has(url) ||
      !isSeen(link)
    )
      continue;
    const [text, noise] = [seenText(link), noiseAround(link, body)];
    if (!/\p{L}/u.test(text) || countWords(text) > 6 || ERRAND.test(`${address.pathname} ${text.replaceAll(' ', '-')}`))
      continue;
    const inMenu =
      (noise === 'navigation' || noise === 'header') &&
      address.pathname.split('/').filter(Boolean).length <= 2 &&
      countWords(text) <= 3;
    const signs = 2 * Number(LISTING_PATH.test(address.pathname)) + 2 * Number(TO_ALL.test(text)) + Number(inMenu);
    if (signs > (found.get(url)?.signs ?? 0)) found.set(url, { text: clip(text, 60), url, signs });
  }
  return [...found.values()]
    .sort((a, b) => b.signs - a.signs)
    .slice(0, MOST_LINKS)
    .map(({ text, url }) => ({ text, url }));
}
