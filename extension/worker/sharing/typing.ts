import browser from 'webextension-polyfill';
import { z } from 'zod';
import { remembering } from '../../../shared/collections.ts';
import { fail } from '../../../shared/failure.ts';
import { hostOf } from '../../../shared/guard/hosts.ts';
import type { Step } from '../../../shared/tools/step.ts';
import { sleep } from '../../../shared/waiting.ts';
import { awaitUser } from '../guard/questions.ts';
import { noteUserVisit } from '../guard/signed-in.ts';
import { holderOf, saveLeases } from '../tabs/leases.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Work } from '../work.ts';
import { flagTab } from './loans.ts';
import { OwnKeys } from './own-keys.ts';

/** The user has stopped typing once no key has come for this long. */
const QUIET_MS = 3_000;
const POLL_MS = 100;

const keyReport = z.object({ key: z.string(), at: z.number(), password: z.boolean() });

const typedAt = new WeakMap<Tab, number>();
/** Tabs whose page gets none of the user's keys. There the agent gives way only when it is `paused`. */
const shielded = new WeakMap<Tab, { paused: boolean }>();
const waitingOut = new WeakSet<Tab>();
const ownKeys = remembering<Tab, OwnKeys>(() => new OwnKeys(), new WeakMap());

/** Runs in each frame of a tab that is in front; a tab behind gets no keys. It ends itself once nobody wants them. */
function reportKeys(): void {
  const world = globalThis as { tabsightKeys?: AbortController };
  const listening = new AbortController();
  world.tabsightKeys?.abort();
  world.tabsightKeys = listening;
  const report = async ({ isTrusted, key, target }: KeyboardEvent): Promise<void> => {
    if (!isTrusted || /^(?:Shift|Control|Alt|Meta)$/.test(key)) return;
    const password = target instanceof HTMLInputElement && target.type === 'password';
    const wanted = chrome.runtime?.id && (await chrome.runtime.sendMessage({ key, at: Date.now(), password }));
    if (!wanted) listening.abort();
  };
  addEventListener('keydown', report, { capture: true, signal: listening.signal });
}

export function listenForKeys(tabId: number, frameId?: number): void {
  const target = frameId === undefined ? { tabId, allFrames: true } : { tabId, frameIds: [frameId] };
  browser.scripting.executeScript({ target, func: reportKeys, injectImmediately: true }).catch(() => {});
}

export function hearKeys(ready: Promise<unknown>, usersBrowser: boolean): void {
  const hear = async (message: unknown, sender: chrome.runtime.MessageSender): Promise<boolean> => {
    await ready;
    const [report, held] = [keyReport.safeParse(message).data, holderOf(sender.tab?.id)];
    if (!report || !held) return false;
    if (ownKeys(held.tab).claims(report.key, report.at) || shielded.has(held.tab)) return true;
    typedAt.set(held.tab, Date.now());
    flagTab(held.lease, held.tab, 'touched');
    const host = hostOf(sender.url ?? '');
    if (usersBrowser && report.password && host) noteUserVisit(host);
    saveLeases();
    return true;
  };
  chrome.runtime.onMessage.addListener((message, sender, respond) => {
    void hear(message, sender).then(respond);
    return true;
  });
}

/** From now on the agent's keys in this tab are those of `step`. */
export function expectKeys(tab: Tab, step: Step | undefined): void {
  ownKeys(tab).begin(step, Date.now());
}

export function setShielded(tab: Tab, state: { paused: boolean } | undefined): void {
  if (state) shielded.set(tab, state);
  else shielded.delete(tab);
}

export const userIsTyping = (tab: Tab): boolean =>
  shielded.get(tab)?.paused ?? Date.now() - (typedAt.get(tab) ?? 0) < QUIET_MS;

/** The tab's running call is doing nothing but wait for the user. */
export const isWaitingOut = (tab: Tab): boolean => waitingOut.has(tab);

export const forgetTyping = (tab: Tab): boolean => typedAt.delete(tab);

export async function waitOutTyping(work: Work): Promise<void> {
  const { tab } = work;
  const quiet = async (): Promise<boolean> => {
    while (userIsTyping(tab)) await sleep(POLL_MS, work.signal);
    return true;
  };
  waitingOut.add(tab);
  const waiting = awaitUser(work, `paused while the user types in tab ${tab.number}`, quiet());
  if (!(await waiting.finally(() => waitingOut.delete(tab))))
    fail('timeout', `The user is still typing in tab ${tab.number}.`, 'Use another tab, or ask them.');
}
