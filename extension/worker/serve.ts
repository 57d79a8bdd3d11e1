import { isMove } from '../../shared/urls.ts';
import { abortable, Queue } from '../../shared/waiting.ts';
import { act } from './act/batch.ts';
import { capture } from './capture.ts';
import { announceChange } from './changes.ts';
import { readContent } from './content.ts';
import { type Admitted, admit } from './guard/admit.ts';
import { INSPECTION_PERFORMERS } from './inspection/performers.ts';
import type { Serve } from './link/link.ts';
import { attachToLeave, navigate } from './navigate.ts';
import { observe } from './observe/observe.ts';
import { PROFILE_PERFORMERS, type ProfileMethod } from './profiles/performers.ts';
import { explainProxyRefusal } from './profiles/proxy-login.ts';
import { releaseTabs } from './tabs/closing.ts';
import { forgetLease, leaseFor, saveLeases } from './tabs/leases.ts';
import { manageTabs } from './tabs/list.ts';
import { openTab } from './tabs/opening.ts';
import type { Tab } from './tabs/tab.ts';
import { TARGET_PERFORMERS } from './targets/performers.ts';
import type { Performers, Work } from './work.ts';

type PageRequest = Exclude<Admitted, { method: 'tabs' | 'release' | ProfileMethod }>;

const isErrand = (request: Admitted): request is Extract<Admitted, { method: ProfileMethod }> =>
  request.method in PROFILE_PERFORMERS;

/** Calls that arrive together must agree on whether the session has a tab yet. */
const choosing = new Queue();

function chooseTab({ lease, link }: Omit<Work, 'tab'>, { method, params }: PageRequest): Promise<Tab> {
  return choosing.run(async () => {
    const needsOne =
      method === 'navigate' &&
      (params.newTab || (params.tab === undefined && !lease.tabs.length && !isMove(params.url)));
    return needsOne ? openTab(lease, link) : lease.tab(params.tab);
  });
}

const PERFORMERS: Performers<PageRequest['method']> = {
  navigate,
  observe,
  act,
  content: readContent,
  screenshot: capture,
  ...TARGET_PERFORMERS,
  ...INSPECTION_PERFORMERS,
};

async function perform(work: Work, { method, params }: PageRequest): Promise<unknown> {
  await abortable(method === 'navigate' ? attachToLeave(work) : work.tab.attach(work.link), work.signal);
  return PERFORMERS[method](work, params as never);
}

function inTurn(work: Work, request: PageRequest): Promise<unknown> {
  const { tab, lease, signal } = work;
  return tab.queue.run(async () => {
    signal.throwIfAborted();
    lease.tab(tab.number);
    tab.busy = true;
    announceChange();
    try {
      return await perform(work, request);
    } catch (error) {
      return explainProxyRefusal(tab, error);
    } finally {
      tab.busy = false;
      tab.lastUsed = lease.record.lastUsed = Date.now();
    }
  });
}

/** Answers one request from either link. */
export const serve: Serve = async (request, options, link) => {
  const admitted = admit(request);
  const lease = leaseFor(request.client);
  try {
    if (admitted.method === 'tabs') return await manageTabs(lease, link, admitted.params);
    if (admitted.method === 'release') {
      await releaseTabs(lease);
      forgetLease(lease);
      return null;
    }
    const context = { ...options, lease, link };
    if (isErrand(admitted)) return await PROFILE_PERFORMERS[admitted.method](context, admitted.params as never);
    return await inTurn({ ...context, tab: await chooseTab(context, admitted) }, admitted);
  } finally {
    saveLeases();
  }
};
