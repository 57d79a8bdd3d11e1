import browser from 'webextension-polyfill';
import { type Failure, hasCode, messageOf, TabsightError } from '../../../shared/failure.ts';
import { abortable, sleep } from '../../../shared/waiting.ts';
import { CANCELLED, doWithoutDebugger, wasCancelled } from '../faults/bare.ts';
import { loadFailure } from '../load-failure.ts';
import type { Work } from '../work.ts';
import { incidentsOf } from './incidents.ts';
import type { Lease } from './lease.ts';
import type { Tab } from './tab.ts';

export const LOST: Failure = {
  code: 'tab_closed',
  message: 'The tab closed, or went to a page that extensions may not enter.',
  next: 'See browser_tabs for where it stands.',
};

const RETRY_MS = 25;
const REGAIN_MS = 1_000;

/** Chrome drops the debugger when a tab closes, and also when it only heads for a PDF, a warning or another program. */
export const lostDebugger = (error: unknown): boolean =>
  error instanceof TabsightError
    ? hasCode(error, 'tab_closed') && !/crashed/.test(error.message)
    : /detached|not attached|cannot (?:attach|access)|no tab with/i.test(messageOf(error));

/**
 * Waits until the tab has arrived somewhere, and attaches to it there. False if it closed instead, as one that was
 * opened for a download does. Throws the cause if it shows a page that the debugger may not enter.
 */
export async function regain({ lease, tab, link, signal }: Work, timeoutMs: number): Promise<boolean> {
  const [before, until] = [tab.loading.url, tab.clock.now() + timeoutMs];
  tab.detached(LOST);
  let giveUpAt = Number.POSITIVE_INFINITY;
  for (; lease.tabs.includes(tab); await sleep(RETRY_MS, signal)) {
    const state = await browser.tabs.get(tab.id).catch(() => undefined);
    if (!state || ((state.pendingUrl || !state.url) && state.status === 'loading' && tab.clock.now() < until)) continue;
    if (wasCancelled({ lease, tab })) throw new TabsightError(CANCELLED);
    giveUpAt = Math.min(giveUpAt, Date.now() + REGAIN_MS);
    try {
      await abortable(tab.attach(link), signal);
    } catch (error) {
      const failed = incidentsOf(tab).loadError;
      if (failed?.error.includes('CERT')) throw new TabsightError(loadFailure(failed.error, failed.url));
      if (signal.aborted) throw error;
      if (Date.now() <= giveUpAt) continue;
      if (!(await doWithoutDebugger({ lease, tab }))) throw error;
    }
    if (tab.loading.url !== before) tab.loading.commits++;
    return true;
  }
  return false;
}

/** Takes the tab off a page that the debugger cannot enter, such as a certificate warning. */
export async function startAfresh({ tab, link, signal }: Work): Promise<void> {
  tab.detached(LOST);
  await browser.tabs.update(tab.id, { url: 'about:blank' });
  while ((await browser.tabs.get(tab.id)).status !== 'complete') await sleep(RETRY_MS, signal);
  tab.crashed = false;
  tab.resume();
  await abortable(tab.attach(link), signal);
}

/** The next call attaches again. Refs live in the page script, and so outlast this. */
export async function letGo(tab: Tab): Promise<void> {
  await chrome.debugger.detach({ tabId: tab.id }).catch(() => {});
  tab.detached(LOST);
}

/** Ends a tab's page, however stuck, and keeps the tab and its history. */
export async function discard(lease: Lease, tab: Tab): Promise<boolean> {
  await letGo(tab);
  const { id } = (await chrome.tabs.discard(tab.id).catch(() => undefined)) ?? {};
  if (id !== undefined && id !== tab.id) lease.move(tab, id);
  return id !== undefined;
}
