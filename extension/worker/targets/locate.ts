import { fail } from '../../../shared/failure.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import type { Sighting } from '../../../shared/protocol/target-calls.ts';
import type { Located } from '../../../shared/targets/plan.ts';
import { fold } from '../../../shared/text.ts';
import { childFrame } from '../frames.ts';
import { markListeners } from '../observe/listeners.ts';
import { unlessGone } from '../page-calls.ts';
import { headerOf } from '../tabs/list.ts';
import { type Page, pause } from '../work.ts';
import { callFinder } from './finder.ts';

const RETRY_MS = [0, 20, 50, 100];
/** A lesser match that is hidden or has another name may be a leftover, so the real one gets this long to come. */
const DOUBT_MS = 1_000;

/** The element of a selector plan, if it is there now. */
export async function look(
  page: Page,
  { plan, like }: Pick<Params<'locate'>, 'plan' | 'like'>,
): Promise<(Sighting & { frameHealed: boolean }) | undefined> {
  let [frameId, frameHealed] = [0, false];
  for (const selectors of plan.frames) {
    const { found } = await callFinder(page, frameId, 'locate', { selectors, frame: true });
    const child = await childFrame(page, frameId, found?.slot);
    if (!found || child === undefined) return undefined;
    frameId = child;
    frameHealed ||= found.by > 0;
  }
  const { found } = await callFinder(page, frameId, 'locate', { selectors: plan.selectors, like });
  return found && { ...found, frameHealed };
}

/** Waits for the element of a selector plan, and gives it a ref. */
export async function locate(page: Page, params: Params<'locate'>): Promise<Located> {
  const { plan, like, timeout } = params;
  const started = page.tab.clock.now();
  for (let tries = 0; ; tries++) {
    const began = page.tab.clock.now();
    const found = await unlessGone(look(page, params));
    const waited = page.tab.clock.now() - started;
    const isSure = found && (!found.by || (found.shown && (like?.nameHas || fold(found.name) === fold(plan.name))));
    if (found && (isSure || waited >= Math.min(DOUBT_MS, timeout)))
      return { ...(await headerOf(page.tab)), ref: found.ref, by: found.by, frameHealed: found.frameHealed };
    if (waited >= timeout) fail('not_found', 'No selector of the plan finds exactly one element.', 'Observe the page.');
    if (tries === 1 && plan.role === 'clickable') await markListeners(page, new Set());
    // Searching a long page takes a while, and it must get time to work too.
    await pause(page, Math.max(RETRY_MS[tries] ?? 150, tries ? page.tab.clock.now() - began : 0));
  }
}
