import { getDomain } from 'tldts';
import { fail } from '../../../shared/failure.ts';
import type { StorageState, StoredCookie, StoredOrigin } from '../../../shared/storage-state.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { headersOf } from '../tabs/list.ts';
import type { Page } from '../work.ts';
import { evaluate } from './evaluate.ts';
import { atOrigin, shownOrigins } from './origins.ts';
import { type Errand, withSpareTab } from './spare-tab.ts';

const SAME_SITE = { strict: 'Strict', lax: 'Lax', no_restriction: 'None', unspecified: 'Lax' } as const;

const siteOf = (host: string): string => getDomain(host, { allowPrivateDomains: true }) ?? host;
const siteOfUrl = (url: string): string => siteOf(new URL(url).hostname);

function toStored(cookie: chrome.cookies.Cookie): StoredCookie {
  const { name, value, domain, path, httpOnly, secure, partitionKey } = cookie;
  return {
    ...{ name, value, domain, path, expires: cookie.expirationDate ?? -1, httpOnly, secure },
    sameSite: SAME_SITE[cookie.sameSite],
    partitionKey: partitionKey?.topLevelSite,
    _crHasCrossSiteAncestor: partitionKey?.hasCrossSiteAncestor,
  };
}

/** From the tab's own store, since incognito has another. The empty key asks for every partition. */
async function readCookies({ tab }: Page): Promise<StoredCookie[]> {
  const store = (await chrome.cookies.getAllCookieStores()).find(({ tabIds }) => tabIds.includes(tab.id));
  const storeId = store?.id ?? fail('tab_closed', 'The tab closed.', 'Try again.');
  return (await chrome.cookies.getAll({ storeId, partitionKey: {} })).map(toStored);
}

function readLocalStorage(): StoredOrigin['localStorage'] {
  const names = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
  return names.map((name) => ({ name, value: localStorage.getItem(name) ?? '' }));
}

async function readOrigins(page: Page, origins: string[]): Promise<StoredOrigin[]> {
  const stored: StoredOrigin[] = [];
  for (const origin of new Set(origins)) {
    const items = await atOrigin(page, origin, () => evaluate(page, readLocalStorage, null));
    if (items?.length) stored.push({ origin, localStorage: items });
  }
  return stored;
}

/** All of a launched browser's state. Of the user's own, only that of the sites in the session's tabs. */
export async function exportState(errand: Errand): Promise<string> {
  const launched = errand.link.kind === 'launched';
  const urls = (await headersOf(errand.lease)).map(({ url }) => url).filter(isWebUrl);
  if (!launched && !urls.length)
    fail('no_tab', "Only the sites in this session's tabs are saved, and there are none.", 'Open the site first.');
  const sites = new Set(urls.map(siteOfUrl));
  const isOurs = ({ domain, partitionKey }: StoredCookie): boolean =>
    sites.has(siteOf(domain.replace(/^\./, ''))) && (!partitionKey || sites.has(siteOfUrl(partitionKey)));
  const state: StorageState = await withSpareTab(errand, async (page) => ({
    cookies: (await readCookies(page)).filter((cookie) => launched || isOurs(cookie)),
    origins: await readOrigins(page, launched ? [...shownOrigins] : urls.map((url) => new URL(url).origin)),
  }));
  return encodeURIComponent(JSON.stringify(state));
}
