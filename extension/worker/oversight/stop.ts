import browser, { type Storage } from 'webextension-polyfill';
import { type Failure, TabsightError } from '../../../shared/failure.ts';
import { abortable } from '../../../shared/waiting.ts';
import { announceChange } from '../changes.ts';
import { answerQuestion, openQuestions } from '../guard/questions.ts';
import type { LinkKind } from '../link/link.ts';
import { logActivity } from './activity.ts';

/** The name of the keyboard shortcut in the manifest. */
export const STOP_COMMAND = 'stop';

const VERSION = 1;
const next = "Do not retry or try another way. Ask the user what they want; they press Resume in Tabsight's popup.";
const CUT_SHORT: Failure = { code: 'stopped', message: 'The user pressed Stop; the call may be partly done.', next };
const NOT_BEGUN: Failure = { code: 'stopped', message: 'The user has pressed Stop, so nothing was done.', next };

const running = new Set<AbortController>();
let stopped = false;
let store: Storage.StorageArea;
let loaded: Promise<void>;

/** Stop outlasts the user's browser, but not a launched one: its next run may have no window to press Resume in. */
export function loadStop(kind: LinkKind['kind']): Promise<void> {
  store = kind === 'native' ? browser.storage.local : browser.storage.session;
  loaded = store.get('stop').then(({ stop }) => {
    stopped = (stop as { stopped: boolean } | undefined)?.stopped ?? false;
  });
  return loaded;
}

export const isStopped = (): boolean => stopped;

function endEverything(): void {
  for (const request of running) request.abort(new TabsightError(CUT_SHORT));
  // A page that moves on by itself raises a question that belongs to no request.
  for (const { id } of openQuestions()) answerQuestion(id, 'no');
}

async function setStopped(wanted: boolean): Promise<void> {
  await loaded;
  if (stopped === wanted) return;
  stopped = wanted;
  if (stopped) endEverything();
  logActivity({ what: stopped ? 'You stopped every agent' : 'You let agents go on', tone: 'user' });
  announceChange();
  await store.set({ stop: { version: VERSION, stopped } });
}

export const stop = (): Promise<void> => setStopped(true);
export const resume = (): Promise<void> => setStopped(false);

/** Stop aborts the signal that `run` gets, and fails the request at once, even while it waits its turn. */
export async function unlessStopped<T>(signal: AbortSignal, run: (signal: AbortSignal) => Promise<T>): Promise<T> {
  await loaded;
  if (stopped) throw new TabsightError(NOT_BEGUN);
  const request = new AbortController();
  running.add(request);
  try {
    return await abortable(run(AbortSignal.any([signal, request.signal])), request.signal);
  } finally {
    running.delete(request);
  }
}
