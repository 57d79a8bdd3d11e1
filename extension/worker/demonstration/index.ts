import { fail } from '../../../shared/failure.ts';
import type { RecordedStep, Recording } from '../../../shared/recording.ts';
import { cleanAddress } from '../../../shared/secret-traces.ts';
import { holderOf } from '../tabs/leases.ts';
import { isDenied, requireWebTab, unreadable } from '../users-tab.ts';
import { currentDemonstration, keepDemonstration, turns } from './current.ts';
import { release } from './order.ts';
import { callRecorder, enter, leaveTabs } from './pages.ts';
import { stepsOf } from './reduce.ts';

export interface DemonstrationState {
  /** Chrome's id of the tab that it began in. */
  tabId: number;
  steps: RecordedStep[];
  /** It came to the limit of steps, and has recorded nothing since. */
  full?: true;
}

export function demonstrationState(): DemonstrationState | undefined {
  const current = currentDemonstration();
  return current && { tabId: current.tabs[0], steps: stepsOf(current.drafts), full: current.full };
}

async function end(): Promise<void> {
  const { tabs = [] } = currentDemonstration() ?? {};
  await keepDemonstration(undefined);
  await leaveTabs(tabs);
}

export const discardDemonstration = (): Promise<void> => turns.run(end);

/** Records what the user does in one of their tabs, and in the tabs that it opens. */
export const startDemonstration = (tabId: number): Promise<void> =>
  turns.run(async () => {
    if (currentDemonstration())
      fail('invalid_argument', 'A demonstration is being recorded already.', 'Finish or discard it first.');
    const start = cleanAddress(await requireWebTab(tabId), []);
    if (holderOf(tabId))
      fail('not_allowed', 'An agent is using this tab.', 'Take the tab back, or record in another one.');
    const channel = crypto.randomUUID();
    await keepDemonstration({ tabs: [tabId], start, channel, drafts: [], traces: [], chains: {} });
    const frames = ((await chrome.webNavigation.getAllFrames({ tabId })) ?? []).filter(
      ({ url, documentLifecycle }) => documentLifecycle === 'active' && !isDenied(url),
    );
    const entered = await Promise.all(frames.map((frame) => enter({ ...frame, tabId }, channel, false)));
    if (entered[frames.findIndex(({ frameId }) => frameId === 0)]) return;
    await end();
    unreadable();
  });

/** Ends the demonstration, with what is in the field that still has the focus. */
export async function finishDemonstration(): Promise<Recording> {
  const { tabs = [] } = currentDemonstration() ?? {};
  await Promise.all(tabs.map((tabId) => callRecorder({ tabId, allFrames: true }, 'flush', null)));
  release();
  return turns.run(async () => {
    const { start, drafts, traces } =
      currentDemonstration() ?? fail('invalid_argument', 'No demonstration is being recorded.', 'Start one first.');
    await end();
    return { start: cleanAddress(start, traces), steps: stepsOf(drafts) };
  });
}
