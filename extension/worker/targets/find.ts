import type { Params } from '../../../shared/protocol/methods.ts';
import { type FrameMatches, type SearchRequest, TARGET_CALL_REFS } from '../../../shared/protocol/target-calls.ts';
import type { Found } from '../../../shared/targets/model.ts';
import { tryWithin } from '../../../shared/waiting.ts';
import { childFrames, FRAME_PATIENCE_MS, rootOf } from '../frames.ts';
import { markListeners } from '../observe/listeners.ts';
import { callPage } from '../page-calls.ts';
import { headerOf } from '../tabs/list.ts';
import type { World } from '../tabs/worlds.ts';
import { type Page, throwIfCutShort } from '../work.ts';
import { callFinder, liftBoxes } from './finder.ts';

/** A frame may hold the whole of a long table. */
const SEARCH_PATIENCE_MS = 10 * FRAME_PATIENCE_MS;

type Gathered = Omit<FrameMatches, 'frames'> & { unreadFrames: number };

/** The best matches of a frame and of the frames inside it. */
async function searchFrame(
  page: Page,
  frameId: number,
  request: SearchRequest,
  scanned: Set<World>,
): Promise<Gathered> {
  // The listeners can only be handed to a page script that is already there.
  await callPage(page, frameId, 'pulse', null);
  await markListeners(page, scanned);
  const call = request.limit > TARGET_CALL_REFS.search ? 'searchAll' : 'search';
  const { frames, ...own } = await callFinder(page, frameId, call, request);
  await liftBoxes(
    page,
    frameId,
    own.matches.map((match) => match.control),
  );
  const gathered: Gathered = { ...own, unreadFrames: 0 };
  const ids = await childFrames(
    page,
    frameId,
    frames.map((frame) => frame.slot),
  );
  // One at a time, since calls that overlap leave wide gaps in the numbers of refs.
  for (const { slot, section, at } of frames) {
    const child = ids.get(slot.key);
    const searching = child && searchFrame(page, child, { ...request, root: undefined, section }, scanned);
    const inner = searching && (await tryWithin(SEARCH_PATIENCE_MS, searching));
    gathered.unreadFrames += inner ? inner.unreadFrames : 1;
    if (!inner) continue;
    gathered.matches = gathered.matches.concat(inner.matches.map((match) => ({ ...match, at })));
    gathered.total += inner.total;
  }
  gathered.matches = gathered.matches.sort((a, b) => b.score - a.score || a.at - b.at).slice(0, request.limit);
  return gathered;
}

export async function findTargets(page: Page, { tab: _tab, scope, ...request }: Params<'findTargets'>): Promise<Found> {
  const { root, frameId } = rootOf(page, scope);
  const { matches, total, modal, unreadFrames } = await searchFrame(page, frameId, { ...request, root }, new Set());
  throwIfCutShort(page);
  const notes = [
    modal && 'a modal shuts off the rest',
    unreadFrames > 0 && `${unreadFrames} of the frames could not be searched`,
  ].filter((note) => note !== false);
  return { ...(await headerOf(page.tab)), total, notes, controls: matches.map((match) => match.control) };
}
