import { lineageOf, type Region } from './outline.ts';
import type { Page } from './setting.ts';

/** Where a browser has put an element, in pixels. */
export interface Place {
  left: number;
  width: number;
  /** It stays in the window as the page scrolls. */
  pinned: boolean;
}

export type Layout = (element: Element) => Place | undefined;

/** A region with this share of the likely content is its column. */
const COLUMN_SHARE = 0.6;
/** A side column is narrower than this share of the main one. */
const NARROW = 0.5;
/** What the odds of a block are multiplied by, when it is out of the way. */
const ODDS = { pinned: 0.05, beside: 0.3 };
/** The model is trusted no further than this against the layout. */
const SUREST = 0.9;

/**
 * Lowers the chances of what floats over the page, or stands in a narrow column beside the content. The model knows
 * nothing of this, since it learned from pages without their style sheets.
 */
export function heedLayout({ blocks, regions, body }: Page, chances: number[], layout: Layout): number[] {
  const masses = new Map<Region, number>();
  for (const [index, { region, size }] of blocks.entries())
    for (const each of lineageOf(region)) masses.set(each, (masses.get(each) ?? 0) + size * (chances[index] ?? 0));
  const column = regions.findLast((region) => (masses.get(region) ?? 0) >= COLUMN_SHARE * (masses.get(body) ?? 0));
  const main = column && layout(column.element);
  if (!column || !main?.width) return chances;

  const heeded = [...chances];
  const holders = lineageOf(column);
  for (const region of holders.slice(1).flatMap(({ children }) => children)) {
    const place = holders.includes(region) ? undefined : layout(region.element);
    if (!place?.width) continue;
    const isBeside = place.left >= main.left + main.width || place.left + place.width <= main.left;
    // Beside a product's description, a narrow column holds its name and price.
    const isAside = isBeside && place.width < NARROW * main.width && !region.element.querySelector('h1');
    const factor = place.pinned ? ODDS.pinned : isAside ? ODDS.beside : 1;
    for (let index = region.start; index < region.end && factor < 1; index++) {
      const chance = Math.min(chances[index] ?? 0, SUREST);
      heeded[index] = (chance * factor) / (chance * factor + 1 - chance);
    }
  }
  return heeded;
}
