import browser from 'webextension-polyfill';
import { LIMITS } from '../../shared/limits.ts';
import { type FrameSlot, isObstacle, type Obstacle, type Point } from '../../shared/protocol/page-calls.ts';
import { REF } from '../../shared/tools/spec.ts';
import { within } from '../../shared/waiting.ts';
import { readableFrames } from './guard/withheld.ts';
import { callPage, tryPage } from './page-calls.ts';
import { type Page, pause } from './work.ts';

/** An advertisement's frame that is busy must not hold up the page. */
export const FRAME_PATIENCE_MS = 1_000;

function depthOf({ tab }: Page, frameId: number): number {
  let depth = 0;
  for (let parent = tab.parents.get(frameId); parent; parent = tab.parents.get(parent.frameId)) depth++;
  return depth;
}

/**
 * Chrome's id for each of a frame's `<iframe>`s, by key. Frames that cannot be read are missing, and those that were
 * only too slow are added to `slow`.
 */
export async function childFrames(
  page: Page,
  frameId: number,
  wanted: FrameSlot[],
  slow?: Set<number>,
): Promise<Map<number, number>> {
  const ids = new Map<number, number>();
  if (!wanted.length || depthOf(page, frameId) >= LIMITS.frameDepth) return ids;
  const all = (await browser.webNavigation.getAllFrames({ tabId: page.tab.id })) ?? [];
  const inside = all.filter((frame) => frame.parentFrameId === frameId);
  const children = (await readableFrames(page, inside))
    .filter((frame) => !frame.errorOccurred)
    // Pages hold many empty frames, and asking each costs an injection.
    .filter((frame) => !frame.url.startsWith('about:') || wanted.some((slot) => slot.blank))
    .map((frame) => frame.frameId);
  if (!children.length) return ids;
  const indexes = await callPage(page, frameId, 'indexFrames', { keys: wanted.map(({ key }) => key) });
  const slots = wanted.map(({ key }, at) => ({ key, index: indexes[at] ?? -1 }));
  const pair = async (
    child: number,
    matches: (slot: (typeof slots)[number], place: { index: number; greeting?: string }) => boolean,
  ): Promise<void> => {
    const answer = await within(
      FRAME_PATIENCE_MS,
      tryPage(page, child, 'frameIndex', null).then((place) => ({ place })),
    );
    if (!answer) slow?.add(child);
    const place = answer?.place;
    const slot = place && slots.find((each) => matches(each, place));
    if (!slot) return;
    slow?.delete(child);
    ids.set(slot.key, child);
    page.tab.parents.set(child, { frameId, key: slot.key });
  };
  await Promise.all(
    children.map((child) =>
      pair(child, (slot, place) =>
        slot.index >= 0 ? slot.index === place.index : place.greeting === String(slot.key),
      ),
    ),
  );

  const strangers = (): number[] => children.filter((child) => ![...ids.values()].includes(child));
  const unindexed = (): typeof slots => slots.filter((slot) => slot.index < 0 && !ids.has(slot.key));
  for (let tries = 0; tries < 3 && unindexed().length && strangers().length; tries++) {
    await Promise.all(
      unindexed().map(({ key }) => tryPage(page, frameId, 'greetFrame', { key, greeting: String(key) })),
    );
    await pause(page, 10 * tries);
    await Promise.all(
      strangers().map((child) => pair(child, (slot, place) => slot.index < 0 && place.greeting === String(slot.key))),
    );
  }
  return ids;
}

/** Chrome's id for one of a frame's `<iframe>`s, if there is one and it can be read. */
export async function childFrame(page: Page, frameId: number, slot?: FrameSlot): Promise<number | undefined> {
  return slot && (await childFrames(page, frameId, [slot])).get(slot.key);
}

/** The element that a scope names, if it is a ref, and the frame that reading begins in. */
export function rootOf({ lease, tab }: Page, scope = ''): { root?: number; frameId: number } {
  const ref = REF.exec(scope)?.[1];
  return ref ? { root: Number(ref), frameId: lease.frameOf(tab, Number(ref)) } : { frameId: 0 };
}

/** Takes a point in a frame up to the tab's viewport. With `check`, nothing may cover the frame there at any level. */
export async function toViewport(
  page: Page,
  frameId: number,
  point: Point,
  check: boolean,
): Promise<{ point: Point } | Obstacle> {
  if (frameId === 0) return { point };
  const parent = page.tab.parents.get(frameId);
  if (!parent) return { obstacle: 'stale_ref' };
  const lifted = await callPage(page, parent.frameId, 'liftPoint', { key: parent.key, point, check });
  return isObstacle(lifted) ? lifted : toViewport(page, parent.frameId, lifted.point, check);
}
