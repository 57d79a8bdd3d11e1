import type { Protocol } from 'devtools-protocol';
import { TabsightError } from '../../../shared/failure.ts';
import { addressClass, hostOf } from '../../../shared/guard/hosts.ts';
import { confirm } from '../consent/confirm.ts';
import { letThroughFence, refitFence } from '../recording/mock-fence.ts';
import { answerByMock, clearWayForMocks, mocksOf } from '../recording/mocks.ts';
import { send } from '../tabs/cdp.ts';
import type { Lease } from '../tabs/lease.ts';
import { holderOf } from '../tabs/leases.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Work } from '../work.ts';
import { permits, requireAccess, verdictOn } from './access.ts';
import { unattended } from './circumstances.ts';
import { spareTab } from './new-tabs.ts';
import type { Asker } from './questions.ts';
import { probeNewDocuments } from './storage-probe.ts';
import { userDrives } from './user-visits.ts';

/** Holds each request for a document in a tab, redirects included, until the site rules have let it leave. */
export interface Gate {
  /** The call that is running in the tab. */
  call?: Work;
  /** Set if that call reloads the page or moves through its history. */
  revisit?: { begun: boolean; end: AbortController };
  /** The navigation that waits for the user's answer. */
  held?: { giveUp: AbortController; decided: Promise<unknown> };
  /** Why the tab's latest navigation was stopped. */
  refusal?: unknown;
  /** Another part has taken over the tab's requests. */
  bypassed?: boolean;
  attachment?: number;
}

/** A redirect is judged as a response too, since a signed-in site's service worker gets a request before the debugger. */
function documents(): Protocol.Fetch.EnableRequest {
  const stages = unattended()?.throwAway ? (['Request'] as const) : (['Request', 'Response'] as const);
  return { patterns: stages.map((requestStage) => ({ resourceType: 'Document', requestStage })) };
}

/** With mocks, every request of the page or the frame is held. */
async function hold(tabId: number, session?: string): Promise<void> {
  const mocked = mocksOf(holderOf(tabId)?.lease).length > 0;
  const holding = send(tabId, 'Fetch.enable', mocked ? { patterns: [{ urlPattern: '*' }] } : documents(), session);
  await Promise.all([holding, mocked && clearWayForMocks(tabId, true, session)]);
}

/** For when a session's mocks come or go. */
export function refitGates(lease: Lease): Promise<unknown> {
  const refits = lease.tabs.flatMap(({ id, attached, worlds }) =>
    [...new Set(attached ? [undefined, ...worlds.all.map(({ session }) => session)] : [])].flatMap((session) => [
      clearWayForMocks(id, false, session),
      hold(id, session),
    ]),
  );
  return Promise.allSettled([...refits, refitFence()]);
}

const gates = new WeakMap<Tab, Gate>();

export function gateOf(tab: Tab): Gate {
  const gate = gates.get(tab) ?? {};
  gates.set(tab, gate);
  return gate;
}

export async function raiseGate(tab: Tab): Promise<void> {
  const gate = gateOf(tab);
  if (!tab.attached || gate.attachment === tab.attachments) return;
  // Only the browser answers this. The probe goes to a page that may be busy, and is there before its next document.
  if (!unattended()?.throwAway) probeNewDocuments(tab).catch(() => {});
  await hold(tab.id);
  gate.attachment = tab.attachments;
  if (!tab.openedBy) await spareTab(tab.id);
  await letThroughFence(tab);
}

/** A frame is no reason for a question: it loads, and stays unread. */
async function frameMayLoad(lease: Lease, url: string): Promise<boolean> {
  const verdict = await verdictOn(lease, url);
  return permits(verdict, 'read') || (verdict === 'ask' && addressClass(hostOf(url) ?? '') === 'public');
}

/** Chrome would ask before it repeats the form that a page came from, but not when the debugger reloads it. */
async function requireResend(asker: Asker, url: string): Promise<void> {
  const action = 'send a form again';
  await requireAccess(asker, url, 'act', action);
  await confirm(asker, url, action);
}

async function pageMayLoad(lease: Lease, tab: Tab, url: string, method: string): Promise<boolean> {
  if (await userDrives(tab)) return true;
  const gate = gateOf(tab);
  gate.held?.giveUp.abort();
  const giveUp = new AbortController();
  const signal = AbortSignal.any([giveUp.signal, tab.interrupted, ...(gate.call ? [gate.call.signal] : [])]);
  const asker = { lease, tab, signal, onProgress: gate.call?.onProgress ?? ((): void => {}) };
  const { revisit } = gate;
  const resends = revisit?.begun === false && method === 'POST';
  if (revisit) revisit.begun = true;
  const decided = (resends ? requireResend(asker, url) : requireAccess(asker, url, 'read', 'open a page')).then(
    () => true,
    (error) => {
      if (!(error instanceof TabsightError) || signal.aborted) return false;
      gate.refusal = error;
      revisit?.end.abort(error);
      return false;
    },
  );
  gate.held = { giveUp, decided };
  return decided.finally(() => {
    if (gate.held?.giveUp === giveUp) gate.held = undefined;
  });
}

/** Undefined for a response that leads nowhere else. */
function destinationOf(paused: Protocol.Fetch.RequestPausedEvent): string | undefined {
  const { request, responseStatusCode: status, responseErrorReason, responseHeaders } = paused;
  if (status === undefined) return responseErrorReason ? undefined : request.url;
  const location = responseHeaders?.find(({ name }) => name.toLowerCase() === 'location')?.value;
  const leadsOn = status >= 300 && status < 400 && location && URL.canParse(location, request.url);
  return leadsOn ? new URL(location, request.url).href : undefined;
}

async function decide(tabId: number, paused: Protocol.Fetch.RequestPausedEvent, session?: string): Promise<void> {
  const { requestId, frameId, request } = paused;
  const [held, url] = [holderOf(tabId), destinationOf(paused)];
  if (held && gateOf(held.tab).bypassed) return;
  const outermost = !session && frameId === held?.tab.loading.frameId;
  const judging =
    held && url && paused.resourceType === 'Document'
      ? outermost
        ? pageMayLoad(held.lease, held.tab, url, request.method)
        : frameMayLoad(held.lease, url)
      : undefined;
  // An aborted navigation leaves the tab where it was.
  if ((await judging?.catch(() => false)) === false)
    await send(tabId, 'Fetch.failRequest', { requestId, errorReason: 'Aborted' }, session);
  else if (!held || !(await answerByMock(held.lease, tabId, paused, session)))
    await send(tabId, 'Fetch.continueRequest', { requestId }, session);
}

/** Must listen before the tabs do, so that a frame with a process of its own is gated before it is let go. */
export function keepGates(ready: Promise<unknown>): void {
  chrome.debugger.onEvent.addListener(({ tabId = -1, sessionId }, method, params?: object) => {
    if (method === 'Fetch.requestPaused')
      ready.then(() => decide(tabId, params as Protocol.Fetch.RequestPausedEvent, sessionId)).catch(() => {});
    const child = method === 'Target.attachedToTarget' && (params as Protocol.Target.AttachedToTargetEvent);
    if (child && child.targetInfo.type === 'iframe') hold(tabId, child.sessionId).catch(() => {});
  });
}
