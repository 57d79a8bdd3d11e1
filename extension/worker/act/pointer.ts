import { type Aim, isObstacle, type Obstacle, type Point } from '../../../shared/protocol/page-calls.ts';
import type { Modifier } from '../../../shared/tools/step.ts';
import { toViewport } from '../frames.ts';
import { callPage, tryPage } from '../page-calls.ts';
import { tapeOf } from '../recording/tape.ts';
import { incidentsOf } from '../tabs/incidents.ts';
import { command, type Page } from '../work.ts';
import { bitsOf, holding, ON_MAC } from './keyboard.ts';
import type { Handle } from './targets.ts';

export interface Gesture {
  button?: 'left' | 'right';
  count?: 1 | 2;
  modifiers?: Modifier[];
}

/** Where to point at a target, in the tab's viewport, once it is visible, still and uncovered in every frame. */
export async function takeAim(
  page: Page,
  { frameId, ref, at }: Handle,
  attempt: number,
  enabled: boolean,
  { arm, carrying }: { arm?: boolean; carrying?: number } = {},
): Promise<Aim | Obstacle> {
  const aim = await callPage(page, frameId, 'aim', { ref, attempt, enabled, at, arm, carrying });
  if (isObstacle(aim)) return aim;
  const lifted = await toViewport(page, frameId, aim.point, true);
  if (arm && isObstacle(lifted)) await callPage(page, frameId, 'landing', { disarm: true });
  if (isObstacle(lifted)) return lifted;
  tapeOf(page)?.aimed({ frameId, ref }, lifted.point);
  const from = aim.from && (await toViewport(page, frameId, aim.from, false));
  return { ...aim, point: lifted.point, from: from && !isObstacle(from) ? from.point : undefined };
}

export const movePointer = (page: Page, point: Point): Promise<void> =>
  command(page, 'Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });

/** Clicks where it aimed. If the page moved meanwhile, the press is held back from the page and this says so. */
export async function clickAt(
  page: Page,
  { frameId }: Handle,
  aim: Aim,
  { button = 'left', count = 1, modifiers = [] }: Gesture,
): Promise<Aim | Obstacle> {
  try {
    if (aim.from) await movePointer(page, aim.from);
    if (frameId) {
      // Chrome routes input to frames by the last drawn picture, so a move must get through before a press is risked.
      await movePointer(page, { x: aim.point.x + 0.5, y: aim.point.y });
      if (!(await callPage(page, frameId, 'landing', { disarm: false })).moved) return { obstacle: 'unstable' };
    }
    const behind: Modifier[] = aim.opensTab && button === 'left' ? [ON_MAC ? 'Meta' : 'Control'] : [];
    if (aim.href && button === 'left' && [...behind, ...modifiers].some((name) => name !== 'Alt')) {
      page.tab.openingAt = Date.now();
      incidentsOf(page.tab).addresses.add(aim.href);
    }
    const event = { ...aim.point, button, modifiers: bitsOf([...behind, ...modifiers]) };
    const press = (clickCount: number): Promise<void>[] => [
      command(page, 'Input.dispatchMouseEvent', {
        ...event,
        type: 'mousePressed',
        clickCount,
        buttons: button === 'left' ? 1 : 2,
        force: 0.5,
      }),
      command(page, 'Input.dispatchMouseEvent', { ...event, type: 'mouseReleased', clickCount, buttons: 0 }),
    ];
    // Sent together: a move alone waits for the next frame, but a press behind it flushes it.
    await holding(page, modifiers, () => [movePointer(page, aim.point), ...press(1), ...(count === 2 ? press(2) : [])]);
    return (await tryPage(page, frameId, 'landing', { disarm: true }))?.pressed === 'missed'
      ? { obstacle: 'unstable' }
      : aim;
  } catch (error) {
    tryPage({ ...page, signal: new AbortController().signal }, frameId, 'landing', { disarm: true }).catch(() => {});
    throw error;
  }
}
