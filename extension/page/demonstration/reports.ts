import type { RecorderReport } from '../../../shared/protocol/demonstration-calls.ts';
import { cleanAddress } from '../../../shared/secret-traces.ts';
import { knownTraces } from './secrets.ts';

let sent: Promise<unknown> = Promise.resolve();

function pathOf(frame: Window): number[] {
  const { parent } = frame;
  if (parent === frame) return [];
  return [...pathOf(parent), Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame)];
}

/** A message leaves the page at once, so it outlives a page that unloads, and it wakes a worker that has stopped. */
export function report(news: Pick<RecorderReport['demonstration'], 'gesture' | 'sighting'> = {}): void {
  // The script of an extension that was reloaded has nobody to tell.
  if (!chrome.runtime?.id) return;
  const traces = knownTraces();
  const url = window === top ? cleanAddress(location.href, traces) : undefined;
  const message: RecorderReport = {
    demonstration: { at: Date.now(), url, path: pathOf(window), traces, ...news },
  };
  sent = chrome.runtime.sendMessage(message).catch(() => {});
}

export const allHeard = (): Promise<unknown> => sent;
