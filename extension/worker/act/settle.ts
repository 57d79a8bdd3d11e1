import type { Outcome } from '../../../shared/page-model.ts';
import type { Timeouts } from '../../../shared/protocol/methods.ts';
import type { Line, Pulse } from '../../../shared/protocol/page-calls.ts';
import { looksBusy } from '../../../shared/text.ts';
import { findDownloads } from '../downloads.ts';
import { waitUntilDrawn } from '../drawn.ts';
import { differs } from '../observe/diff.ts';
import { incidentsOf } from '../tabs/incidents.ts';
import type { Exchange } from '../tabs/traffic.ts';
import { type Work, withPage } from '../work.ts';
import type { Effect } from './action.ts';
import { describeRequest } from './browser-requests.ts';
import { difference, feelPulse, missesFrame, type Snapshot, takeSnapshot, type Watch } from './watch.ts';

/** A page script cannot see the page's timers, so these bounded quiet periods stand in for them. */
const WAIT_MS = {
  /** After the last change, for whatever it sets off. */
  quiet: 25,
  /** Within this time of the input, a request is taken to be its effect. */
  prompt: 60,
  /** For the page to take back a value that it does not want. */
  undo: 120,
  /** For a list of suggestions after typing. */
  suggestions: 450,
  /** Before an action is said to have done nothing. */
  effect: 500,
  /** For a number that changed late and alone to change again, as a clock would. */
  tick: 1_200,
  /** For a tab that the page has set about opening. */
  newTab: 1_500,
  /** For changes that never stop, though no request is on its way. */
  restless: 1_500,
};
const POLL_MS = 8;

export interface Settled {
  outcome: Exclude<Outcome, 'dialog'>;
  after?: Snapshot;
  notes: string[];
}

