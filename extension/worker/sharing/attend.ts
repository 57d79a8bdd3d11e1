import type { Step } from '../../../shared/tools/step.ts';
import { withConsent } from '../consent/consent.ts';
import type { Admitted } from '../guard/admit.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Work } from '../work.ts';
import { noteLink } from './presence.ts';
import { readSelection, unannounced } from './selection.ts';
import { expectKeys, userIsTyping, waitOutTyping } from './typing.ts';
import { noteWriting } from './unsent.ts';
import { explainWall } from './walls.ts';

interface Call {
  /** Those that have not begun. */
  steps: Step[];
  /** The tab of the latest step. A batch may move on to a tab that it opened, but keeps its signal. */
  tab: Tab;
  paused: boolean;
}

const calls = new WeakMap<AbortSignal, Call>();

async function giveWay(work: Work, call: Call): Promise<void> {
  if (!userIsTyping(work.tab)) return;
  call.paused = true;
  await waitOutTyping(work);
}

/** It counts as text read on that site, as it does when the tab is borrowed by a call. */
const handOverSelection = (work: Work): Promise<string | undefined> =>
  withConsent(work, { method: 'borrow', params: {} }, () => readSelection(work));

/** Tells the session of tabs that the user has lent it from the popup. */
function loanNotes({ lease, tab: own }: Work): string[] {
  return lease.tabs
    .filter((tab) => unannounced.has(tab))
    .map((tab) => `the user has lent you ${tab === own ? 'this tab' : `tab ${tab.number}`}`);
}

/** Runs a request in a tab that the user may be using too. */
export async function attend<T>(work: Work, request: Admitted, run: () => Promise<T>): Promise<T> {
  const { tab, signal } = work;
  const call = { steps: request.method === 'act' ? [...request.params.steps] : [], tab, paused: false };
  calls.set(signal, call);
  noteLink(work.link);
  await giveWay(work, call);
  const selection = unannounced.has(tab) ? await handOverSelection(work) : undefined;
  const result = await run()
    .catch((error) => explainWall(tab, error))
    .finally(() => expectKeys(call.tab, undefined));
  const { notes } = (result ?? {}) as { notes?: string[] };
  notes?.push(...loanNotes(work), ...(call.paused ? ['paused while the user typed here'] : []));
  unannounced.delete(tab);
  return selection ? { ...result, selection } : result;
}

/** Called before each step of a batch. */
export async function yieldToUser(work: Work): Promise<void> {
  const call = calls.get(work.signal);
  if (!call) return;
  expectKeys(call.tab, undefined);
  await giveWay(work, call);
  call.tab = work.tab;
  const step = call.steps.shift();
  expectKeys(work.tab, step);
  noteWriting(work.tab, step);
}
