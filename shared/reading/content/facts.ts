import type { Block, Region } from './outline.ts';

/** In words. */
const MOST_SIZE = 120;
/** The most words that may be in links and in paragraphs, and the fewest lines that must have a figure. */
const SHARES = { linked: 0.25, prose: 0.5, figures: 1 / 3 };

/** Whether a block says something, and is not just a link or a button. */
export const isStatement = ({ size, linked, onButtons }: Block): boolean => size > linked + onButtons;

/** A few short lines with figures, such as a buy box or a recipe's ingredients. A sidebar has links or paragraphs. */
export function isFactBox({ size, linked, prose, start, end }: Region, blocks: Block[]): boolean {
  if (size > MOST_SIZE || linked > SHARES.linked * size || prose > SHARES.prose * size) return false;
  const lines = blocks.slice(start, end).filter((block) => isStatement(block) && !block.level);
  return lines.length > 1 && lines.filter(({ text }) => /\p{N}/u.test(text)).length >= SHARES.figures * lines.length;
}
