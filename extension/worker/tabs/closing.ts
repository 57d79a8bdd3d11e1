import browser from 'webextension-polyfill';
import { LIMITS } from '../../../shared/limits.ts';
import { within } from '../../../shared/waiting.ts';
import { endLoan } from '../guard/task-grants.ts';
import { isHeld } from '../sharing/holds.ts';
import { isLent, isTouched } from '../sharing/loans.ts';
import { userIsTyping } from '../sharing/typing.ts';
import { holdsUnsentInput } from '../sharing/unsent.ts';
import { send } from './cdp.ts';
import { leaveGroup } from './groups.ts';
import type { Lease } from './lease.ts';
import { allLeases, forgetLease, holderOf, saveLeases } from './leases.ts';
import { prepareToLeave } from './leaving.ts';
import type { Tab } from './tab.ts';
import { rememberUserView, restoreUserView } from './user-view.ts';

/** A named session's numbers are kept this long after its tabs, so that an old ref is never taken for a new one. */
const FORGET_MS = 24 * 3_600_000;

/** A tab that the user lent, or is typing in, only leaves the session. */
export async function closeTab(lease: Lease, tab: Tab): Promise<void> {
  if (isLent(lease, tab) || userIsTyping(tab)) return handBack(lease, tab);
  await Promise.all([leaveGroup(tab.id), prepareToLeave({ lease, tab, signal: new AbortController().signal })]);
  rememberUserView(tab);
  const closing = browser.tabs.remove(tab.id).then(
    () => true,
    () => true,
  );
  // A page that asks whether to leave would hold the tab open for ever.
  for (let tries = 0; tries < 50 && !(await within(100, closing)); tries++) {
    if (!tab.dialog) continue;
    const accept = tab.dialog.type === 'beforeunload';
    // Closed while in front, it would leave its neighbour there.
    await restoreUserView(tab, tab.id).catch(() => {});
    await send(tab.id, 'Page.handleJavaScriptDialog', { accept }).catch(() => {});
  }
  lease.drop(tab);
}

/** Whether closing a tab would take something from the user: it is theirs, they have used it, or a form is unsent. */
export const worthKeeping = async (lease: Lease, tab: Tab): Promise<boolean> =>
  isLent(lease, tab) || isTouched(lease, tab) || holdsUnsentInput(lease, tab);

/** Leaves a tab open for the user. A lent one stays in any group of their own. */
export async function handBack(lease: Lease, tab: Tab): Promise<void> {
  const lent = isLent(lease, tab);
  const detach = async (): Promise<unknown> =>
    holderOf(tab.id) ?? chrome.debugger.detach({ tabId: tab.id }).catch(() => {});
  endLoan(lease, tab.id);
  lease.drop(tab);
  tab.emulation.detached();
  saveLeases();
  // A call that is running may be attaching just now.
  if (tab.busy) void tab.queue.run(detach);
  await Promise.all([lent || leaveGroup(tab.id), detach()]);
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
    const idleMs = isHeld(lease) || lease.tabs.some((tab) => tab.busy) ? 0 : Date.now() - lease.record.lastUsed;
    if (idleMs > LIMITS.leaseIdleMs) await releaseTabs(lease);
    if (idleMs > FORGET_MS) forgetLease(lease);
  }
  saveLeases();
}
