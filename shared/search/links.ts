import { textOfBase64 } from '../base64.ts';
import { isWebUrl } from '../urls.ts';

export function withQuery(path: string, params: Record<string, string | undefined>): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `${path}?${new URLSearchParams(given)}`;
}

/** A parsed document has no address of its own, so `href` properties cannot be relied on. */
export function webAddress(href: string | null | undefined, base?: string): string | undefined {
  const url = href && URL.canParse(href, base) ? new URL(href, base).href : '';
  return isWebUrl(url) ? url : undefined;
}

function fromBase64Url(text: string): string | undefined {
  if (!/^[\w-]+$/.test(text) || text.length % 4 === 1) return undefined;
  return textOfBase64(text);
}

const ENGINE_HOST = /(?:^|\.)(?:duckduckgo\.com|bing\.com|google(?:\.com?)?(?:\.[a-z]{2})?|googleadservices\.com)$/;

/** Where each engine counts a click on an advertisement. */
const AD_PATH = /^\/(?:y\.js|aclick|aclk|pagead\/aclk|a\/redirect)$/;

/** How each engine's redirect carries its destination. */
const WRAPPERS: Record<string, (query: URLSearchParams) => string | null | undefined> = {
  '/l/': (query) => query.get('uddg'),
  '/ck/a': (query) => fromBase64Url(query.get('u')?.replace(/^a1/, '') ?? ''),
  '/url': (query) => query.get('q') || query.get('url'),
};

/** Where a result's link really leads. Undefined for an advertisement, another search, or what is not a web page. */
export function destinationOf(href: string | null | undefined, pageUrl: string): string | undefined {
  const address = webAddress(href, pageUrl);
  if (!address) return undefined;
  const { host, hostname, pathname, searchParams } = new URL(address);
  const page = new URL(pageUrl);
  if (host !== page.host && !ENGINE_HOST.test(hostname)) return address;
  if (AD_PATH.test(pathname) || (host === page.host && pathname === page.pathname)) return undefined;
  const unwrap = WRAPPERS[pathname];
  return unwrap ? destinationOf(unwrap(searchParams), pageUrl) : address;
}
