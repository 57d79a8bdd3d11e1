import { overlap, pointIn, viewportBox } from '../geometry.ts';
import { css } from '../style.ts';
import { elementAt, holds } from '../tree.ts';
import { FAINTEST } from './layers.ts';
import { labelsOf } from './names.ts';

/**
 * How much of a subtree a person can see.
 * - `faint`: transparent, but it takes the pointer, like a row's buttons that show on hover. Only controls count.
 * - `shut`: clipped away or behind a modal, though something positioned may break out of it.
 */
export type Sight = 'open' | 'faint' | 'shut' | 'gone';

/** Whether the pointer would reach the element, in the middle of its part on screen. */
export function isOnTop(element: Element): boolean {
  const seen = overlap(element.getBoundingClientRect(), viewportBox());
  if (!seen) return false;
  const { x, y } = pointIn(seen);
  return holds(element, elementAt(x, y));
}

/** Text for screen readers is pushed off the page or clipped to nothing; a closed drawer waits off screen. */
function isPutAway(element: Element, style: CSSStyleDeclaration, position: string): boolean {
  if (/^rect\((?:[01]px,? ?){4}\)$/.test(style.clip) || /^inset\((?:50|100)%\)$/.test(style.clipPath)) return true;
  const box = element.getBoundingClientRect();
  if (!box.width || !box.height)
    return (element as HTMLElement).offsetWidth > 0 && (element as HTMLElement).offsetHeight > 0;
  // Only a fixed element with no offset parent is tied to the viewport; inside a transform it scrolls like the rest.
  if (position === 'fixed' && !(element as HTMLElement).offsetParent) return !overlap(box, viewportBox());
  const { offsetLeft, offsetTop } = element as HTMLElement;
  return (
    (box.right + scrollX <= 0 && offsetLeft < -500 && style.direction === 'ltr') ||
    (box.bottom + scrollY <= 0 && offsetTop + box.height <= 0)
  );
}

/** Sections that fade in as they are scrolled to are transparent until then. */
const awaitsScrolling = (element: Element, style: CSSStyleDeclaration): boolean =>
  (style.transform !== 'none' || style.transitionDuration !== '0s') &&
  element.getBoundingClientRect().top > innerHeight * 0.8;

const FADE_MS = 5_000;

/** An animation under way will soon leave the element opaque. */
const isFadingIn = (element: Element): boolean =>
  element.getAnimations().some(({ effect, playState, currentTime }) => {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect)) return false;
    const { endTime, direction } = effect.getComputedTiming();
    const last = effect.getKeyframes().at(direction === 'reverse' ? 0 : -1);
    return Number(endTime) - Number(currentTime) < FADE_MS && Number(last?.opacity) > FAINTEST;
  });

export function sightOf(element: Element, style: CSSStyleDeclaration, overflow: string, around: Sight): Sight {
  const position = css(style, 'position');
  const lifted = position === 'absolute' || position === 'fixed';
  if (around === 'shut' && !((lifted || element.matches('[role$=dialog]')) && isOnTop(element))) return 'shut';
  if (lifted && isPutAway(element, style, position)) return 'gone';
  if (
    overflow !== 'visible' &&
    (element.clientWidth <= 1 || element.clientHeight <= 1) &&
    element instanceof HTMLElement
  )
    return 'shut';
  if (Number(css(style, 'opacity')) <= FAINTEST && (lifted || !awaitsScrolling(element, style)) && !isFadingIn(element))
    return style.pointerEvents === 'none' ? 'gone' : 'faint';
  return around === 'faint' ? 'faint' : 'open';
}

/** Whether the element itself is drawn, at a size that a person could point at. */
export function isDrawn(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  const style = getComputedStyle(element);
  const { width, height } = element.getBoundingClientRect();
  return (
    width > 2 &&
    height > 2 &&
    style.opacity !== '0' &&
    !(style.position === 'absolute' && isPutAway(element, style, 'absolute'))
  );
}

/** Pages hide a checkbox, radio button or file input and style its label instead. */
export function standIn(input: Element): HTMLLabelElement | undefined {
  if (!(input instanceof HTMLInputElement) || !/^(?:checkbox|radio|file)$/.test(input.type) || isDrawn(input))
    return undefined;
  return labelsOf(input).find(isDrawn);
}
