import type { FallbackCalls } from '../../../shared/protocol/fallback-calls.ts';
import { slotOf } from '../frames.ts';
import { elementAt, focusedElement, lineage } from '../tree.ts';
import { eventInit, FOCUSABLE, fire } from './events.ts';

let hovered: Element | null = null;
let pressed: Element | null = null;

/** Sends the pointer event and then the mouse event of one name. False if the page cancelled the latter. */
function both(target: Element, name: string, init: PointerEventInit): boolean {
  fire(target, new PointerEvent(`pointer${name}`, init));
  return fire(target, new MouseEvent(`mouse${name}`, init));
}

function move(target: Element, init: PointerEventInit): void {
  const [from, to] = [lineage(hovered), lineage(target)];
  const alone = { ...init, bubbles: false, composed: false };
  if (hovered && hovered !== target) both(hovered, 'out', { ...init, relatedTarget: target });
  for (const left of from) if (!to.includes(left)) both(left, 'leave', alone);
  if (hovered !== target) both(target, 'over', { ...init, relatedTarget: hovered });
  for (const entered of to.toReversed()) if (!from.includes(entered)) both(entered, 'enter', alone);
  hovered = target;
  both(target, 'move', init);
}

function press(target: Element, init: PointerEventInit): void {
  pressed = target;
  if (both(target, 'down', { ...init, buttons: init.button ? 2 : 1, pressure: 0.5 })) {
    const taker = lineage(target).find((each) => each.matches(FOCUSABLE)) as HTMLElement | undefined;
    if (taker) taker.focus({ preventScroll: true });
    else (focusedElement() as HTMLElement | null)?.blur();
  }
  if (init.button) fire(target, new PointerEvent('contextmenu', init));
}

function release(target: Element, init: PointerEventInit): void {
  both(target, 'up', init);
  const clicked = lineage(target).find((each) => lineage(pressed).includes(each));
  pressed = null;
  if (!clicked || init.button) return;
  fire(clicked, new PointerEvent('click', init));
  if (init.detail === 2) fire(clicked, new MouseEvent('dblclick', init));
}

export const domMouse: FallbackCalls['domMouse'] = ({ type, x, y, button, clickCount, modifiers, deltaX, deltaY }) => {
  const target = elementAt(x, y);
  if (target instanceof HTMLIFrameElement) return { frame: slotOf(target) };
  if (!target) return {};
  const init = {
    ...eventInit(modifiers),
    ...{ clientX: x, clientY: y, button: button === 'right' ? 2 : 0, detail: clickCount },
    ...{ pointerId: 1, pointerType: 'mouse', isPrimary: true },
  };
  if (type === 'mouseWheel') fire(target, new WheelEvent('wheel', { ...init, deltaX, deltaY }));
  else ({ mouseMoved: move, mousePressed: press, mouseReleased: release })[type](target, init);
  return {};
};
