import { RECORDER_GLOBAL, type RecorderCalls } from '../../../shared/protocol/demonstration-calls.ts';
import { tryWithin } from '../../../shared/waiting.ts';
import { announceDialogs } from './dialogs.ts';

/** Putting the recorder into pages, calling it, and taking it out. */

type Target = chrome.scripting.InjectionTarget;

/** A page that is frozen or shows a dialog takes the call when it can. */
const PATIENCE_MS = 2_000;

/** A user style, for the reasons that the frame round an agent's tab is one. */
const SIGN = `@media screen { :root::after {
  all: initial !important; content: "" !important; position: fixed !important; inset: 0 !important;
  z-index: 2147483647 !important; pointer-events: none !important; border: 3px solid #e11d48 !important;
} }`;

const signIn = (target: Target): chrome.scripting.CSSInjection => ({ target, css: SIGN, origin: 'USER' });

/** Undefined if the document has no recorder, is gone, or does not answer. */
export async function callRecorder<Name extends keyof RecorderCalls>(
  target: Target,
  call: Name,
  argument: Parameters<RecorderCalls[Name]>[0],
): Promise<Awaited<ReturnType<RecorderCalls[Name]>> | undefined> {
  const func = (global: string, name: string, given: unknown): unknown =>
    Reflect.get(globalThis, global)?.[name](given);
  const args: [string, string, unknown] = [RECORDER_GLOBAL, call, argument];
  const results = await tryWithin(
    PATIENCE_MS,
    chrome.scripting.executeScript({ target, func, args, injectImmediately: true }),
  );
  return (results?.[0]?.result ?? undefined) as Awaited<ReturnType<RecorderCalls[Name]>> | undefined;
}

export interface Frame {
  tabId: number;
  frameId: number;
  documentId: string;
}

export const documentOf = ({ tabId, documentId }: Frame): Target => ({ tabId, documentIds: [documentId] });

/** Says whether the document could be entered. */
export async function enter(frame: Frame, channel: string, fresh: boolean): Promise<boolean> {
  const script = { target: documentOf(frame), injectImmediately: true };
  const entered = await tryWithin(PATIENCE_MS, chrome.scripting.executeScript({ ...script, files: ['recorder.js'] }));
  await callRecorder(script.target, 'start', { channel, fresh });
  await tryWithin(
    PATIENCE_MS,
    chrome.scripting.executeScript({ ...script, world: 'MAIN', func: announceDialogs, args: [channel] }),
  );
  // Each insertion needs a removal of its own, so one always comes first.
  const sign = signIn(script.target);
  if (frame.frameId === 0)
    await tryWithin(PATIENCE_MS, Promise.all([chrome.scripting.removeCSS(sign), chrome.scripting.insertCSS(sign)]));
  return entered !== undefined;
}

export async function leave(target: Target): Promise<void> {
  await Promise.all([
    callRecorder(target, 'stop', null),
    tryWithin(PATIENCE_MS, chrome.scripting.removeCSS(signIn(target))),
  ]);
}

export const leaveTabs = (tabs: number[]): Promise<unknown> =>
  Promise.all(tabs.map((tabId) => leave({ tabId, allFrames: true })));
