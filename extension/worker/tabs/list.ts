import browser from 'webextension-polyfill';
import type { PageHeader, TabList } from '../../../shared/page-model.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import { shownHeader } from '../guard/withheld.ts';
import { type LinkKind, nameOfLink } from '../link/link.ts';
import { identity } from '../preferences.ts';
import { closeTab } from './closing.ts';
import type { Lease } from './lease.ts';
import type { Tab } from './tab.ts';

/** A tab's address and title as Chrome has them, which needs no answer from the page. */
export async function headerOf(tab: Tab): Promise<PageHeader> {
  const { url, pendingUrl, title = '' } = await browser.tabs.get(tab.id);
  return { tab: tab.number, url: url || pendingUrl || '', title };
}

export async function headersOf(lease: Lease): Promise<PageHeader[]> {
  const headers = await Promise.allSettled(lease.tabs.map(headerOf));
  return headers.flatMap((header) => (header.status === 'fulfilled' ? header.value : []));
}

export async function manageTabs(
  lease: Lease,
  link: LinkKind,
  { action, tab: number }: Params<'tabs'>,
): Promise<TabList> {
  if (action === 'close') await closeTab(lease, lease.tab(number));
  if (action === 'select') {
    const tab = lease.tab(number);
    lease.record.current = tab.number;
    if (link.kind === 'launched') await browser.tabs.update(tab.id, { active: true });
  }
  const shown = await Promise.all((await headersOf(lease)).map((header) => shownHeader(lease, header)));
  const lent = lease.record.tabs.flatMap((tab) => (tab.lent ? tab.number : []));
  const tabs = shown.map((header) => (lent.includes(header.tab) ? { ...header, lent: true as const } : header));
  return { link: nameOfLink(link), ...identity(), current: lease.record.current, tabs };
}
