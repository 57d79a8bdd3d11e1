import type { Box } from '../../../shared/protocol/page-calls.ts';
import { pointIn } from '../geometry.ts';
import { elementAt, lineage } from '../tree.ts';

/** Where things lie relative to the screen, so that a view costs the same on a page of any length. */

export type Zone = 'above' | 'on' | 'beyond';

export function zoneOf(box: DOMRect, screen: Box): Zone {
  if (box.bottom <= screen.y) return 'above';
  const outside = box.top >= screen.y + screen.height || box.left >= screen.x + screen.width || box.right <= screen.x;
  return outside ? 'beyond' : 'on';
}

export function textZone(node: Text, start: number, end: number, screen: Box): Zone {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return zoneOf(range.getBoundingClientRect(), screen);
}

const PROBES = [
  [0.5, 0.5],
  [0.5, 0.005],
  [0.5, 0.975],
  [0.5, 0.995],
  [0.93, 0.92],
  [0.07, 0.92],
] as const;

/** A fixed bar or dialog may sit inside an element that is far off screen; these must be entered all the same. */
export function holdersOfScreen(screen: Box): Set<Element> {
  const points = PROBES.map(([across, down]) => pointIn(screen, across, down));
  return new Set(points.flatMap(({ x, y }) => lineage(elementAt(x, y))));
}

/**
 * The last child of a long run that lies in one zone, found by bisection from `from`. Rows and list items come in
 * order; a child with no box ends the leap early, which costs time but loses nothing.
 */
export function endOfRun(from: Element, zone: Zone, screen: Box): Element {
  const inZone = (element: Element): boolean => {
    const box = element.getBoundingClientRect();
    return box.height > 0 && zoneOf(box, screen) === zone;
  };
  const siblings = from.parentNode?.children;
  if (!siblings) return from;
  let [low, high] = [-1, siblings.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    const probe = siblings[middle] as Element;
    const passed = probe === from || probe.compareDocumentPosition(from) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (passed || inZone(probe)) low = middle;
    else high = middle;
  }
  return siblings[low] ?? from;
}
