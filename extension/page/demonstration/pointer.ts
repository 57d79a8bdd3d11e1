import type { Gesture, Target } from '../../../shared/protocol/demonstration-calls.ts';
import { isDisabled } from '../observe/state.ts';
import { holds, lineage } from '../tree.ts';
import type { Listen } from './listen.ts';
import { isPicker, pressing, takesText } from './pressing.ts';
import type { Tape } from './tape.ts';
import { controlAt, isOutermost, originOf, targetOf, wholeOf } from './targets.ts';

/** A pointer that moves further than this while it is down is dragging. */
const SLIP_PX = 8;

/** All is planned as the button goes down: by the click, the page may have taken the element away. */
interface Press {
  element: Element;
  target: Target;
  hovers: Target[];
  gesture: Gesture;
  x: number;
  y: number;
}

function pressAt(tape: Tape, event: PointerEvent, spot: Element): Press | undefined {
  const control = controlAt(spot);
  const element = control ?? wholeOf(spot);
  // The page that a link opens in the background is recorded if the user goes on to work in it.
  const opensBehind = element.matches('a[href]') && (event.ctrlKey || event.metaKey || event.shiftKey);
  if (element === document.documentElement || isDisabled(element) || isPicker(element) || opensBehind) return undefined;
  const target = targetOf(element);
  const gesture: Gesture = control ? pressing(control, target) : { did: 'click', target, needs: 'change' };
  const hovers = tape.hovers.openersOf(element).map(targetOf);
  return { element, target, hovers, gesture, x: event.clientX, y: event.clientY };
}

/** What lies under the pointer, and is not the thing that it carries. */
function dropZone({ clientX, clientY }: MouseEvent, carried: Element): Element | undefined {
  const root = carried.isConnected ? (carried.getRootNode() as Document | ShadowRoot) : document;
  const isCopy = (each: Element): boolean => each.textContent === carried.textContent && each.textContent !== '';
  const under = root.elementsFromPoint(clientX, clientY).find((each) => !holds(carried, each) && !isCopy(each));
  return under && !isOutermost(under) ? (controlAt(under) ?? wholeOf(under)) : undefined;
}

export const namesOf = (files: FileList | null | undefined): string =>
  [...(files ?? [])].map(({ name }) => name).join('\n');

export function hearPointer(listen: Listen, tape: Tape): void {
  let held: Press | undefined;
  let clicked: Press | undefined;
  let dragging = false;

  function release(gesture: Gesture | undefined, press: Press | undefined = held): void {
    [held, dragging] = [undefined, false];
    if (!press || !gesture) return;
    for (const target of press.hovers) tape.record({ did: 'hover', target });
    tape.record(gesture);
  }

  function drop(event: MouseEvent, { element, target }: Press): void {
    const zone = dropZone(event, element);
    release(zone && { did: 'drag', target, onto: targetOf(zone) });
  }

  listen('pointerover', (event) => {
    const spot = originOf(event);
    if (spot && !event.buttons) tape.hovers.enter(spot);
  });
  listen('pointerdown', (event) => {
    const spot = originOf(event);
    tape.prepare();
    [clicked, dragging] = [undefined, false];
    held = spot && (event.button === 0 || event.button === 2) ? pressAt(tape, event, spot) : undefined;
  });
  listen('pointerup', (event) => {
    if (!held || event.button !== 0) return;
    const slipped = Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLIP_PX;
    const stayed = held.gesture.did !== 'click' || held.element.matches('a, button');
    const { x, y, width, height } = held.element.getBoundingClientRect();
    const isOver =
      event.clientX >= x && event.clientX <= x + width && event.clientY >= y && event.clientY <= y + height;
    if (!slipped || (stayed && isOver)) {
      clicked = held;
      release(held.gesture);
    } else if (takesText(held.element) || getSelection()?.type === 'Range') release(undefined);
    else drop(event, held);
  });
  listen('dblclick', () => {
    const gesture = clicked?.gesture;
    // In a field it only selects a word.
    if (clicked && gesture?.did === 'click' && !takesText(clicked.element))
      tape.record({ did: 'dblclick', target: clicked.target });
  });
  listen('contextmenu', (event) => {
    const press = held;
    // Only a menu of the page's own can be opened again, and it is known once the page has had the event.
    setTimeout(() => press && event.defaultPrevented && release({ did: 'rightclick', target: press.target }, press));
    held = undefined;
  });
  listen('dragstart', (event) => {
    const carried = lineage(originOf(event) ?? null).find((each) => (each as HTMLElement).draggable);
    dragging = carried !== undefined;
    if (held && carried && carried !== held.element) held = { ...held, element: carried, target: targetOf(carried) };
  });
  listen('pointercancel', () => dragging || release(undefined));
  listen('drop', (event) => {
    const [spot, value] = [originOf(event), namesOf(event.dataTransfer?.files)];
    if (held && dragging) return drop(event, held);
    if (!spot || !value || isPicker(spot)) return;
    tape.prepare();
    tape.record({ did: 'upload', target: targetOf(controlAt(spot) ?? wholeOf(spot)), value });
  });
  listen('dragend', () => release(undefined));
  // A page may leave as the button goes down.
  listen('beforeunload', () => release(held?.gesture));
}
