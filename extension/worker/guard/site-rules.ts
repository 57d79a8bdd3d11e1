import browser from 'webextension-polyfill';
import { NO_RULES, type SiteRule, type SiteRules } from '../../../shared/guard/rules.ts';
import { announceChange } from '../changes.ts';

const VERSION = 1;

let current = NO_RULES;

function adopt(stored: unknown): void {
  const { version, ask, sites, pairs } = { version: VERSION, ...NO_RULES, ...(stored as Partial<SiteRules>) };
  // A later release's rules may deny a site in a way that this one would misread.
  current = version > VERSION ? { ...NO_RULES, ask: 'every' } : { ask, sites, pairs };
  announceChange();
}

export async function loadSiteRules(): Promise<void> {
  browser.storage.local.onChanged.addListener(({ siteRules }) => siteRules && adopt(siteRules.newValue));
  // Page scripts run in processes that sites control, and could otherwise write the rules. Chrome 140 brought this.
  await chrome.storage.local.setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => {});
  adopt((await browser.storage.local.get('siteRules')).siteRules);
}

export const siteRules = (): SiteRules => current;

export const deniedSites = (): string[] =>
  current.sites.filter(({ access }) => access === 'never').map(({ host }) => host);

export async function changeSiteRules(change: Partial<SiteRules>): Promise<void> {
  adopt({ ...current, ...change });
  await browser.storage.local.set({ siteRules: { version: VERSION, ...current } });
}

/** Changes what is given of a host's rule. A rule that no longer says anything is dropped. */
export function changeSiteRule(change: SiteRule): Promise<void> {
  const rule = { ...current.sites.find(({ host }) => host === change.host), ...change };
  const others = current.sites.filter(({ host }) => host !== change.host);
  const sites = rule.access || rule.unconfirmed || rule.scripts ? [...others, rule] : others;
  return changeSiteRules({ sites: sites.sort((a, b) => a.host.localeCompare(b.host)) });
}
