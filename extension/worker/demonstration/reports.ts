import type { RecorderReport } from '../../../shared/protocol/demonstration-calls.ts';
import type { Trace } from '../../../shared/secret-traces.ts';
import type { Selector } from '../../../shared/targets/plan.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { holderOf } from '../tabs/leases.ts';
import { isDenied } from '../users-tab.ts';
import { currentDemonstration, type Demonstration, keepDemonstration } from './current.ts';
import { callRecorder, documentOf, type Frame, leave } from './pages.ts';
import { mapTargets, take } from './take.ts';

const MOST_TRACES = 50;

/** The demonstration that a tab is being recorded for. An agent's input is trusted too, so its tabs are not. */
export function recordingIn(tabId: number): Demonstration | undefined {
  const current = currentDemonstration();
  return current?.tabs.includes(tabId) && !current.full && !holderOf(tabId) ? current : undefined;
}

/** A chain for each `<iframe>` on the way to a frame, outermost first. One that cannot be planned is empty. */
async function planFrames(tabId: number, frameId: number, path: number[]): Promise<Selector[][]> {
  const index = path.at(-1);
  if (index === undefined) return [];
  const parent = (await chrome.webNavigation.getFrame({ tabId, frameId }).catch(() => null))?.parentFrameId ?? -1;
  if (parent < 0) return path.map(() => []);
  const [outer, own = []] = await Promise.all([
    planFrames(tabId, parent, path.slice(0, -1)),
    callRecorder({ tabId, frameIds: [parent] }, 'planFrame', { index }),
  ]);
  return [...outer, own];
}

const joined = (known: Trace[], more: Trace[]): Trace[] =>
  [...new Map([...known, ...more].map((trace) => [JSON.stringify(trace), trace])).values()].slice(-MOST_TRACES);

export async function hearReport(
  { at, url: own, path, traces, gesture, sighting }: RecorderReport['demonstration'],
  { tab, frameId, documentId, origin = '' }: chrome.runtime.MessageSender,
): Promise<void> {
  if (tab?.id === undefined || frameId === undefined || !documentId) return;
  const frame: Frame = { tabId: tab.id, frameId, documentId };
  if (!currentDemonstration()?.tabs.includes(tab.id)) return leave(documentOf(frame));
  const [before, url] = [recordingIn(tab.id), (frameId ? tab.url : own) ?? ''];
  if (!before || !isWebUrl(url) || isDenied(url) || isDenied(origin)) return;

  const known = before.chains[documentId];
  const planned = sighting || (gesture && known) ? known : await planFrames(tab.id, frameId, path);
  const frames = planned?.every((chain) => chain.length) ? planned : (known ?? planned ?? []);
  const chains = frames.length ? { ...before.chains, [documentId]: frames } : before.chains;
  const demonstration = { ...before, chains, traces: joined(before.traces, traces) };
  const place = { at, tab: tab.id, frame: frameId, url, title: tab.title ?? '' };
  if (gesture) {
    const placed = mapTargets(gesture, ({ id, plan }) => ({ id, plan: { ...plan, frames } }));
    if (frameId) void callRecorder({ tabId: tab.id }, 'expect', null);
    await take(demonstration, { ...place, gesture: placed, origin });
  } else if (sighting) await take(demonstration, { ...place, sighting });
  else await keepDemonstration(demonstration);
}
