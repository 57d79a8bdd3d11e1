import { fail } from '../../../shared/failure.ts';
import { type Aim, isObstacle, type Obstacle } from '../../../shared/protocol/page-calls.ts';
import { askedAbout, mayNeedConfirmation, notePressed } from '../consent/presses.ts';
import { callPage, tryPage } from '../page-calls.ts';
import { pause } from '../work.ts';
import type { Action, Effect, StepContext } from './action.ts';
import { clickAt, type Gesture, movePointer, takeAim } from './pointer.ts';
import { atPoint, type Handle, withTarget } from './targets.ts';

/** How long a control may take to show its new state, once no request is on its way. */
const STATE_MS = 500;

export async function clickHandle(
  context: StepContext,
  handle: Handle,
  tries: number,
  { readsBack = false, ...gesture }: Gesture & { readsBack?: boolean } = {},
): Promise<Aim | Obstacle> {
  const aim = await takeAim(context.work, handle, tries, true, { arm: true });
  if (isObstacle(aim)) return aim;
  if (gesture.button !== 'right' && mayNeedConfirmation()) {
    // A click on a frame lands on something inside it.
    const inner = aim.onFrame ? await atPoint(context.work, 0, aim.point) : undefined;
    const asked =
      inner?.at && inner.frameId !== handle.frameId
        ? await askedAbout(context, inner.frameId, { at: inner.at })
        : await askedAbout(context, handle.frameId, { aimed: true });
    if (asked) return clickHandle(context, handle, tries, gesture);
  }
  await context.watch({ readsBack });
  const clicked = await clickAt(context.work, handle, aim, gesture);
  if (!isObstacle(clicked)) notePressed(context);
  return clicked;
}

export const clicking =
  (gesture: Gesture): Action =>
  async (context, { target = '', modifiers }) => {
    const { opaque } = await withTarget(context.work, target, context.timeouts.action, (handle, tries) =>
      clickHandle(context, handle, tries, { ...gesture, modifiers }),
    );
    return { opaque };
  };

export const hover: Action = async ({ work, timeouts, watch }, { target = '' }) => {
  const { from, point, opaque } = await withTarget(work, target, timeouts.action, (handle, tries) =>
    takeAim(work, handle, tries, false),
  );
  await watch();
  if (from) await movePointer(work, from);
  await movePointer(work, point);
  return { opaque };
};

/** Waits for something to come true, for as long as a request that may bring it about is on its way. */
export async function comesTrue(
  { work, timeouts }: StepContext,
  holds: () => Promise<boolean>,
  patienceMs = STATE_MS,
): Promise<boolean> {
  const started = Date.now();
  while (!(await holds())) {
    const waited = Date.now() - started;
    if (waited > timeouts.action || Math.min(waited, work.tab.traffic.quietMs(timeouts.action)) > patienceMs)
      return false;
    await pause(work, 20);
  }
  return true;
}

async function setChecked(
  context: StepContext,
  handle: Handle,
  tries: number,
  wanted: boolean,
): Promise<Effect | Obstacle> {
  const { work } = context;
  const { frameId, ref } = handle;
  const state = await callPage(work, frameId, 'field', { ref });
  if (isObstacle(state)) return state;
  if (state.kind !== 'toggle')
    fail('wrong_kind', `@${ref} is not a checkbox, radio button or switch.`, 'Click it instead.');
  const word = wanted ? 'checked' : 'unchecked';
  if (state.checked === wanted) return { outcome: 'no_effect', notes: [`@${ref} was already ${word}`] };
  if (state.radio && !wanted) fail('wrong_kind', 'A radio button cannot be unchecked.', 'Check another of its group.');
  const clicked = await clickHandle(context, handle, tries, { readsBack: true });
  if (isObstacle(clicked)) return clicked;
  // A control that has gone, as a finished task does from its list, was not refused.
  const holds = async (): Promise<boolean> => {
    const now = await tryPage(work, frameId, 'field', { ref });
    return !now || isObstacle(now) || now.checked === wanted;
  };
  const refuse = (): never =>
    fail('rejected', `@${ref} was clicked, but the page did not leave it ${word}.`, 'Observe the page for the reason.');
  if (!(await comesTrue(context, holds))) refuse();
  return { outcome: 'changed', confirm: async () => void ((await holds()) || refuse()) };
}

export const checking =
  (wanted: boolean): Action =>
  (context, { target = '' }) =>
    withTarget(context.work, target, context.timeouts.action, (handle, tries) =>
      setChecked(context, handle, tries, wanted),
    );
