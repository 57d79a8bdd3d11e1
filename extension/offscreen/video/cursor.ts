import type { Point } from '../../../shared/test-runs.ts';

interface Stop extends Point {
  at: number;
  pressed: boolean;
}

const GLIDE_MS = 350;
const RIPPLE_MS = 450;
const ARROW = 'M0 0V21L5 16.4L8.6 24.6L12.2 23L8.6 15H15.4Z';

const eased = (share: number): number => share * share * (3 - 2 * share);

/** The video is drawn a little late, so its cursor can set out in time to arrive just as each input is made. */
export class Cursor {
  #stops: Stop[];

  constructor(start: Point) {
    this.#stops = [{ ...start, at: 0, pressed: false }];
  }

  add(stop: Stop): void {
    this.#stops.push(stop);
  }

  /** Where it is, and how far each recent click's ripple has spread. It is asked in the order of time. */
  at(time: number): { point: Point; ripples: (Point & { share: number })[] } {
    this.#stops = this.#stops.filter((_, index, all) => (all[index + 1]?.at ?? time) > time - RIPPLE_MS);
    const past = this.#stops.filter(({ at }) => at <= time);
    const from = past.at(-1) as Stop;
    const to = this.#stops.find(({ at }) => at > time);
    const setOut = to ? Math.max(from.at, to.at - GLIDE_MS) : time;
    const share = to && time > setOut ? eased((time - setOut) / (to.at - setOut)) : 0;
    const { x, y } = to ?? from;
    return {
      point: { x: from.x + (x - from.x) * share, y: from.y + (y - from.y) * share },
      ripples: past
        .filter(({ pressed, at }) => pressed && time - at < RIPPLE_MS)
        .map(({ x, y, at }) => ({ x, y, share: (time - at) / RIPPLE_MS })),
    };
  }
}

/** `place` takes a point of the page to the canvas. */
export function drawCursor(
  pen: OffscreenCanvasRenderingContext2D,
  { point, ripples }: ReturnType<Cursor['at']>,
  place: (point: Point) => Point,
): void {
  pen.save();
  for (const ripple of ripples) {
    const { x, y } = place(ripple);
    pen.beginPath();
    pen.arc(x, y, 12 + 16 * ripple.share, 0, 2 * Math.PI);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ['#ff2d5566', '#ff2d55', 3];
    pen.globalAlpha = 1 - ripple.share ** 2;
    pen.fill();
    pen.stroke();
  }
  const { x, y } = place(point);
  const arrow = new Path2D(ARROW);
  pen.translate(x, y);
  [pen.globalAlpha, pen.fillStyle, pen.strokeStyle, pen.lineWidth, pen.lineJoin] = [1, 'black', 'white', 3.5, 'round'];
  pen.stroke(arrow);
  pen.fill(arrow);
  pen.restore();
}
