import type { Aim, Box, Obstacle, PageCalls, Point } from '../../../shared/protocol/page-calls.ts';
import { tidy } from '../../../shared/text.ts';
import { finiteAnimations, movedWithin } from '../activity.ts';
import { nextFrame, overlap, plainBox, pointIn, viewportBox } from '../geometry.ts';
import { labelsOf } from '../observe/names.ts';
import { controlRole } from '../observe/roles.ts';
import { standIn } from '../observe/sight.ts';
import { isDisabled } from '../observe/state.ts';
import { resolve } from '../resolve.ts';
import { childrenOf, elementAt, holds, isElement, lineage } from '../tree.ts';
import { describeCover } from './cover.ts';

/** A sticky header covers one alignment and a sticky footer another, so each is tried. */
const ALIGNMENTS = ['center', 'end', 'start'] as const;
/** The middle first, then places that a badge or a nested button may have left free. */
const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.05, 0.1],
] as const;
const RECENT_MOTION_MS = 100;

/** An icon or a word inside a control answers for the control. */
export const owningControl = (element: Element): Element =>
  lineage(element).find((each) => controlRole(each)) ?? element;

/** A tab often holds a link that is its whole label, and leaves no other place to press. */
const isLabelOf = (link: Element, target: Element): boolean =>
  link.localName === 'a' &&
  link.parentElement === target &&
  controlRole(target) === 'tab' &&
  tidy(link.textContent) !== '' &&
  tidy(link.textContent) === tidy(target.textContent);

/** Whether a pointer that lands on `hit` works `target`, and not some other control that is nested in it. */
export function reaches(hit: Element | null, target: Element): boolean {
  for (const element of lineage(hit)) {
    if (element === target || labelsOf(target).includes(element as HTMLLabelElement)) return true;
    if (controlRole(target) && element.matches('a[href], button') && element.getRootNode() === target.getRootNode())
      return isLabelOf(element, target);
  }
  return false;
}

/** An inline link that wraps has several boxes; a wrapper of floats, or one with `display: contents`, has none. */
export function boxesOf(element: Element): Box[] {
  const own = [...element.getClientRects()].filter((box) => box.width >= 1 && box.height >= 1);
  return own.length ? own : childrenOf(element).filter(isElement).slice(0, 10).flatMap(boxesOf);
}

export function isShown(element: Element): boolean {
  const drawn =
    element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === 'contents';
  return drawn && boxesOf(element).length > 0;
}

/** A free point on the target, or else what was hit in its middle. What is being `carried` covers nothing. */
export function probe(face: Element, target: Element, carried?: Element): { point?: Point; cover?: Element } {
  let cover: Element | undefined;
  const boxes = boxesOf(face)
    .flatMap((box) => overlap(box, viewportBox()) ?? [])
    .slice(0, 4);
  for (const [across, down] of SPOTS) {
    for (const box of boxes) {
      const point = pointIn(box, across, down);
      const hit = elementAt(point.x, point.y);
      if (reaches(hit, target) || (carried && holds(carried, hit))) return { point };
      cover ??= hit ?? undefined;
    }
  }
  return { cover };
}

/** Comparing two frames takes two frames, so it is done only when something gives reason to doubt. */
export async function isStill(face: Element, scrolled: boolean): Promise<boolean> {
  const animated = finiteAnimations().some(({ effect }) => {
    const moving = (effect as KeyframeEffect | null)?.target;
    return moving && holds(moving, face);
  });
  if (!scrolled && !animated && !movedWithin(RECENT_MOTION_MS)) return true;
  const place = (): string => JSON.stringify(plainBox(face.getBoundingClientRect()));
  await nextFrame();
  const before = place();
  await nextFrame();
  return place() === before;
}

function opensTab(target: Element): boolean {
  const link = lineage(target).find((element) => element instanceof HTMLAnchorElement);
  const where = link?.target || document.querySelector('base')?.target;
  return (
    link !== undefined &&
    where === '_blank' &&
    /^https?:/.test(link.href) &&
    !link.relList.contains('opener') &&
    !link.hasAttribute('download')
  );
}

/**
 * Where the pointer rests, if on another item of the target's floating list. A list that opened under the pointer may
 * put off that item's highlight until the next move, and a jump to the target would then choose that item.
 */
function restingPlace(target: Element): Point | undefined {
  const list = target.closest('ul, [role=listbox], [role=menu]');
  if (!list?.matches(':hover') || target.matches(':hover')) return undefined;
  const floats = (box: Element | null): boolean =>
    box !== null && /absolute|fixed/.test(getComputedStyle(box).position);
  const item = [...list.querySelectorAll(':hover')].at(-1);
  if (!item || !(floats(list) || floats(list.parentElement))) return undefined;
  const seen = overlap(item.getBoundingClientRect(), list.getBoundingClientRect());
  return seen && pointIn(seen);
}

export const isOpaque = (element: Element): boolean => element.matches('canvas, embed, object, video, iframe');

const aimAt = (point: Point, target: Element): Aim => ({
  point,
  opensTab: opensTab(target),
  href: lineage(target).find((element) => element instanceof HTMLAnchorElement)?.href,
  opaque: isOpaque(target),
  onFrame: elementAt(point.x, point.y) instanceof HTMLIFrameElement,
  from: restingPlace(target),
});

export const aim: PageCalls['aim'] = async ({ ref, attempt, enabled, at, carrying }): Promise<Aim | Obstacle> => {
  const target = resolve(ref);
  if (!target) return { obstacle: 'stale_ref' };
  if (enabled && isDisabled(owningControl(target))) return { obstacle: 'disabled' };
  if (at) return aimAt(at, target);
  const face = standIn(target) ?? target;
  if (!isShown(face)) return { obstacle: 'hidden' };

  const carried = carrying === undefined ? undefined : resolve(carrying);
  // A child frame cannot tell that its parent hides the point, so after one failure it scrolls regardless.
  const first = attempt > 0 && window !== parent ? {} : probe(face, target, carried);
  let { point, cover } = first;
  for (let turn = 0; !point && turn < ALIGNMENTS.length; turn++) {
    const block = ALIGNMENTS[(turn + Math.max(attempt - 1, 0)) % ALIGNMENTS.length];
    face.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    const next = probe(face, target, carried);
    [point, cover] = [next.point, cover ?? next.cover];
  }
  if (point && !(await isStill(face, !first.point))) return { obstacle: 'unstable' };
  if (!target.isConnected) return { obstacle: 'unstable' };
  if (point) point = probe(face, target, carried).point;
  if (point) return aimAt(point, target);
  return cover ? { obstacle: 'covered', evidence: describeCover(cover, face) } : { obstacle: 'hidden' };
};
