import { EDGE, type Grey } from './picture.ts';

/** In pixels. No stroke of a letter is both this long and this thin. */
const LEAST_LENGTH = 60;
const REACH = 3;

/** How to walk a picture's rows, or its columns: steps within its array of shades. */
interface Direction {
  lines: number;
  length: number;
  along: number;
  across: number;
}

function eraseAlong(from: Uint8Array, to: Uint8Array, { lines, length, along, across }: Direction): void {
  const shade = (at: number): number => from[at] ?? 0;
  const standsOut = (at: number): boolean =>
    Math.abs(shade(at) - shade(at - REACH * across)) >= EDGE &&
    Math.abs(shade(at) - shade(at + REACH * across)) >= EDGE;
  for (let line = REACH; line < lines - REACH; line++) {
    const place = (step: number): number => line * across + step * along;
    for (let start = 0, end = 0; start < length; start = end) {
      while (end < length && shade(place(end)) === shade(place(start))) end++;
      if (end - start < LEAST_LENGTH) continue;
      let thin = 0;
      for (let step = start; step < end; step++) thin += Number(standsOut(place(step)));
      if (thin < 0.8 * (end - start)) continue;
      for (let step = start; step < end; step++) to[place(step)] = to[place(step) - REACH * across] ?? 0;
    }
  }
}

/** Paints out the borders of tables and fields, among which Tesseract loses the words. */
export function withoutRules({ width, height, shades }: Grey): Grey {
  const cleaned = shades.slice();
  eraseAlong(shades, cleaned, { lines: height, length: width, along: 1, across: width });
  eraseAlong(shades, cleaned, { lines: width, length: height, along: width, across: 1 });
  return { width, height, shades: cleaned };
}