/** An app's routes differ in the path, or in a fragment that looks like one. */
const routeOf = (url: string): string => url.replace(/\?[^#]*/, '').replace(/#(?![!/]).*/, '');

export const hasNavigated = ({ tab: { loading } }: Work, { commits, url }: Watch): boolean =>
  loading.commits !== commits || routeOf(loading.url) !== routeOf(url);

function judge(
  work: Work,
  watch: Watch,
  effect: Effect,
  pulse: Pulse,
  after: Snapshot | undefined,
  inputAt: number,
): Omit<Settled, 'after'> {
  if (hasNavigated(work, watch)) return { outcome: 'navigated', notes: [] };
  const { before } = watch;
  // An agent that never pauses gives no chance to learn the polls, but a read that comes late and again is one.
  const lateRead = ({ method, startedAt }: Exchange): boolean =>
    method === 'GET' && startedAt > inputAt + WAIT_MS.prompt;
  const sent = work.tab.traffic.all.filter((exchange) => exchange.asks && !(lateRead(exchange) && exchange.repeats));
  const moved =
    before &&
    after &&
    (before.modal !== after.modal ||
      Math.abs(before.scroll.y - after.scroll.y) + Math.abs(before.scroll.x - after.scroll.x) > 1);
  const shows = before && after && differs(difference(before, after));
  if (
    shows ||
    moved ||
    effect.outcome === 'changed' ||
    work.tab.loading.url.replace(/#$/, '') !== watch.url.replace(/#$/, '')
  )
    return { outcome: 'changed', notes: [] };
  if (sent.some((exchange) => exchange.sameSite && !lateRead(exchange)))
    return { outcome: 'changed', notes: ['a request went to the site; the page shows nothing new'] };
  const { downloadsBegun, downloadIds, prompts, chooser, signIn } = incidentsOf(work.tab);
  if (downloadsBegun || downloadIds.size) return { outcome: 'changed', notes: [] };
  if (prompts.size || signIn) return { outcome: 'unknown', notes: [] };
  if (chooser) return { outcome: 'no_effect', notes: [] };
  if (effect.outcome) return { outcome: effect.outcome, notes: [] };
  if (work.tab.standIn) return { outcome: 'unknown', notes: ['the page shows nothing new; requests cannot be seen'] };
  if (before && after && missesFrame(before, after))
    return { outcome: 'unknown', notes: ['a frame was too busy to be compared; observe the page'] };
  if (sent.length) return { outcome: 'unknown', notes: ['only a request followed that may be unrelated'] };
  if (pulse.marked)
    return {
      outcome: 'unknown',
      notes: ["the page's markup changed, but not its text or controls; a screenshot may show how"],
    };
  if (effect.opaque || !before || !after)
    return { outcome: 'unknown', notes: ['its effect cannot be read back; take a screenshot'] };
  return { outcome: 'no_effect', notes: [] };
}

const showsBusy = ({ before }: Watch, after: Snapshot | undefined): boolean =>
  before !== undefined &&
  after !== undefined &&
  difference(before, after).added.some(
    ({ text }) => [text, ...(text.match(/(?<=")[^"]+(?=")/g) ?? [])].some(looksBusy) || text.includes('[loading]'),
  );

/** On a page that has only just opened, a clock has not been told from an effect yet. */
function onlyNumbersDiffer({ before }: Watch, after: Snapshot | undefined): boolean {
  const { added = [], removed = [] } = before && after ? difference(before, after) : {};
  const shape = (lines: Line[]): string => lines.map(({ key, text }) => (key ?? text).replace(/\d+/g, '0')).join('\n');
  return added.length > 0 && shape(added) === shape(removed);
}

/** Waits for what the input started (a navigation, requests, animations) and for nothing else, then says what came of it. */
export async function settle(work: Work, watch: Watch, effect: Effect, timeouts: Timeouts): Promise<Settled> {
  const { tab } = work;
  const { loading, traffic } = tab;
  const incidents = incidentsOf(tab);
  const [inputAt, started] = [Date.now(), tab.clock.now()];
  /** Whether a look has found the page unchanged, and then the first look that found only a number changed. */
  let idle = false;
  let tick: { at: number; after: Snapshot } | undefined;
  let looked = false;
  let seen: { changes: number; after?: Snapshot; at: number } | undefined;
  for (; ; await withPage(work, () => tab.nextEvent(POLL_MS))) {
    if (Date.now() - tab.openingAt < WAIT_MS.newTab) {
      // A tab that was opened for a download closes again, or never shows.
      await findDownloads(tab, watch.startedAt);
      if (incidents.downloadIds.size) [tab.openingAt, tab.opened] = [0, []];
    }
    if (
      incidents.signIn &&
      !loading.pending &&
      loading.commits === watch.commits &&
      traffic.quietMs(timeouts.action) === 0 &&
      tab.clock.now() - started > WAIT_MS.effect
    ) {
      return { outcome: 'unknown', notes: [] };
    }
    if (tab.opened.length) return { outcome: 'navigated', notes: [] };
    if (loading.pending || loading.commits !== watch.commits) {
      work.onProgress('waiting for the next page');
      const drawing = await waitUntilDrawn(work, timeouts.navigation);
      if (loading.commits !== watch.commits)
        return { outcome: 'navigated', notes: drawing === 'drawn' ? [] : ['still loading'] };
      if (drawing === 'loading') return { outcome: 'changed', notes: ['the next page has not arrived yet'] };
    }
    const pulse = await feelPulse(work, watch);
    for (const name of pulse.requests) incidents.prompts.add(describeRequest(name));
    const waited = tab.clock.now() - started;
    const trafficQuietMs = traffic.quietMs(Number.POSITIVE_INFINITY);
    const pageAtRest =
      (pulse.quietMs >= WAIT_MS.quiet && !pulse.animating) || Math.min(waited, trafficQuietMs) > WAIT_MS.restless;
    const atRest =
      pageAtRest &&
      Math.min(pulse.changes ? pulse.quietMs : waited, trafficQuietMs) >= WAIT_MS.quiet &&
      (!effect.confirm || waited >= WAIT_MS.undo) &&
      Date.now() - tab.openingAt > WAIT_MS.newTab;
    const late = waited >= timeouts.action;
    if (pulse.animating) seen = undefined;
    if (!atRest && !late) {
      // The first look is taken during the quiet period, and stands if nothing changes after it.
      if (!looked && pulse.changes && !pulse.animating && !traffic.all.length)
        seen = { changes: pulse.changes, after: await takeSnapshot(work), at: 0 };
      looked = true;
      continue;
    }

    const patienceMs = effect.mayAnswerLate ? WAIT_MS.suggestions : effect.outcome ? 0 : WAIT_MS.effect;
    // Style alone can change what shows, as on hover, so the last look is always a fresh one.
    const lastLook = waited >= patienceMs && (seen?.at ?? 0) < patienceMs;
    if (seen?.changes !== pulse.changes || lastLook)
      seen = { changes: pulse.changes, after: await takeSnapshot(work), at: waited };
    if (loading.pending || loading.commits !== watch.commits) continue;
    const verdict = judge(work, watch, effect, pulse, seen.after, inputAt);
    if (late) return { ...verdict, after: seen.after, notes: [...verdict.notes, 'the page is still at work'] };
    if (idle && !traffic.all.length && seen.after && onlyNumbersDiffer(watch, seen.after)) {
      tick ??= { at: waited, after: seen.after };
      if (differs(difference(tick.after, seen.after)))
        return { outcome: 'unknown', after: seen.after, notes: ['only a number that keeps ticking changed'] };
      if (waited - tick.at < WAIT_MS.tick) continue;
    }
    idle ||= verdict.outcome === 'no_effect';
    const answered = effect.mayAnswerLate
      ? traffic.all.length > 0 && pulse.marked > 0
      : verdict.outcome === 'changed' || verdict.outcome === 'navigated';
    if ((answered || waited >= patienceMs) && !showsBusy(watch, seen.after)) return { ...verdict, after: seen.after };
  }
}
