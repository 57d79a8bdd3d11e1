import { hasCode } from '../../../shared/failure.ts';
import type { Line, Point, Pulse } from '../../../shared/protocol/page-calls.ts';
import { within } from '../../../shared/waiting.ts';
import { FRAME_PATIENCE_MS } from '../frames.ts';
import { compare, type Difference } from '../observe/diff.ts';
import { type Entry, survey } from '../observe/survey.ts';
import { tryPage } from '../page-calls.ts';
import type { Page } from '../work.ts';
import { holdFileDialogs, wrapBrowserRequests } from './browser-requests.ts';

/** How much of a page, from its top, is compared before and after an action. The screen always is. */
const SNAPSHOT_TOKENS = 8_000;

export interface Snapshot {
  entries: Entry[];
  /** The page goes on beyond these lines. */
  cut: boolean;
  title: string;
  modal: boolean;
  scroll: Point;
  frameIds: number[];
  /** The frames that did not answer in time. */
  slow: Set<number>;
}

/** Undefined while the tab is between two documents. */
export async function takeSnapshot(page: Page): Promise<Snapshot | undefined> {
  try {
    const { outer, entries, frameIds, slow } = await survey(page, {
      mode: 'snapshot',
      frameId: 0,
      budget: SNAPSHOT_TOKENS,
    });
    return {
      entries,
      cut: entries.some((entry) => entry.rest),
      title: outer.title,
      modal: outer.modal,
      scroll: outer.scroll,
      frameIds,
      slow,
    };
  } catch (error) {
    if (hasCode(error, 'page_unreadable')) return undefined;
    throw error;
  }
}

/** A frame that was too slow for the other snapshot has neither come nor gone. */
const linesOf = ({ entries }: Snapshot, { slow }: Snapshot): Line[] =>
  entries.flatMap(({ line, inFrames }) => (line && !inFrames?.some((id) => slow.has(id)) ? line : []));

/** Whether a frame was read in one of two snapshots only, so that nothing is known of what changed in it. */
export const missesFrame = (before: Snapshot, after: Snapshot): boolean =>
  before.frameIds.some((id) => after.slow.has(id)) || after.frameIds.some((id) => before.slow.has(id));

export const difference = (before: Snapshot, after: Snapshot): Difference =>
  compare(linesOf(before, after), linesOf(after, before), before.cut || after.cut);

/** A tab's state just before some input, against which the input's effects are judged. */
export interface Watch {
  before?: Snapshot;
  url: string;
  commits: number;
  startedAt: number;
}

const framesOf = ({ before }: Watch): number[] => before?.frameIds ?? [0];

export const markOf = ({ tab }: Page): Watch => ({
  url: tab.loading.url,
  commits: tab.loading.commits,
  startedAt: Date.now(),
});

export async function startWatch(page: Page): Promise<Watch> {
  wrapBrowserRequests(page.tab);
  holdFileDialogs(page.tab, true);
  const [before] = await Promise.all([takeSnapshot(page), tryPage(page, 0, 'begin', null)]);
  const watch = { before, ...markOf(page) };
  const children = framesOf(watch).filter((frameId) => frameId !== 0);
  await within(FRAME_PATIENCE_MS, Promise.all(children.map((frameId) => tryPage(page, frameId, 'begin', null))));
  page.tab.traffic.begin();
  page.tab.inputs++;
  return watch;
}

/** From here on, what the page does is its own doing. */
export function endWatch(page: Page, watch: Watch): void {
  page.tab.traffic.end();
  holdFileDialogs(page.tab, false);
  const anyway = { ...page, signal: new AbortController().signal };
  for (const frameId of framesOf(watch)) tryPage(anyway, frameId, 'end', null).catch(() => {});
}

/** The activity of all the watched frames together. */
export async function feelPulse(page: Page, watch: Watch): Promise<Pulse> {
  const asking = framesOf(watch).map((frameId) =>
    frameId ? within(FRAME_PATIENCE_MS, tryPage(page, frameId, 'pulse', null)) : tryPage(page, 0, 'pulse', null),
  );
  const pulses = (await Promise.all(asking)).filter((pulse) => pulse !== undefined);
  return {
    requests: pulses.flatMap((pulse) => pulse.requests),
    changes: pulses.reduce((sum, pulse) => sum + pulse.changes, 0),
    marked: pulses.reduce((sum, pulse) => sum + pulse.marked, 0),
    quietMs: Math.min(...pulses.map((pulse) => pulse.quietMs)),
    animating: pulses.some((pulse) => pulse.animating),
  };
}
