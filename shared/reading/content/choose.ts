import { wordSet } from '../../collections.ts';
import { isFactBox, isStatement } from './facts.ts';
import { lineageOf, type Region, share, summing } from './outline.ts';
import type { Page, Placed } from './setting.ts';

/** Turns the model's chances into a choice that reads as a whole. */

/** The chance at which a block is kept, unless the page has nothing much likelier. Gaps harm more than clutter. */
const LIKELY = 0.35;
/** Below this chance a block is clutter wherever it stands. */
const HOPELESS = 0.03;
/** In words. */
const SHORT = { gap: 60, label: 12, item: 80 };
const BYLINE = wordSet('author username user poster creator byline hnuser');
const TEXT_TAGS = wordSet('<p <li <pre <table <blockquote <dd <dt');

interface Choice extends Page {
  chances: number[];
  kept: boolean[];
}

type Rule = (choice: Choice) => (block: Placed, index: number) => boolean;

const keptSizes = ({ blocks, kept }: Choice): ((start: number, end: number) => number) =>
  summing(blocks.map(({ size }, index) => (kept[index] ? size : 0)));

const isPlausible = ({ chances }: Choice, index: number): boolean => (chances[index] ?? 0) >= HOPELESS;

/** A paragraph, table or block of code between two that are kept. */
const fillsGap: Rule = (choice) => (block, index) => {
  const { blocks, kept } = choice;
  const tag = block.region.names[0] ?? '';
  const isData = tag === '<pre' || tag === '<table';
  if (!TEXT_TAGS.has(tag) || !kept[index - 1] || !kept[index + 1]) return false;
  if (isData) return true;
  const isSibling = (step: number): boolean => blocks[index + step]?.region.parent === block.region.parent;
  return block.size <= SHORT.gap && isPlausible(choice, index) && isSibling(-1) && isSibling(1);
};

/** In a list, a thread or a grid that is mostly kept, each item has the parts that most of the others have. */
const completesList: Rule = (choice) => {
  const votes = new Map<number, number>();
  for (const [index, { path }] of choice.blocks.entries())
    votes.set(path, (votes.get(path) ?? 0) + (choice.kept[index] ? 1 : -2));
  const keptIn = keptSizes(choice);
  return ({ item, region, path }, index) => {
    const list = (item ?? (region.names[0] === '<li' ? region : undefined))?.parent;
    if (!list || !isPlausible(choice, index)) return false;
    return (votes.get(path) ?? 0) > 0 && keptIn(list.start, list.end) > list.size / 2;
  };
};

/** A heading whose section starts with something kept. */
const headsSection: Rule = (choice) => {
  const keptIn = keptSizes(choice);
  return ({ level }, index) => {
    if (!level || !isPlausible(choice, index)) return false;
    const next = choice.blocks
      .slice(index + 1, index + 4)
      .findIndex((each) => each.size && (!each.level || each.level <= level));
    const first = choice.blocks[index + 1 + next];
    return next >= 0 && !first?.level && keptIn(index + 1 + next, index + 2 + next) > 0;
  };
};

/** Who wrote a post that is kept, and what a kept item costs. */
const labelsItem: Rule = (choice) => {
  const keptIn = keptSizes(choice);
  const labelled = new Set<Region>();
  return ({ item, size, names, region, prices }, index) => {
    if (!item || !size || size > SHORT.label || labelled.has(item) || !keptIn(item.start, item.end)) return false;
    const isByline = [...names, ...region.names].some((name) => BYLINE.has(name));
    if (!isByline && !(prices && item.size <= SHORT.item && isPlausible(choice, index))) return false;
    labelled.add(item);
    return true;
  };
};

/** The first price under the headline, if the page calls it one: that of its product. Its box tells of stock and the like. */
const pricesProduct: Rule = ({ blocks, kept }) => {
  const headline = blocks.findIndex(({ level, size }) => level === 1 && size);
  const price = blocks.slice(headline + 1, headline + 12).find(({ prices, size }) => prices && size <= SHORT.label);
  const isNamed = price && [...price.names, ...price.region.names].includes('price');
  if (headline < 0 || !isNamed || !kept.includes(true)) return () => false;
  const box = lineageOf(price.region).find(({ size }) => size > price.size);
  const facts = box && isFactBox(box, blocks) ? blocks.slice(box.start, box.end).filter(isStatement) : [];
  return (block) => block === price || facts.includes(block);
};

/** A picture or a sign, with its caption, where the words around it are kept. */
const illustrates: Rule = (choice) => {
  const keptIn = keptSizes(choice);
  return ({ size, images, text, region }, index) => {
    const lineage = lineageOf(region);
    const figure = lineage.slice(0, 4).find(({ names, images }) => names[0] === '<figure' && images);
    if (!figure && (size || !(images || text))) return false;
    const around = lineage.find((each) => each.size > (figure?.size ?? 0));
    if (!around || share(keptIn(around.start, around.end), around.size - (figure?.size ?? 0)) < 0.5) return false;
    const [start, end] = [figure?.start ?? index, figure?.end ?? index + 1];
    return keptIn(start - 3, end + 3) > 0;
  };
};

/** A heading is of no use once all of its section is gone, unless it is likely to say something by itself. */
const isOrphan: Rule =
  ({ blocks, chances, kept }) =>
  ({ level, item }, index) => {
    if (level < 2 || item || !kept[index]) return false;
    const end = blocks.findIndex((each, at) => at > index && each.level > 0 && each.level <= level);
    const section = blocks.slice(index + 1, end < 0 ? undefined : end);
    if (!section.length || section.some((_, at) => kept[index + 1 + at])) return false;
    return (chances[index] ?? 0) < 0.5 || section.some(({ region }) => region.names[0] === '<li');
  };

/** Links that every item repeats, such as "Quote" and "Report", go from all if they are gone from most. */
const isStrayToolbar: Rule = ({ blocks, kept }) => {
  const keyOf = ({ path, text }: Placed): string => `${path} ${text}`;
  const leads = new Map<string, number>();
  for (const [index, block] of blocks.entries())
    if (block.item && block.size && !isStatement(block))
      leads.set(keyOf(block), (leads.get(keyOf(block)) ?? 0) + (kept[index] ? 1 : -1));
  return (block) => (leads.get(keyOf(block)) ?? 0) < 0;
};

const RULES = [completesList, fillsGap, headsSection, labelsItem, pricesProduct, illustrates];

/** Which blocks to keep. */
export function choose(page: Page, chances: number[]): boolean[] {
  const best = page.blocks.reduce((most, { size }, index) => Math.max(most, size && (chances[index] ?? 0)), 0);
  const least = Math.min(LIKELY, best / 2);
  const kept = page.blocks.map(({ size }, index) => size > 0 && (chances[index] ?? 0) >= least);
  const choice = { ...page, chances, kept };
  for (const rule of RULES) {
    const applies = rule(choice);
    choice.kept = page.blocks.map((block, index) => choice.kept[index] || applies(block, index));
  }
  const drops = [isOrphan, isStrayToolbar].map((rule) => rule(choice));
  return page.blocks.map((block, index) => Boolean(choice.kept[index]) && !drops.some((each) => each(block, index)));
}
