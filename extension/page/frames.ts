import type { Box, FrameSlot, PageCalls, Point } from '../../shared/protocol/page-calls.ts';
import { describeCover } from './act/cover.ts';
import { overlap, viewportBox } from './geometry.ts';
import { elementAt, isBlank } from './tree.ts';

/** Chrome tells no frame its id, so a parent and a child each say where the child stands and the worker pairs them. */

const GREETING = 'tabsight-frame:';
const frames: WeakRef<HTMLIFrameElement>[] = [];
let greeting: string | undefined;

function indexIn(parent: Window, child: Window | null): number {
  for (let index = 0, { length } = parent; index < length; index++) if (parent[index] === child) return index;
  return -1;
}

/** Where the frame's own viewport starts, inside its border and padding, and how a transform scales it. */
function placement(frame: HTMLIFrameElement): Point & { scale: number } {
  const [box, style] = [frame.getBoundingClientRect(), getComputedStyle(frame)];
  const scale = frame.offsetWidth ? box.width / frame.offsetWidth : 1;
  const x = box.x + (frame.clientLeft + Number.parseFloat(style.paddingLeft)) * scale;
  return { x, y: box.y + (frame.clientTop + Number.parseFloat(style.paddingTop)) * scale, scale };
}

export function slotOf(frame: HTMLIFrameElement, screen: Box = viewportBox()): FrameSlot {
  const known = frames.findIndex((each) => each.deref() === frame);
  const key = known >= 0 ? known : frames.push(new WeakRef(frame)) - 1;
  const { x, y, scale } = placement(frame);
  const seen = overlap(frame.getBoundingClientRect(), screen);
  const visible = seen && {
    x: (seen.x - x) / scale,
    y: (seen.y - y) / scale,
    width: seen.width / scale,
    height: seen.height / scale,
  };
  return { key, blank: isBlank(frame), visible };
}

/** Frames inside shadow roots have no index, so their parent greets them instead. */
export function listenForGreeting(): void {
  if (window === parent) return;
  const hear = (event: MessageEvent): void => {
    if (event.source !== parent || typeof event.data !== 'string' || !event.data.startsWith(GREETING)) return;
    greeting = event.data.slice(GREETING.length);
    event.stopImmediatePropagation();
  };
  addEventListener('message', hear, true);
}

export const indexFrames: PageCalls['indexFrames'] = ({ keys }) =>
  keys.map((key) => indexIn(window, frames[key]?.deref()?.contentWindow ?? null));

export const frameIndex: PageCalls['frameIndex'] = () => ({ index: indexIn(parent, window), greeting });

export const greetFrame: PageCalls['greetFrame'] = (request) => {
  frames[request.key]?.deref()?.contentWindow?.postMessage(GREETING + request.greeting, '*');
  return null;
};

export const liftPoint: PageCalls['liftPoint'] = ({ key, point: inner, check }) => {
  const frame = frames[key]?.deref();
  if (!frame?.isConnected) return { obstacle: 'stale_ref' };
  const { x, y, scale } = placement(frame);
  const point = { x: x + inner.x * scale, y: y + inner.y * scale };
  const hit = check ? elementAt(point.x, point.y) : frame;
  if (hit === frame) return { point };
  return hit ? { obstacle: 'covered', evidence: describeCover(hit, frame) } : { obstacle: 'hidden' };
};
