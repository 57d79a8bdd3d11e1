import { aftermathOf } from '../../../shared/aftermath.ts';
import { toFailure } from '../../../shared/failure.ts';
import type { Observation, Outcome } from '../../../shared/page-model.ts';
import type { CapturedAction } from '../../../shared/protocol/recording-methods.ts';
import { maskPageData } from '../../../shared/secrets/mask-data.ts';
import { shownHeader } from '../guard/withheld.ts';
import { maskFor } from '../secrets/conceal.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Errand, Work } from '../work.ts';
import { studioOf } from './pictures/studio.ts';
import { recordingOf, tell } from './recordings.ts';

/** What is known of an action before it ends. */
export type Deed = Pick<CapturedAction, 'recorded' | 'target' | 'point' | 'healed'>;

export interface Beginning {
  tab: Tab;
  at: number;
}

export interface Ending {
  outcome?: Outcome;
  /** What its call answers, if it is the call's last action. */
  seen?: Observation;
  error?: unknown;
}

/** A client's own words are no news to it, and a short secret that happens to equal them would spoil a replay. */
function masked(action: CapturedAction, tabs: Tab[]): CapturedAction {
  const clean = tabs.reduce((data, tab) => maskPageData(data, maskFor(tab)), action);
  const { plan, onto, after } = clean.recorded as Extract<Deed['recorded'], { kind: 'act' }>;
  const recorded = { ...action.recorded, ...(plan && { plan }), ...(onto && { onto }), after };
  return { ...clean, recorded, startedAt: action.startedAt, screenshot: action.screenshot };
}

function tellViewport({ lease, link }: Errand, { width, height }: Partial<chrome.tabs.Tab>): void {
  const recording = recordingOf(lease);
  const viewport = link.viewport ?? (width && height ? { width, height } : undefined);
  if (!recording || recording.toldViewport || !viewport) return;
  recording.toldViewport = true;
  tell(lease, { is: 'viewport', viewport });
}

/** Tells of what was done in one go. `work` is in the tab where it ended; the ending belongs to the last deed. */
export async function tellActions(work: Work, deeds: Deed[], from: Beginning, ending: Ending): Promise<void> {
  const { lease, tab } = work;
  const { outcome, seen, error } = ending;
  const ms = Date.now() - from.at;
  const screenshot = outcome === 'no_effect' ? undefined : await studioOf(work)?.afterStep(work);
  const now: Partial<chrome.tabs.Tab> = await chrome.tabs.get(tab.id).catch(() => ({}));
  const address = seen?.url ?? ((tab.attached ? tab.loading.url : now.url) || 'about:blank');
  const { url, title } = await shownHeader(lease, {
    tab: tab.number,
    url: address,
    title: seen?.title ?? now.title ?? '',
  });
  tellViewport(work, now);
  const text = url === address ? (seen?.text ?? '') : '';
  const after = outcome && aftermathOf({ outcome, url, title, text });
  const last = {
    ms,
    screenshot,
    outcome,
    error: error === undefined ? undefined : toFailure(error),
    opened: tab === from.tab ? undefined : tab.number,
  };
  for (const deed of deeds) {
    const facts = { ...deed, startedAt: new Date(from.at).toISOString(), tab: from.tab.number, url };
    const action =
      deed === deeds.at(-1)
        ? { ...facts, ...last, recorded: { ...deed.recorded, after } }
        : { ...facts, ms: 0, outcome: 'changed' as const };
    tell(lease, { is: 'action', action: masked(action, [from.tab, tab]) });
  }
}
