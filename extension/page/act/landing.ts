import { isObstacle, type PageCalls, type PageResult, type Point } from '../../../shared/protocol/page-calls.ts';
import { imitations } from '../fallback/events.ts';
import { resolve } from '../resolve.ts';
import { elementAt } from '../tree.ts';
import { aim, reaches } from './aim.ts';

/** The page can change between aiming and the press, so the press itself is checked, and stopped if it is astray. */

const GESTURE = [
  'pointermove',
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'contextmenu',
] as const;
/** A watch that the worker never ends must not go on blocking the user's own clicks. */
const WATCH_MS = 10_000;
/** A press that waited this long for a busy page may be that of a call that has since been given up. */
const STALE_MS = 1_000;

type HitTest = (hit: Element | null) => boolean;

let watched: { ref: number; point: Point; until: number; seen: PageResult<'landing'>; also?: HitTest } | undefined;

export const aimedElement = (): Element | null => (watched ? elementAt(watched.point.x, watched.point.y) : null);

/** Adds a condition that the armed press must meet. */
export function insistOn(test: HitTest): void {
  if (watched) watched.also = test;
}

function check(event: MouseEvent): void {
  if (!watched || !(event.isTrusted || imitations.has(event)) || event.timeStamp > watched.until) return;
  const { ref, seen, also } = watched;
  const onTarget = (): boolean => {
    const [target, hit] = [resolve(ref), elementAt(event.clientX, event.clientY)];
    return target !== undefined && reaches(hit, target) && (also?.(hit) ?? true);
  };
  if (event.type === 'pointermove') seen.moved = true;
  else if (seen.pressed === 'unseen' && event.type.endsWith('down'))
    seen.pressed = performance.now() - event.timeStamp < STALE_MS && onTarget() ? 'hit' : 'missed';
  if (seen.pressed !== 'missed') return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Runs after the page's own handlers, so that only the browser's menu is kept from opening on the user's screen. */
function holdMenu(event: Event): void {
  if (watched && performance.now() < watched.until) event.preventDefault();
}

export const aimAndArm: PageCalls['aim'] = async (request) => {
  const aimed = await aim(request);
  if (!request.arm || isObstacle(aimed)) return aimed;
  const { ref } = request;
  for (const type of GESTURE) addEventListener(type, check, true);
  addEventListener('contextmenu', holdMenu);
  watched = { ref, point: aimed.point, until: performance.now() + WATCH_MS, seen: { moved: false, pressed: 'unseen' } };
  return aimed;
};

export const landing: PageCalls['landing'] = ({ disarm }) => {
  const seen = watched?.seen ?? { moved: false, pressed: 'unseen' };
  if (disarm) watched = undefined;
  return seen;
};
