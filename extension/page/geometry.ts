import type { Box, Point } from '../../shared/protocol/page-calls.ts';

export const viewportBox = (): Box => ({ x: 0, y: 0, width: innerWidth, height: innerHeight });

export function overlap(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export const contains = ({ x, y, width, height }: Box, point: Point): boolean =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

/** A point in a box, given as shares of its width and height. */
export const pointIn = ({ x, y, width, height }: Box, across = 0.5, down = 0.5): Point => ({
  x: x + width * across,
  y: y + height * down,
});

export const plainBox = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

/** The next drawn frame. The timer is for frames that Chrome has stopped drawing, as it does off screen. */
export const nextFrame = (): Promise<unknown> =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });
