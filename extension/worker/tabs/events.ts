import browser from 'webextension-polyfill';
import type { Failure } from '../../../shared/failure.ts';
import type { LinkEvent } from '../../../shared/protocol/messages.ts';
import { announceChange } from '../changes.ts';
import { hearCancel, hearDetach } from '../faults/revoked.ts';
import type { LinkKind } from '../link/link.ts';
import type { CdpEvent } from './cdp.ts';
import { hearIncident, incidentsOf } from './incidents.ts';
import { allLeases, holderOf, saveLeases } from './leases.ts';
import { adoptTab } from './opening.ts';
import { LOST } from './recovery.ts';
import { restoreUserView } from './user-view.ts';

const CLOSED: Failure = {
  code: 'tab_closed',
  message: 'The tab closed.',
  next: 'An action may have landed before that. See browser_tabs for those that are open.',
};

/** A tab that stays in front this long is being looked at, not passing through. */
const LOOK_MS = 1_500;

/** Keeps the leases in step with what Chrome reports. `ready` resolves once they have been loaded. */
export function followTabs(ready: Promise<unknown>, kind: LinkKind['kind'], emit: (event: LinkEvent) => void): void {
  chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) => {
    const tab = holderOf(tabId)?.tab;
    const warned = tab?.dialog?.type === 'beforeunload';
    const event = { method, params, session: sessionId } as CdpEvent;
    tab?.hear(event);
    if (tab) hearIncident(tab, event);
    if (tab?.busy && warned !== (tab.dialog?.type === 'beforeunload')) restoreUserView(tab, tab.id).catch(() => {});
  });
  chrome.debugger.onDetach.addListener(({ tabId }, reason) => {
    const held = holderOf(tabId);
    if (held) (reason === 'canceled_by_user' ? hearCancel : hearDetach)(held.lease, held.tab);
  });
  chrome.tabs.onReplaced.addListener(async (id, formerId) => {
    await ready;
    const held = holderOf(formerId);
    if (!held) return;
    held.tab.detached(LOST);
    held.lease.move(held.tab, id);
    saveLeases();
  });
  const hearSignIn = ({ tabId, isProxy }: chrome.webRequest.OnAuthRequiredDetails): undefined => {
    const tab = holderOf(tabId)?.tab;
    if (tab && !isProxy) incidentsOf(tab).signIn = true;
  };
  chrome.webRequest.onAuthRequired.addListener(hearSignIn, { urls: ['http://*/*', 'https://*/*'] });
  chrome.webNavigation.onErrorOccurred.addListener(({ tabId, frameId, error, url }) => {
    const tab = holderOf(tabId)?.tab;
    if (tab && frameId === 0 && error !== 'net::ERR_ABORTED') incidentsOf(tab).loadError = { error, url };
  });
  browser.webNavigation.onCreatedNavigationTarget.addListener(
    ({ sourceTabId, tabId }) => void adoptTab(sourceTabId, tabId, kind),
  );
  browser.tabs.onUpdated.addListener((tabId, { discarded }) => {
    const tab = holderOf(tabId)?.tab;
    // The debugger is not told, though the page that it followed is gone.
    if (discarded && tab?.attached) tab.detached(LOST);
    if (tab) announceChange();
  });

  browser.tabs.onRemoved.addListener(async (tabId) => {
    await ready;
    const held = holderOf(tabId);
    if (!held) return;
    held.tab.interrupt(CLOSED);
    held.lease.drop(held.tab);
    saveLeases();
    emit({ type: 'event', name: 'tab_closed', session: held.lease.record.session, tab: held.tab.number });
  });

  browser.tabs.onActivated.addListener(({ tabId, windowId }) => {
    if (kind === 'launched')
      for (const tab of allLeases().flatMap((lease) => lease.tabs)) tab.stayAwake().catch(() => {});
    setTimeout(async () => {
      const record = holderOf(tabId)?.lease.record.tabs.find(({ id }) => id === tabId);
      if (kind !== 'native' || !record || !(await browser.tabs.get(tabId)).active) return;
      if (!(await browser.windows.get(windowId)).focused) return;
      record.touched = true;
      saveLeases();
    }, LOOK_MS);
  });
}
