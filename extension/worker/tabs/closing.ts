import browser from 'webextension-polyfill';
import { LIMITS } from '../../../shared/limits.ts';
import { within } from '../../../shared/waiting.ts';
import { callPage } from '../page-calls.ts';
import { send } from './cdp.ts';
import { leaveGroup } from './groups.ts';
import type { Lease } from './lease.ts';
import { allLeases, forgetLease, saveLeases } from './leases.ts';
import { prepareToLeave } from './leaving.ts';
import type { Tab } from './tab.ts';

const ANSWER_MS = 500;
/** A named session's numbers are kept this long after its tabs, so that an old ref is never taken for a new one. */
const FORGET_MS = 24 * 3_600_000;

export async function closeTab(lease: Lease, tab: Tab): Promise<void> {
  await Promise.all([leaveGroup(tab.id), prepareToLeave({ lease, tab, signal: new AbortController().signal })]);
  const closing = browser.tabs.remove(tab.id).then(
    () => true,
    () => true,
  );
  // A page that asks whether to leave would hold the tab open for ever.
  for (let tries = 0; tries < 50 && !(await within(100, closing)); tries++) {
    if (tab.dialog)
      await send(tab.id, 'Page.handleJavaScriptDialog', { accept: tab.dialog.type === 'beforeunload' }).catch(() => {});
  }
  lease.drop(tab);
}

/** Whether closing a tab would take something from the user: they have looked at it, or a form in it is unsent. */
async function worthKeeping(lease: Lease, tab: Tab): Promise<boolean> {
  if (lease.record.tabs.some(({ id, touched }) => id === tab.id && touched)) return true;
  const page = { lease, tab, signal: AbortSignal.timeout(ANSWER_MS) };
  return callPage(page, 0, 'hasUnsentInput', null).catch(() => false);
}

async function handBack(lease: Lease, tab: Tab): Promise<void> {
  lease.drop(tab);
  await Promise.all([leaveGroup(tab.id), chrome.debugger.detach({ tabId: tab.id }).catch(() => {})]);
}

/** Closes a session's tabs, but leaves to the user those worth keeping. */
export async function releaseTabs(lease: Lease): Promise<void> {
  lease.record.granted = [];
  await Promise.all(
    lease.tabs.map(async (tab) => ((await worthKeeping(lease, tab)) ? handBack(lease, tab) : closeTab(lease, tab))),
  );
}

export async function expireLeases(): Promise<void> {
  for (const lease of allLeases()) {
    const idleMs = lease.tabs.some((tab) => tab.busy) ? 0 : Date.now() - lease.record.lastUsed;
    if (idleMs > LIMITS.leaseIdleMs) await releaseTabs(lease);
    if (idleMs > FORGET_MS) forgetLease(lease);
  }
  saveLeases();
}
