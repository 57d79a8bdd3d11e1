import { fail } from '../../../shared/failure.ts';
import type { KeyInput, MouseInput, PassedOn } from '../../../shared/protocol/fallback-calls.ts';
import { isObstacle } from '../../../shared/protocol/page-calls.ts';
import { childFrame, toViewport } from '../frames.ts';
import { tryPage } from '../page-calls.ts';
import type { Page } from '../work.ts';

/** Offers input to a frame, and then to each that it is passed on to. */
async function descend(
  page: Page,
  offer: (frameId: number) => Promise<PassedOn | undefined>,
  frameId = 0,
): Promise<void> {
  const { frame } = (await offer(frameId)) ?? {};
  if (!frame) return;
  const child = await childFrame(page, frameId, frame);
  if (child === undefined)
    fail(
      'covered',
      'The input would go to a frame that cannot be entered.',
      'Click the page elsewhere, then try again.',
    );
  return descend(page, offer, child);
}

const mouse = (page: Page, input: MouseInput): Promise<void> =>
  descend(page, async (frameId) => {
    const origin = await toViewport(page, frameId, { x: 0, y: 0 }, false);
    if (isObstacle(origin)) return undefined;
    return tryPage(page, frameId, 'domMouse', { ...input, x: input.x - origin.point.x, y: input.y - origin.point.y });
  });

const key = (page: Page, input: KeyInput): Promise<void> =>
  descend(page, (frameId) => tryPage(page, frameId, 'domKey', input));

/** The debugger's commands that a page script can imitate. */
export const DOM_INPUT: Record<string, (page: Page, params: never) => Promise<void>> = {
  'Input.dispatchMouseEvent': mouse,
  'Input.dispatchKeyEvent': key,
  'Input.insertText': key,
};
