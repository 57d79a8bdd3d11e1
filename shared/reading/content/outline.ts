import { tidy } from '../../text.ts';
import { FIELD_TAGS, isBlock, isElement, isText } from '../dom.ts';
import { dataTables } from '../tables.ts';

/** What some stretch of a page holds. Sizes are in words. */
export interface Tally {
  size: number;
  linked: number;
  /** In what Defuddle takes for the article. */
  inArticle: number;
  /** In blocks long enough to be paragraphs. */
  prose: number;
  links: number;
  images: number;
  controls: number;
  headings: number;
  prices: number;
}

/** A block element. It holds the blocks from `start` up to `end`. */
export interface Region extends Tally {
  element: Element;
  parent: Region | undefined;
  children: Region[];
  depth: number;
  start: number;
  end: number;
  /** The words of its tag, class, id and role. */
  names: string[];
  /** Its tag and first class, which the items of a list share. */
  shape: string;
}

/** What is kept or dropped as one: a run of inline content, a table of data or a block of code. */
export interface Block extends Tally {
  region: Region;
  leaves: Node[];
  text: string;
  /** The names of the inline elements in it. */
  names: string[];
  bold: number;
  onButtons: number;
  /** 1 to 6 in a heading, and otherwise 0. */
  level: number;
}

export interface Outline {
  blocks: Block[];
  /** Parents come before their children. */
  regions: Region[];
  body: Region;
}

const PARAGRAPH_WORDS = 15;
const MOST_NAMES = 24;
const TALLIED = ['size', 'linked', 'inArticle', 'prose', 'links', 'images', 'controls', 'headings', 'prices'] as const;
const NAMING = ['class', 'id', 'role', 'itemprop', 'data-testid', 'data-component'];
/** In scripts written without spaces, two characters count as a word. */
const WORD = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]{1,2}|[\p{L}\p{N}](?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}])*/gu;
const PRICE = /\p{Sc} ?\d|\d ?\p{Sc}/u;

const sizeOf = (text: string): number => text.match(WORD)?.length ?? 0;

function namesOf(element: Element): string[] {
  const written = NAMING.map((name) => element.getAttribute(name) ?? '').join(' ');
  const words = written.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}/g)?.map((word) => word.toLowerCase());
  return [`<${element.localName}`, ...new Set(words)].slice(0, MOST_NAMES);
}

const shapeOf = (element: Element): string =>
  `${element.localName}.${/[^\s\d]+/.exec(element.getAttribute('class') ?? '')?.[0] ?? ''}`;

const noTally = (): Tally => ({
  size: 0,
  linked: 0,
  inArticle: 0,
  prose: 0,
  links: 0,
  images: 0,
  controls: 0,
  headings: 0,
  prices: 0,
});

function add(sum: Tally, part: Tally): void {
  for (const name of TALLIED) sum[name] += part[name];
}

/** What an element hands down to its content. */
interface Within {
  region: Region;
  link: boolean;
  bold: boolean;
  button: boolean;
  level: number;
  /** In a table or code, which is never divided. */
  whole: boolean;
}

/** Divides a body into blocks. `article` holds the elements that Defuddle keeps. */
export function outlineOf(body: Element, article: Set<Element>): Outline {
  const tables = new Set(dataTables(body));
  const outline: Omit<Outline, 'body'> = { blocks: [], regions: [] };
  let open: Block | undefined;

  const blockIn = ({ region, level }: Within): Block => {
    open ??= Object.assign(noTally(), { region, level, leaves: [], text: '', names: [], bold: 0, onButtons: 0 });
    return open;
  };

  const closeBlock = (): void => {
    const block = open;
    open = undefined;
    if (!block) return;
    block.text = tidy(block.text);
    if (!block.text && !block.images && !block.controls && !block.links) return;
    block.prose = block.size - block.linked >= PARAGRAPH_WORDS ? block.size : 0;
    block.headings = block.level ? 1 : 0;
    block.prices = PRICE.test(block.text) ? 1 : 0;
    add(block.region, block);
    outline.blocks.push(block);
  };

  const openRegion = (element: Element, parent?: Region): Region => {
    const [start, depth] = [outline.blocks.length, parent ? parent.depth + 1 : 0];
    const naming = { names: parent ? namesOf(element) : [], shape: shapeOf(element) };
    const region: Region = Object.assign(noTally(), naming, {
      element,
      parent,
      children: [],
      depth,
      start,
      end: start,
    });
    outline.regions.push(region);
    return region;
  };

  const closeRegion = (region: Region): void => {
    closeBlock();
    region.end = outline.blocks.length;
    if (!region.parent || region.end === region.start) return;
    region.parent.children.push(region);
    add(region.parent, region);
  };

  const visitText = (node: Text, parent: Element, within: Within): void => {
    const [block, size] = [blockIn(within), sizeOf(node.data)];
    block.leaves.push(node);
    block.text += node.data;
    block.size += size;
    if (within.link) block.linked += size;
    if (within.bold) block.bold += size;
    if (within.button) block.onButtons += size;
    if (article.has(parent)) block.inArticle += size;
  };

  const noteInline = (element: Element, tag: string, block: Block): void => {
    if (!element.firstChild || FIELD_TAGS.has(tag)) block.leaves.push(element);
    if (block.names.length < MOST_NAMES) block.names.push(...namesOf(element));
    if (tag === 'br' || isBlock(element)) block.text += ' ';
    if (tag === 'img') block.images++;
    else if (tag === 'a') block.links++;
    else if (tag === 'button' || FIELD_TAGS.has(tag)) block.controls++;
  };

  const visitElement = (element: Element, outer: Within): void => {
    const tag = element.localName;
    const divides = !outer.whole && isBlock(element);
    if (divides) closeBlock();
    else noteInline(element, tag, blockIn(outer));
    if (FIELD_TAGS.has(tag)) return;
    const within: Within = {
      region: divides ? openRegion(element, outer.region) : outer.region,
      link: outer.link || tag === 'a',
      bold: outer.bold || tag === 'b' || tag === 'strong',
      button: outer.button || tag === 'button' || tag === 'label',
      level: /^h[1-6]$/.test(tag) ? Number(tag[1]) : outer.level,
      whole: outer.whole || tag === 'pre' || tables.has(element),
    };
    visitChildren(element, within);
    if (divides) closeRegion(within.region);
  };

  const visitChildren = (parent: Element, within: Within): void => {
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (isText(child)) visitText(child, parent, within);
      else if (isElement(child)) visitElement(child, within);
    }
  };

  const region = openRegion(body);
  visitChildren(body, { region, link: false, bold: false, button: false, level: 0, whole: false });
  closeRegion(region);
  return { ...outline, body: region, regions: outline.regions.filter((each) => !each.parent || each.end > each.start) };
}

/** A region and those around it, from the inside out. */
export function lineageOf(region: Region): Region[] {
  const lineage: Region[] = [];
  for (let each: Region | undefined = region; each; each = each.parent) lineage.push(each);
  return lineage;
}

/** Gives the sum of some value of blocks over any stretch of them, at once. */
export function summing(values: number[]): (start: number, end: number) => number {
  const sums = [0];
  for (const value of values) sums.push((sums.at(-1) ?? 0) + value);
  const upTo = (index: number): number => sums[Math.max(Math.min(index, values.length), 0)] ?? 0;
  return (start, end) => upTo(end) - upTo(start);
}

export const share = (part: number, whole: number): number => (whole ? part / whole : 0);

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
