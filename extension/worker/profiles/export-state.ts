import { fail } from '../../../shared/failure.ts';
import { siteOf } from '../../../shared/guard/hosts.ts';
import { clientPermits, ruledAccess } from '../../../shared/guard/rules.ts';
import type { StorageState, StoredCookie, StoredOrigin } from '../../../shared/storage-state.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { confirm } from '../consent/confirm.ts';
import { requireAccess } from '../guard/access.ts';
import { allowedHosts, unattended } from '../guard/circumstances.ts';
import { isSignedIn } from '../guard/signed-in.ts';
import { siteRules } from '../guard/site-rules.ts';
import { nameOfLink } from '../link/link.ts';
import type { Lease } from '../tabs/lease.ts';
import { headersOf } from '../tabs/list.ts';
import type { Errand, Page } from '../work.ts';
import { evaluate } from './evaluate.ts';
import { atOrigin, shownOrigins } from './origins.ts';
import { withSpareTab } from './spare-tab.ts';

const SAME_SITE = { strict: 'Strict', lax: 'Lax', no_restriction: 'None', unspecified: 'Lax' } as const;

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

/** A denied host's state stays in, and so does a saved profile's sign-in that `--allow` does not name. */
async function mayLeave(lease: Lease, host: string): Promise<boolean> {
  if (!clientPermits(lease.record.sites ?? {}, host) || ruledAccess(siteRules(), host) === 'never') return false;
  const allow = unattended() && allowedHosts(lease);
  return !allow || allow.some((each) => siteOf(each) === siteOf(host)) || !(await isSignedIn(lease, host));
}

async function leaving<Item>(lease: Lease, items: Item[], hostIn: (item: Item) => string): Promise<Item[]> {
  const verdicts = await Promise.all(items.map((item) => mayLeave(lease, hostIn(item))));
  return items.filter((_, at) => verdicts[at]);
}

const hostOfCookie = ({ domain }: StoredCookie): string => domain.replace(/^\./, '');

/** All of a launched browser's state. Of any other, only that of the sites in the session's tabs. */
export async function exportState(errand: Errand): Promise<string> {
  const { lease } = errand;
  const launched = nameOfLink(errand.link) === 'launched';
  const urls = (await headersOf(lease)).map(({ url }) => url).filter(isWebUrl);
  if (!launched && !urls.length)
    fail('no_tab', "Only the sites in this session's tabs are saved, and there are none.", 'Open the site first.');
  const sites = new Map(urls.map((url) => [siteOfUrl(url), url]));
  for (const url of sites.values()) {
    await requireAccess(errand, url, 'read', 'export cookies');
    await confirm(errand, url, 'export cookies');
  }
  const isOurs = (cookie: StoredCookie): boolean =>
    sites.has(siteOf(hostOfCookie(cookie))) && (!cookie.partitionKey || sites.has(siteOfUrl(cookie.partitionKey)));
  const origins = launched ? [...shownOrigins] : urls.map((url) => new URL(url).origin);
  const state: StorageState = await withSpareTab(errand, async (page) => ({
    cookies: await leaving(
      lease,
      (await readCookies(page)).filter((cookie) => launched || isOurs(cookie)),
      hostOfCookie,
    ),
    origins: await readOrigins(page, await leaving(lease, origins, (origin) => new URL(origin).hostname)),
  }));
  return encodeURIComponent(JSON.stringify(state));
}
