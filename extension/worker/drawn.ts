import type { Readiness } from '../../shared/protocol/page-calls.ts';
import { isWebUrl } from '../../shared/urls.ts';
import { markListeners } from './observe/listeners.ts';
import { injectEarly, tryPage } from './page-calls.ts';
import { type Page, withPage } from './work.ts';

/** How long after it is parsed a page may take over each thing, before it is taken as it stands. */
const PATIENCE_MS = {
  /** The load event, which slow images and advertisements hold up. */
  load: 1_000,
  /** Requests and changes, on a page that already shows something. */
  activity: 2_000,
  /** Showing anything at all, when no request is on its way. */
  blank: 3_000,
  paint: 2_000,
};
const QUIET_MS = 50;
const POLL_MS = 15;

export type Drawing = 'drawn' | 'unfinished' | 'loading';

function isDrawn({ tab }: Page, facts: Readiness, sinceMs: number, painted: boolean): boolean {
  const quietMs = tab.traffic.quietMs(Number.POSITIVE_INFINITY);
  if (facts.undrawn) return Math.min(sinceMs, facts.quietMs) > PATIENCE_MS.blank && quietMs > PATIENCE_MS.load;
  if (!tab.loading.loaded && sinceMs < PATIENCE_MS.load) return false;
  if (painted && facts.painting) return false;
  const fetched = tab.traffic.all.some((exchange) => exchange.asks);
  const still = facts.lively || fetched ? Math.min(quietMs, facts.quietMs, sinceMs) >= QUIET_MS : quietMs > 0;
  return still || sinceMs > PATIENCE_MS.activity;
}

/**
 * Waits until the tab's page has arrived and drawn itself, through any redirects. A page with no scripts is ready
 * at once. `painted` also waits for fonts, images on screen and animations.
 */
export async function waitUntilDrawn(page: Page, timeoutMs: number, painted = false): Promise<Drawing> {
  const { tab } = page;
  const { loading } = tab;
  const started = tab.clock.now();
  let searched: number | undefined;
  let entered: number | undefined;
  for (; tab.clock.now() < started + timeoutMs; await withPage(page, () => tab.nextEvent(POLL_MS))) {
    if (loading.commits !== entered && !loading.pending && loading.parsedAt === undefined) {
      entered = loading.commits;
      injectEarly(page);
    }
    if (loading.pending || loading.parsedAt === undefined) continue;
    if (loading.error || !isWebUrl(loading.url)) return 'drawn';
    const { commits } = loading;
    // The first search for listeners is the long one, and here it costs no wait of its own.
    const searching = commits !== searched && tab.worlds.injected.length > 0 && markListeners(page, new Set());
    if (searching) searched = commits;
    const [facts] = await Promise.all([tryPage(page, 0, 'readiness', null), searching]);
    if (loading.pending || loading.commits !== commits || facts?.parsed === false) continue;
    // An adopted tab was parsed before the debugger came, so its time counts from now.
    loading.parsedAt ||= Date.now();
    const stillPainting = painted && tab.clock.now() - started < PATIENCE_MS.paint;
    if (!facts || isDrawn(page, facts, Date.now() - loading.parsedAt, stillPainting)) return 'drawn';
  }
  return loading.pending ? 'loading' : 'unfinished';
}
