import browser from 'webextension-polyfill';
import { siteOf, withoutRootDot } from '../../../shared/guard/hosts.ts';
import type { Lease } from '../tabs/lease.ts';
import { unattended } from './circumstances.ts';

/**
 * What is known of a site that an agent has been to. A list means that the profile had no cookies there, so any that
 * it has now are the agent's; it holds the origins that were found to have no storage either. `shared` means that
 * the user has been there since, and `stored` that storage was there first.
 */
type Standing = string[] | 'shared' | 'stored';

const VERSION = 1;
const KEPT_SITES = 5_000;
const SAVE_DELAY_MS = 200;

const standings = new Map<string, Standing>();
/** Never stored, as befits incognito. */
const incognitoStandings = new Map<string, Standing>();
let saving: ReturnType<typeof setTimeout> | undefined;

const tableOf = (lease: Lease): Map<string, Standing> =>
  lease.record.incognito && !unattended() ? incognitoStandings : standings;

function save(): Promise<void> {
  clearTimeout(saving);
  saving = undefined;
  return browser.storage.local.set({ agentSites: { version: VERSION, sites: [...standings].slice(-KEPT_SITES) } });
}

function note(table: Map<string, Standing>, site: string, standing: Standing): void {
  table.set(site, standing);
  // Losing a list costs one needless question, but losing anything else would skip a needed one.
  if (Array.isArray(standing)) saving ??= setTimeout(save, SAVE_DELAY_MS);
  else void save();
}

async function hasCookies(lease: Lease, site: string): Promise<boolean> {
  const tabIds = tableOf(lease) === standings ? [] : lease.tabs.map(({ id }) => id);
  const stores = tabIds.length ? await chrome.cookies.getAllCookieStores() : [];
  const storeId = stores.find((store) => store.tabIds.some((id) => tabIds.includes(id)))?.id;
  const cookies = await chrome.cookies.getAll({ domain: site, storeId, partitionKey: {} });
  return cookies.length > 0;
}

/** Whether the profile held cookies or storage for the host's site before the agent first went there. */
export async function isSignedIn(lease: Lease, host: string): Promise<boolean> {
  if (unattended()?.throwAway) return false;
  const [table, site] = [tableOf(lease), siteOf(host)];
  const standing = table.get(site);
  if (standing && standing !== 'shared') return standing === 'stored';
  if (await hasCookies(lease, site)) return !Array.isArray(table.get(site));
  noteNoCookies(lease, site);
  return false;
}

export function noteNoCookies(lease: Lease, site: string): void {
  if (!tableOf(lease).has(site)) note(tableOf(lease), site, []);
}

/** Cookies can be looked up beforehand, but storage shows only in a page of its own origin. */
export function storageUnknown(lease: Lease, { hostname, origin }: URL): boolean {
  const standing = tableOf(lease).get(siteOf(withoutRootDot(hostname)));
  return standing === 'shared' || (Array.isArray(standing) && !standing.includes(origin));
}

export function noteStorage(lease: Lease, { hostname, origin }: URL, held: boolean): void {
  const [table, site] = [tableOf(lease), siteOf(withoutRootDot(hostname))];
  const standing = table.get(site);
  if (held) note(table, site, 'stored');
  else if (Array.isArray(standing)) note(table, site, [...standing, origin]);
}

/** The user has worked on the site themselves, so its cookies may now be theirs. Other sites leave no trace here. */
export function noteUserVisit(host: string): void {
  for (const table of [standings, incognitoStandings])
    if (Array.isArray(table.get(siteOf(host)))) note(table, siteOf(host), 'shared');
}

export async function loadStandings(): Promise<void> {
  const stored = (await browser.storage.local.get('agentSites')).agentSites as
    | { version: number; sites: [string, Standing][] }
    | undefined;
  if (stored?.version !== VERSION) return;
  for (const [site, standing] of stored.sites) standings.set(site, standing);
}
