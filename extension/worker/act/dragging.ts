import { isObstacle, type Point } from '../../../shared/protocol/page-calls.ts';
import { askedAbout, mayNeedConfirmation } from '../consent/presses.ts';
import { send } from '../tabs/cdp.ts';
import { incidentsOf } from '../tabs/incidents.ts';
import { command, type Page, pause } from '../work.ts';
import type { Action } from './action.ts';
import { movePointer, takeAim } from './pointer.ts';
import { atPoint, withTarget } from './targets.ts';

/** Libraries start a drag after a few pixels, and choose where it lands from the moves along the way. */
const START_PIXELS = 12;
const MOVES = 8;
/** A sortable list makes room only once the pointer has passed the middle of an item. */
const PAST_PIXELS = 2;
/** Sortable lists look at where the pointer rests on a timer of their own. */
const REST_MS = 80;

const held = (page: Page, type: 'mousePressed' | 'mouseMoved', point: Point): Promise<void> =>
  command(page, 'Input.dispatchMouseEvent', {
    type,
    ...point,
    button: 'left',
    buttons: 1,
    clickCount: type === 'mousePressed' ? 1 : 0,
    force: 0.5,
  });

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

const past = (from: Point, to: Point): Point => ({
  x: to.x + PAST_PIXELS * Math.sign(Math.round(to.x - from.x)),
  y: to.y + PAST_PIXELS * Math.sign(Math.round(to.y - from.y)),
});

/**
 * Serves both kinds of drag. Pointer libraries just see the moves. An HTML drag would hand the pointer to the
 * system, so Chrome is told to give it to us instead, and its events are sent from here.
 */
export const drag: Action = async (context, step) => {
  const { work, timeouts, watch } = context;
  const { target = '', value = '' } = step;
  const { tab } = work;
  const incidents = incidentsOf(tab);
  const aimAt = (given: string, enabled: boolean) =>
    withTarget(work, given, timeouts.action, async (handle, tries) => {
      const aim = await takeAim(work, handle, tries, enabled);
      return isObstacle(aim) ? aim : { ...aim, handle };
    });
  const goal = await aimAt(value, false);
  // A drop on a bin deletes, and a drag that ends on the button where it began is a click.
  const under = mayNeedConfirmation() ? await atPoint(work, 0, goal.point) : undefined;
  if (under?.at && (await askedAbout(context, under.frameId, { at: under.at }))) return drag(context, step);
  const source = await aimAt(target, true);
  await watch();
  incidents.drag = undefined;
  let at = source.point;
  const move = async (point: Point): Promise<void> => {
    at = point;
    const { drag: data } = incidents;
    await (data
      ? command(work, 'Input.dispatchDragEvent', { type: 'dragOver', ...point, data })
      : held(work, 'mouseMoved', point));
  };
  let dropped = false;
  try {
    await command(work, 'Input.setInterceptDrags', { enabled: true });
    await movePointer(work, at);
    await held(work, 'mousePressed', at);
    const distance = Math.hypot(goal.point.x - at.x, goal.point.y - at.y);
    const away =
      distance > START_PIXELS ? between(at, goal.point, START_PIXELS / distance) : { x: at.x, y: at.y + START_PIXELS };
    await held(work, 'mouseMoved', between(at, away, 0.5));
    if (!incidents.drag) await held(work, 'mouseMoved', away);
    await pause(work, REST_MS);
    const { drag: data } = incidents as ReturnType<typeof incidentsOf>;
    if (data) await command(work, 'Input.dispatchDragEvent', { type: 'dragEnter', ...away, data });
    // Aiming at the source may have scrolled the goal away. If a copy that is being dragged covers it, the first aim stands.
    const carrying = !data && source.handle.frameId === goal.handle.frameId ? source.handle.ref : undefined;
    const again = await takeAim(work, goal.handle, 0, false, { carrying });
    const end = isObstacle(again) ? goal.point : again.point;
    for (let step = 1; step <= MOVES; step++) await move(between(away, end, step / MOVES));
    if (!data && !goal.handle.at && !goal.opaque) await move(past(source.point, end));
    await pause(work, REST_MS);
    await move(end);
    if (data) await command(work, 'Input.dispatchDragEvent', { type: 'drop', ...end, data });
    dropped = true;
  } finally {
    // Whatever went wrong, the button must not stay down; a drag that was cut short is let go where it began.
    const { drag: data } = incidents as ReturnType<typeof incidentsOf>;
    if (data && !dropped) send(tab.id, 'Input.dispatchDragEvent', { type: 'dragCancel', ...at, data }).catch(() => {});
    if (!dropped)
      send(tab.id, 'Input.dispatchMouseEvent', {
        type: 'mouseMoved',
        ...source.point,
        button: 'left',
        buttons: 1,
      }).catch(() => {});
    send(tab.id, 'Input.dispatchMouseEvent', {
      type: 'mouseReleased',
      ...(dropped ? at : source.point),
      button: 'left',
      clickCount: 1,
    }).catch(() => {});
    send(tab.id, 'Input.setInterceptDrags', { enabled: false }).catch(() => {});
  }
  return { opaque: source.opaque || goal.opaque };
};
