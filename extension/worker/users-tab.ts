import browser, { type Tabs } from 'webextension-polyfill';
import { fail } from '../../shared/failure.ts';
import { hostOf } from '../../shared/guard/hosts.ts';
import { ruledAccess } from '../../shared/guard/rules.ts';
import { isWebUrl } from '../../shared/urls.ts';
import { siteRules } from './guard/site-rules.ts';

export function isDenied(url: string): boolean {
  const host = hostOf(url);
  return host !== undefined && ruledAccess(siteRules(), host) === 'never';
}

export const unreadable = (): never =>
  fail(
    'page_unreadable',
    'Chrome keeps extensions out of this page.',
    'Go to a web page that has loaded, and try again.',
  );

/** The address of a tab that the user has asked, from the popup, to have something done in. */
export async function requireWebTab(tabId: number): Promise<string> {
  const { url = '' } = await browser.tabs
    .get(tabId)
    .catch(() => fail('tab_closed', 'That tab has closed.', 'Open the page again.'));
  if (!isWebUrl(url)) unreadable();
  if (isDenied(url))
    fail('site_denied', `Your site rules keep Tabsight off ${hostOf(url)}.`, "Change the site's rule, and try again.");
  return url;
}

/** The popup's page may have a window of its own, and is never the tab that is meant. */
export async function viewedTab(): Promise<Tabs.Tab | undefined> {
  const front = await browser.tabs.query({ active: true, windowType: 'normal' });
  const last = await chrome.windows.getLastFocused({ windowTypes: ['normal'] }).catch(() => undefined);
  const theirs = front.filter(({ url }) => !url?.startsWith(browser.runtime.getURL('')));
  return theirs.find(({ windowId }) => windowId === last?.id) ?? theirs[0];
}
