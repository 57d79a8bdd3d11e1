import type { PageCalls } from '../../../shared/protocol/page-calls.ts';
import type { Direction } from '../../../shared/tools/step.ts';
import { nextFrame, overlap, pointIn, viewportBox } from '../geometry.ts';
import { findModal } from '../observe/modal.ts';
import { controlRole } from '../observe/roles.ts';
import { mustResolve } from '../resolve.ts';
import { elementAt, lineage, queryDeep } from '../tree.ts';

/** A little of the last screenful stays in sight, so that nothing falls between two. */
const SHARE = 0.85;

function scrolls(element: Element, sideways: boolean): boolean {
  const spare = sideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  if (spare < 2 || element === document.scrollingElement) return spare >= 2;
  const style = getComputedStyle(element);
  const passesToViewport =
    element === document.body && getComputedStyle(document.documentElement).overflow === 'visible';
  return !passesToViewport && /auto|scroll/.test(sideways ? style.overflowX : style.overflowY);
}

const area = (element: Element): number => element.clientWidth * element.clientHeight;

const largestScroller = (root: Element | Document, sideways: boolean): Element | undefined =>
  queryDeep('*', root)
    .filter((element) => scrolls(element, sideways))
    .sort((a, b) => area(b) - area(a))[0];

/** Apps and modals keep the document still and scroll a pane of their own. */
function mainScroller(sideways: boolean): Element | undefined {
  const page = document.scrollingElement;
  if (page && scrolls(page, sideways) && !findModal()) return page;
  return (
    lineage(elementAt(innerWidth / 2, innerHeight / 2)).find((element) => scrolls(element, sideways)) ??
    largestScroller(document, sideways)
  );
}

function distance(scroller: Element, direction: Direction): ScrollToOptions {
  const [width, height] = [
    Math.min(scroller.clientWidth, innerWidth) * SHARE,
    Math.min(scroller.clientHeight, innerHeight) * SHARE,
  ];
  const far = scroller.scrollHeight;
  const moves = {
    down: { top: height },
    up: { top: -height },
    right: { left: width },
    left: { left: -width },
    top: { top: -far },
    bottom: { top: far },
  };
  return { ...moves[direction], behavior: 'instant' };
}

export const scroll: PageCalls['scroll'] = async ({ ref, direction, reveal }) => {
  const sideways = direction === 'left' || direction === 'right';
  const target = ref === undefined ? undefined : mustResolve(ref);
  const own = target && (scrolls(target, sideways) ? target : largestScroller(target, sideways));
  // Canvases and editors move their own content, and answer only to the wheel.
  const takesWheel = target && !own && !reveal && (target.localName === 'canvas' || !controlRole(target));
  const scroller = target
    ? (own ?? (reveal ? undefined : lineage(target).find((each) => scrolls(each, sideways))))
    : mainScroller(sideways);
  const place = (): string =>
    scroller ? `${scroller.scrollLeft} ${scroller.scrollTop}` : JSON.stringify(target?.getBoundingClientRect());
  const before = place();
  const seen = target && overlap(target.getBoundingClientRect(), viewportBox());
  if (target && (own ? !seen : reveal || (takesWheel && !scroller)))
    target.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  scroller?.scrollBy(distance(scroller, direction));
  const moved = place() !== before;
  // Scroll handlers run in the next frame, and what they draw shows in the one after.
  if (moved) await nextFrame().then(nextFrame);
  const wheelBox =
    !scroller && (takesWheel || !target) && overlap(target?.getBoundingClientRect() ?? viewportBox(), viewportBox());
  return { moved, scrolls: scroller !== undefined, wheelAt: wheelBox ? pointIn(wheelBox) : undefined };
};

export function scrollsWithin(): boolean {
  const scroller = mainScroller(false);
  return (
    scroller !== undefined && scroller !== document.scrollingElement && area(scroller) > (innerWidth * innerHeight) / 4
  );
}
