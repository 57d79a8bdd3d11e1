import { fail } from '../../../shared/failure.ts';
import { isObstacle, type PageArgument, type PageResult } from '../../../shared/protocol/page-calls.ts';
import type { TargetCalls } from '../../../shared/protocol/target-calls.ts';
import type { Control } from '../../../shared/targets/model.ts';
import { toViewport } from '../frames.ts';
import { callPage, inject } from '../page-calls.ts';
import { type Page, withPage } from '../work.ts';

/** Runs a call in one frame's finder, which is injected on first use. */
export async function callFinder<Name extends keyof TargetCalls>(
  page: Page,
  frameId: number,
  call: Name,
  argument: PageArgument<Name>,
): Promise<NonNullable<PageResult<Name>>> {
  const answer = await callPage(page, frameId, call, argument);
  if (answer) return answer;
  await withPage(page, () => inject(page, frameId, 'finder.js'));
  return (
    (await callPage(page, frameId, call, argument)) ??
    fail('page_unreadable', 'The tab left its page just now.', 'Observe it again.')
  );
}

/** Takes controls' boxes from their frame's viewport into the tab's, in whole pixels. */
export async function liftBoxes(page: Page, frameId: number, controls: Pick<Control, 'box'>[]): Promise<void> {
  if (!controls.some((control) => control.box)) return;
  // Two points give the frame's offset and its scale.
  const [origin, unit] = await Promise.all([0, 1].map((x) => toViewport(page, frameId, { x, y: 0 }, false)));
  for (const control of controls) {
    const { box } = control;
    if (!box || !origin || !unit || isObstacle(origin) || isObstacle(unit)) {
      control.box = undefined;
      continue;
    }
    const scale = unit.point.x - origin.point.x;
    control.box = {
      x: Math.round(origin.point.x + box.x * scale),
      y: Math.round(origin.point.y + box.y * scale),
      width: Math.round(box.width * scale),
      height: Math.round(box.height * scale),
    };
  }
}
