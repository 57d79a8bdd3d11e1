import { tidy } from '../text.ts';
import type { ResultsPage, SearchResult } from './engine.ts';
import { destinationOf, webAddress } from './links.ts';

/** The selectors of an engine whose results are a list in its markup. */
export interface Listing {
  /** Is on every page of results, even one that has none. */
  page: string;
  challenge: string;
  item: string | ((document: Document) => Element[]);
  /** An item whose title lies within one of these is dropped. */
  ad: string;
  /** Within an item. The link lies in the title or around it. */
  title: string;
  snippet: string;
  next?: string;
}

/** Labels such as "Web" that engines put inside a snippet. */
const DECORATION = 'script, style, .algoSlug_icon';

function textOf(element: Element | null): string {
  const copy = element?.cloneNode(true) as Element | undefined;
  for (const decoration of copy?.querySelectorAll(DECORATION) ?? []) decoration.remove();
  return tidy(copy?.textContent);
}

function readItem(item: Element, listing: Listing, pageUrl: string): SearchResult[] {
  const heading = item.querySelector(listing.title);
  if (heading?.closest(listing.ad)) return [];
  const link = heading?.querySelector('a[href]') ?? heading?.closest('a[href]');
  const [title, url] = [textOf(heading), destinationOf(link?.getAttribute('href'), pageUrl)];
  return title && url ? [{ title, url, snippet: textOf(item.querySelector(listing.snippet)) }] : [];
}

export function readListing(document: Document, pageUrl: string, listing: Listing): ResultsPage | undefined {
  if (document.querySelector(listing.challenge)) return undefined;
  const items =
    typeof listing.item === 'string' ? [...document.querySelectorAll(listing.item)] : listing.item(document);
  if (!items.length && !document.querySelector(listing.page)) return undefined;
  const next = listing.next && document.querySelector(listing.next)?.getAttribute('href');
  return { results: items.flatMap((item) => readItem(item, listing, pageUrl)), next: webAddress(next, pageUrl) };
}
