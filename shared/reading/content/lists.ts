import { type Region, share } from './outline.ts';
import type { Page } from './setting.ts';

/** Whether a list is the page's subject, or a row of suggestions, shows in how it compares with the other lists. */

/** In blocks. */
const FAR = 200;

/** For each block, the numbers that describe its list of cards and the page's greatest ones. */
export function listTraits({ blocks, body, standings }: Page, headline: number): number[][] {
  const twinsOf = (card: Region | undefined): number => (card && standings.get(card)?.twins) ?? 0;
  const lists = new Map<Region | undefined, number>();
  for (const { card } of blocks) if (card?.parent && card.start > headline) lists.set(card.parent, twinsOf(card));
  const all = [...lists.keys()].flatMap((list) => list ?? []);
  const priced = all.filter((list) => list.prices >= (lists.get(list) ?? 0) / 2);
  const ranks = new Map<Region | undefined, number>(priced.map((list, rank) => [list, rank + 1]));
  const largest = (some: Region[]): Region | undefined => some.toSorted((a, b) => b.size - a.size)[0];
  const [greatest, grid] = [largest(all), largest(priced)];
  const price = blocks.slice(headline, headline + FAR).findIndex(({ prices }) => prices);
  const ofPage = [
    share(greatest?.size ?? 0, body.size),
    share(grid?.size ?? 0, body.size),
    lists.get(grid) ?? 0,
    priced.length,
    price < 0 ? FAR : price,
    price < 0 ? 0 : twinsOf(blocks[headline + price]?.card),
  ];
  return blocks.map(({ card }, index) => {
    const { size = 0, prices = 0, images = 0, headings = 0, linked = 0, start = index } = card?.parent ?? {};
    const twins = twinsOf(card);
    return [
      ...ofPage,
      ...[size, prices, images, headings].map((count) => share(count, twins)),
      twins,
      share(linked, size),
      share(size, greatest?.size ?? 0),
      start - headline,
      ranks.get(card?.parent) ?? 0,
      grid ? Math.sign(index - grid.start) + Number(index >= grid.end) : -2,
    ];
  });
}
