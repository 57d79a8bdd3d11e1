import { isObstacle, type PageCalls, type PageResult, type Point } from '../../../shared/protocol/page-calls.ts';
import { markedChanges } from '../activity.ts';
import { imitations } from '../fallback/events.ts';
import { contains } from '../geometry.ts';
import { resolve } from '../resolve.ts';
import { elementAt, holds, shadowOf } from '../tree.ts';
import { aim, reaches } from './aim.ts';

/** The page can change between aiming and the press, so the press and the release are checked, and stopped if astray. */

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

/** A press that hit, until it is released. */
interface Press {
  target: Element;
  hit: Element;
  /** Its latest event: `pointerdown`, then `mousedown`. */
  down: MouseEvent;
  changesBefore: number;
  /** Whether the page's handlers of the press changed it. Known as soon as the focus moves, which comes after them. */
  answered?: boolean;
}

let watched:
  | { ref: number; point: Point; until: number; seen: PageResult<'landing'>; also?: HitTest; press?: Press }
  | undefined;

export const aimedElement = (): Element | null => (watched ? elementAt(watched.point.x, watched.point.y) : null);

/** Adds a condition that the armed press must meet. */
export function insistOn(test: HitTest): void {
  if (watched) watched.also = test;
}

/** Where the browser sent an event. A style for hovering can make that differ from what lies at its point now. */
function receiverOf(event: MouseEvent): Element | null {
  const [first] = event.composedPath();
  const known = first instanceof Element && !shadowOf(first) && first.localName !== 'slot';
  return known ? first : elementAt(event.clientX, event.clientY);
}

function pressOf(event: MouseEvent, ref: number, also?: HitTest): Press | undefined {
  const [target, hit] = [resolve(ref), receiverOf(event)];
  if (!target || !hit || performance.now() - event.timeStamp >= STALE_MS) return undefined;
  const lands = reaches(hit, target) && (also?.(elementAt(event.clientX, event.clientY)) ?? true);
  return lands ? { target, hit, down: event, changesBefore: markedChanges() } : undefined;
}

function noteAnswer(): void {
  const press = watched?.press;
  // A handler that moves the focus itself may have more to do.
  if (press?.down.eventPhase === Event.NONE) press.answered ??= markedChanges() > press.changesBefore;
}

/**
 * Whether the target shrank or moved from under the pointer, so that no click will reach it. A press that did the work
 * itself, as by opening a menu or by giving a field the focus, must not be made again.
 */
function slipped(event: PointerEvent, { target, hit, answered }: Press): boolean {
  const under = receiverOf(event);
  if (answered || event.button || !under || reaches(under, target) || under.hasPointerCapture(event.pointerId))
    return false;
  if (!hit.checkVisibility({ visibilityProperty: true }) || target.matches(':read-write')) return false;
  // A menu that opens by style alone may take the pointer from its button, so that the next press closes it.
  if (getComputedStyle(hit).pointerEvents === 'none') return false;
  return holds(under, hit) || !contains(hit.getBoundingClientRect(), event);
}

function check(event: MouseEvent): void {
  if (!watched || !(event.isTrusted || imitations.has(event)) || event.timeStamp > watched.until) return;
  const { ref, seen, also, press } = watched;
  if (event.type === 'pointermove') seen.moved = true;
  else if (seen.pressed === 'unseen' && event.type.endsWith('down')) {
    watched.press = pressOf(event, ref, also);
    seen.pressed = watched.press ? 'hit' : 'missed';
  } else if (press && event.type === 'mousedown') press.down = event;
  else if (press && event.type === 'pointerup') {
    noteAnswer();
    if (slipped(event as PointerEvent, press)) seen.pressed = 'missed';
    watched.press = undefined;
  }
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
  for (const type of ['change', 'blur']) addEventListener(type, noteAnswer, true);
  addEventListener('contextmenu', holdMenu);
  watched = { ref, point: aimed.point, until: performance.now() + WATCH_MS, seen: { moved: false, pressed: 'unseen' } };
  return aimed;
};

export const landing: PageCalls['landing'] = ({ disarm }) => {
  const seen = watched?.seen ?? { moved: false, pressed: 'unseen' };
  if (disarm) watched = undefined;
  return seen;
};
