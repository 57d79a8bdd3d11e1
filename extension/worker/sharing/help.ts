import browser from 'webextension-polyfill';
import { fail } from '../../../shared/failure.ts';
import { hostOf, siteOfUrl } from '../../../shared/guard/hosts.ts';
import { ruledAccess } from '../../../shared/guard/rules.ts';
import type { Params, Results } from '../../../shared/protocol/methods.ts';
import { sleep } from '../../../shared/waiting.ts';
import { requireAccess, verdictOn } from '../guard/access.ts';
import { askUser, awaitUser } from '../guard/questions.ts';
import { noteUserVisit } from '../guard/signed-in.ts';
import { siteRules } from '../guard/site-rules.ts';
import { grantSite } from '../guard/task-grants.ts';
import { callPage } from '../page-calls.ts';
import { headerOf } from '../tabs/list.ts';
import { letGo } from '../tabs/recovery.ts';
import type { Errand, Work } from '../work.ts';
import { holding } from './holds.ts';
import { asUsersOwn } from './presence.ts';
import { forgetTyping } from './typing.ts';

const POLL_MS = 300;
/** One step of a sign-in may leave the page bare for a moment before the next. */
const CLEAR_POLLS = 4;
const GIVE_UP = 'Do not try to get round it. Go on without this page, or ask them what they want.';

/** Gives the function that puts back what the user was looking at, unless they have moved on. */
async function bringForward(tabId: number): Promise<() => Promise<void>> {
  const { windowId = -1 } = await browser.tabs.get(tabId);
  const [shown] = await browser.tabs.query({ windowId, active: true });
  await browser.tabs.update(tabId, { active: true });
  await browser.windows.update(windowId, { focused: true });
  return async () => {
    if (shown && (await browser.tabs.get(tabId)).active) await browser.tabs.update(shown.id, { active: true });
  };
}

/** A sign-in made here is the user's, so later tasks must ask. This task keeps the access that it had. */
async function noteVisit({ lease }: Work, url: string): Promise<void> {
  const host = hostOf(url);
  if (!host) return;
  if (!ruledAccess(siteRules(), host) && (await verdictOn(lease, url)) === 'act') grantSite(lease, host);
  noteUserVisit(host);
}

async function askForHelp(work: Work, url: string, reason: string): Promise<string> {
  const tabId = work.tab.id;
  const hear = (visit: { tabId: number; frameId: number; url: string }): unknown =>
    visit.tabId === tabId && visit.frameId === 0 && noteVisit(work, visit.url);
  browser.webNavigation.onCommitted.addListener(hear);
  try {
    await noteVisit(work, url);
    const site = siteOfUrl(url) ?? '';
    const answer = await askUser(work, { kind: 'help', site, action: 'have your help', detail: reason, tabId });
    return answer === 'done' ? 'the user is done' : fail('needs_help', 'The user cannot help with this.', GIVE_UP);
  } finally {
    browser.webNavigation.onCommitted.removeListener(hear);
  }
}

/** A launched browser has no popup that anyone would answer in, so the page itself is watched. */
async function watchWall(work: Work, reason: string): Promise<string> {
  // Between two pages, or on a site that may not be read, the user is still at it.
  const isClear = async (): Promise<boolean> =>
    (await callPage(work, 0, 'wall', { anywhere: true }).catch(() => true)) === null;
  if (await isClear()) return 'no sign-in or CAPTCHA is recognised here, so nothing was waited for';
  const ended = new AbortController();
  const cleared = async (): Promise<boolean> => {
    for (let polls = 0; polls < CLEAR_POLLS; polls = (await isClear()) ? polls + 1 : 0)
      await sleep(POLL_MS, ended.signal);
    return true;
  };
  const why = `waiting for the user, in the browser's window: ${reason}`;
  const passed = await awaitUser(work, why, cleared()).finally(() => ended.abort());
  return passed ? 'the user is done' : fail('needs_help', 'Nobody signed in or passed the check in time.', GIVE_UP);
}

async function handOver(work: Work, reason: string): Promise<string> {
  const { tab, link } = work;
  if (tab.dialog) throw tab.interrupted.reason;
  const { url } = await headerOf(tab);
  if (!hostOf(url)) fail('page_unreadable', 'The tab shows no web page.', 'Navigate to the page that needs the user.');
  await requireAccess(work, url, 'read', 'read a page');
  // The debugger would log their sign-in, and hold each page of it to the agent's rules.
  await letGo(tab);
  // Tabs that the user opens from this one are theirs.
  tab.lastUsed = 0;
  const waiting = { ...work, signal: AbortSignal.any([work.signal, tab.interrupted]) };
  const putBack = await bringForward(tab.id);
  try {
    return await (link.kind === 'native' ? askForHelp(waiting, url, reason) : watchWall(waiting, reason));
  } finally {
    forgetTyping(tab);
    if (link.kind === 'native') await putBack().catch(() => {});
  }
}

/** Leaves a tab to the user for a sign-in or a CAPTCHA. Other calls on it wait their turn. */
export async function help(errand: Errand, { tab: number, reason }: Params<'help'>): Promise<Results['help']> {
  const { lease, link, signal } = errand;
  if (link.headless) {
    const next =
      'Ask the user to run this with --headed, or to sign in once with `tabsight warm` and use --saved-profile.';
    fail('needs_help', 'The browser is headless, so nobody can help in it.', next);
  }
  const tab = lease.tab(number);
  const note = await tab.queue.run(async () => {
    signal.throwIfAborted();
    lease.tab(tab.number);
    return holding(lease, () => asUsersOwn(tab.id, () => handOver({ ...errand, tab }, reason)));
  });
  return { tab: tab.number, notes: [note] };
}
