import { isMove } from '../../shared/urls.ts';
import { Queue } from '../../shared/waiting.ts';
import { act } from './act/batch.ts';
import { capture } from './capture.ts';
import { announceChange } from './changes.ts';
import { withConsent } from './consent/consent.ts';
import { readContent } from './content.ts';
import { once } from './faults/once.ts';
import { steadily } from './faults/steady.ts';
import { listForms } from './forms/list.ts';
import { type Admitted, admit } from './guard/admit.ts';
import { underSiteRules } from './guard/visit.ts';
import { INSPECTION_PERFORMERS } from './inspection/performers.ts';
import type { Serve } from './link/link.ts';
import { observe } from './observe/observe.ts';
import { oversee } from './oversight/oversee.ts';
import { PROFILE_PERFORMERS } from './profiles/performers.ts';
import { explainProxyRefusal } from './profiles/proxy-login.ts';
import { manageTabsOnRecord, navigateOnRecord } from './recording/moves.ts';
import { picture, studioOf } from './recording/pictures/studio.ts';
import { RECORDING_PERFORMERS } from './recording/record.ts';
import { concealing } from './secrets/conceal.ts';
import { attend } from './sharing/attend.ts';
import { SHARING_PERFORMERS } from './sharing/performers.ts';
import { releaseTabs } from './tabs/closing.ts';
import { forgetLease, leaseFor, saveLeases } from './tabs/leases.ts';
import { openTab } from './tabs/opening.ts';
import type { Tab } from './tabs/tab.ts';
import { TARGET_PERFORMERS } from './targets/performers.ts';
import type { Errand, Performers, Work } from './work.ts';

const ERRANDS = { ...PROFILE_PERFORMERS, ...SHARING_PERFORMERS, ...RECORDING_PERFORMERS };

type PageRequest = Exclude<Admitted, { method: 'tabs' | 'release' | keyof typeof ERRANDS }>;

const isErrand = (request: Admitted): request is Extract<Admitted, { method: keyof typeof ERRANDS }> =>
  request.method in ERRANDS;

/** Calls that arrive together must agree on whether the session has a tab yet. */
const choosing = new Queue();

function chooseTab({ lease, link }: Errand, { method, params }: PageRequest): Promise<Tab> {
  return choosing.run(async () => {
    const needsOne =
      method === 'navigate' &&
      (params.newTab || (params.tab === undefined && !lease.tabs.length && !isMove(params.url)));
    return needsOne ? openTab(lease, link) : lease.tab(params.tab);
  });
}

const PERFORMERS: Performers<PageRequest['method']> = {
  navigate: navigateOnRecord,
  observe,
  act,
  content: readContent,
  screenshot: capture,
  picture,
  forms: listForms,
  ...TARGET_PERFORMERS,
  ...INSPECTION_PERFORMERS,
};

function perform(work: Work, request: PageRequest): Promise<unknown> {
  const bare = (): Promise<unknown> => PERFORMERS[request.method](work, request.params as never);
  const agreed = (): Promise<unknown> => withConsent(work, request, bare);
  const attended = (): Promise<unknown> => attend(work, request, agreed);
  const ruled = (): Promise<unknown> => underSiteRules(work, request, attended);
  return concealing(work, request, () => steadily(work, request, ruled));
}

function inTurn(work: Work, request: PageRequest): Promise<unknown> {
  const { tab, lease, signal } = work;
  return tab.queue.run(async () => {
    signal.throwIfAborted();
    lease.tab(tab.number);
    tab.busy = true;
    announceChange();
    try {
      if (request.method !== 'act') await studioOf(work)?.pictured();
      return await perform(work, request);
    } catch (error) {
      return explainProxyRefusal(tab, error);
    } finally {
      tab.busy = false;
      tab.lastUsed = lease.record.lastUsed = Date.now();
    }
  });
}

async function carryOut(errand: Errand, request: Admitted): Promise<unknown> {
  const { lease } = errand;
  if (request.method === 'tabs') return manageTabsOnRecord(errand, request.params);
  if (request.method === 'release') {
    await releaseTabs(lease);
    forgetLease(lease);
    return null;
  }
  if (isErrand(request))
    return withConsent<unknown>(errand, request, () => ERRANDS[request.method](errand, request.params as never));
  return inTurn({ ...errand, tab: await chooseTab(errand, request) }, request);
}

/** Answers one request from either link. */
export const serve: Serve = (sent, options, link) =>
  once(sent, options, async (request, lasting) => {
    const admitted = admit(request);
    const lease = leaseFor(request.client);
    try {
      return await oversee(lease, admitted, lasting, (watched) => carryOut({ ...watched, lease, link }, admitted));
    } finally {
      saveLeases();
    }
  });
