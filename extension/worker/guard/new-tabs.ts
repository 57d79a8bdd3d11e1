import browser from 'webextension-polyfill';
import { hostOf, siteOf, siteOfUrl } from '../../../shared/guard/hosts.ts';
import { holderOf } from '../tabs/leases.ts';
import type { Work } from '../work.ts';
import { unattended } from './circumstances.ts';
import { noteNoCookies } from './signed-in.ts';
import { siteRules } from './site-rules.ts';
import { probeNow } from './storage-probe.ts';
import { AFTERMATH_MS } from './user-visits.ts';

/** A tab that a page opens sends its first request before the debugger can reach it, so it is guarded from here. */

let cookieSites: Promise<Set<string>> | undefined;
let lastRule = 0;
const standing = new Set<chrome.declarativeNetRequest.Rule>();

/** Notes that a new tab's site had no cookies, from a list kept in step, since a look-up could come after its answer. */
async function watchFirstRequests(): Promise<Set<string>> {
  const sites = new Set<string>();
  const add = ({ domain }: chrome.cookies.Cookie): unknown => sites.add(siteOf(domain.replace(/^\./, '')));
  chrome.cookies.onChanged.addListener(({ cookie }) => add(cookie));
  (await chrome.cookies.getAll({ partitionKey: {} })).forEach(add);
  const hear = ({ tabId, url }: { tabId: number; url: string }): undefined => {
    const [held, site] = [holderOf(tabId), siteOfUrl(url)];
    if (held && site && !held.lease.record.incognito && !sites.has(site)) noteNoCookies(held.lease, site);
  };
  chrome.webNavigation.onCreatedNavigationTarget.addListener(hear);
  chrome.webRequest.onBeforeRequest.addListener(hear, { urls: ['http://*/*', 'https://*/*'], types: ['main_frame'] });
  chrome.webNavigation.onCommitted.addListener(({ tabId, frameId }) => {
    if (frameId === 0 && holderOf(tabId)?.tab.attached === false) probeNow(tabId).catch(() => {});
  });
  return sites;
}

type Condition = chrome.declarativeNetRequest.RuleCondition;

const DOCUMENTS: Condition['resourceTypes'] = ['main_frame', 'sub_frame'];
/** A service worker passes a navigation on as a fetch, which belongs to no tab. */
const DOCUMENTS_AND_FETCHES: Condition['resourceTypes'] = [...DOCUMENTS, 'xmlhttprequest', 'other'];

/** The tabs that the rules leave alone, and the pages that they hold for. */
async function scopeOf({ tab }: Work): Promise<Condition[]> {
  const [tabs, frames] = await Promise.all([
    browser.tabs.query({}),
    browser.webNavigation.getAllFrames({ tabId: tab.id }),
  ]);
  const initiatorDomains = [...new Set(frames?.flatMap(({ url }) => hostOf(url) ?? []))];
  const excludedTabIds = tabs.flatMap(({ id }) => id ?? []);
  // Without the debugger, the tab itself has no gate.
  const own = tab.attached ? [] : [{ tabIds: [tab.id] }];
  return initiatorDomains.length ? [{ initiatorDomains, excludedTabIds }, ...own] : own;
}

/** Blocks denied hosts in any tab that the page opens from now on. Gives the function that ends this. */
export async function guardNewTabs(work: Work): Promise<() => void> {
  if (!unattended()?.throwAway) {
    cookieSites ??= watchFirstRequests();
    await cookieSites;
  }
  const { allow, deny = [] } = work.lease.record.sites ?? {};
  const denied = [...deny, ...siteRules().sites.flatMap(({ host, access }) => (access === 'never' ? host : []))];
  const hosts: Condition[] = [
    ...(denied.length ? [{ requestDomains: denied, resourceTypes: DOCUMENTS_AND_FETCHES }] : []),
    ...(allow ? [{ excludedRequestDomains: allow, resourceTypes: DOCUMENTS }] : []),
  ];
  if (!hosts.length) return () => {};
  const addRules = (await scopeOf(work)).flatMap((scope) =>
    hosts.map((each) => ({ id: ++lastRule, action: { type: 'block' as const }, condition: { ...scope, ...each } })),
  );
  for (const rule of addRules) standing.add(rule);
  await chrome.declarativeNetRequest.updateSessionRules({ addRules });
  const remove = (): void => {
    for (const rule of addRules) standing.delete(rule);
    void chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds: addRules.map(({ id }) => id) });
  };
  return () => void setTimeout(remove, AFTERMATH_MS);
}

/** The rules hold for every tab that is newer than they are. One that a session opens answers to its own gate alone. */
export async function spareTab(tabId: number): Promise<void> {
  const addRules = [...standing].filter(({ condition }) => condition.excludedTabIds?.includes(tabId) === false);
  if (!addRules.length) return;
  for (const { condition } of addRules) condition.excludedTabIds?.push(tabId);
  await chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds: addRules.map(({ id }) => id), addRules });
}

/** Rules outlive a worker, and would go on blocking tabs that the user opens. */
export async function dropOldRules(): Promise<void> {
  const removeRuleIds = (await chrome.declarativeNetRequest.getSessionRules()).map(({ id }) => id);
  if (removeRuleIds.length) await chrome.declarativeNetRequest.updateSessionRules({ removeRuleIds });
}
