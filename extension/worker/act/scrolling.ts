import { fail } from '../../../shared/failure.ts';
import { isObstacle, type Point } from '../../../shared/protocol/page-calls.ts';
import type { Direction } from '../../../shared/tools/step.ts';
import { childFrames, toViewport } from '../frames.ts';
import { callPage } from '../page-calls.ts';
import { command, type Page } from '../work.ts';
import type { Action, Effect, StepContext } from './action.ts';
import { comesTrue } from './clicking.ts';
import { withTarget } from './targets.ts';
import { quoted, showsText } from './waiting.ts';

/** A frame, and the element in it that was named, if one was. */
interface Area {
  frameId: number;
  ref?: number;
}

/** How long the end of a list is given to grow. */
const MORE_ROWS_MS = 2_000;

const WHEEL: Record<Direction, [number, number]> = {
  down: [0, 500],
  up: [0, -500],
  right: [500, 0],
  left: [-500, 0],
  bottom: [0, 1e5],
  top: [0, -1e5],
};

async function turnWheel(page: Page, frameId: number, point: Point, direction: Direction): Promise<void> {
  const lifted = await toViewport(page, frameId, point, false);
  const [deltaX, deltaY] = WHEEL[direction];
  if (!isObstacle(lifted))
    await command(page, 'Input.dispatchMouseEvent', { type: 'mouseWheel', ...lifted.point, deltaX, deltaY });
}

/** The ref of a frame stands for the page inside it. */
async function areaOf({ work, timeouts }: StepContext, target: string | undefined): Promise<Area> {
  if (!target) return { frameId: 0 };
  return withTarget<Area>(work, target, timeouts.action, async ({ frameId, ref }) => {
    const state = await callPage(work, frameId, 'field', { ref });
    if (isObstacle(state)) return state;
    const [child] = (await childFrames(work, frameId, state.frame ? [state.frame] : [])).values();
    return child === undefined ? { frameId, ref } : { frameId: child };
  });
}

/** Scrolls a screenful at a time, since long lists draw only the rows near the screen and load more at their end. */
async function scrollUntil(
  context: StepContext,
  { frameId, ref }: Area,
  direction: Direction,
  text: string,
): Promise<Effect> {
  const { work, timeouts } = context;
  const until = Date.now() + timeouts.navigation;
  const shows = (): Promise<boolean> => showsText(work, frameId, { text, root: ref, reveal: true });
  const advance = async (): Promise<boolean> =>
    (await callPage(work, frameId, 'scroll', { ref, direction, reveal: false })).moved;
  for (let screens = 1; !(await shows()); screens++) {
    if (screens % 10 === 0) work.onProgress(`scrolled ${screens} screens looking for ${quoted(text)}`);
    if (Date.now() > until)
      fail('timeout', `${quoted(text)} did not show in ${screens} screens.`, 'Scroll on, or search the site instead.');
    await comesTrue(context, async () => work.tab.traffic.quietMs(timeouts.action) > 0);
    if (
      (await shows()) ||
      (await advance()) ||
      (await comesTrue(context, async () => (await shows()) || advance(), MORE_ROWS_MS))
    )
      continue;
    fail(
      'not_found',
      `${quoted(text)} did not show before the scrolling ended.`,
      'Check its wording, or scroll the other way.',
    );
  }
  return { outcome: 'changed', showView: true };
}

export const scroll: Action = async (context, { target, value, until }) => {
  const { work } = context;
  const area = await areaOf(context, target);
  const direction = (value || 'down') as Direction;
  await context.watch();
  if (until) return scrollUntil(context, area, direction, until);
  const { moved, scrolls, wheelAt } = await callPage(work, area.frameId, 'scroll', {
    ref: area.ref,
    direction,
    reveal: !value,
  });
  if (moved) return { outcome: 'changed', showView: true };
  if (!wheelAt)
    return { outcome: 'no_effect', notes: [scrolls ? 'it is already at that end' : 'it is already in view'] };
  await turnWheel(work, area.frameId, wheelAt, direction);
  return { opaque: target !== undefined, notes: ['nothing there scrolls, so the wheel was turned'] };
};
