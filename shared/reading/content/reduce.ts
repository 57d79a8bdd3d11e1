import { sumOf } from '../../collections.ts';
import { choose } from './choose.ts';
import { type Block, lineageOf, type Region } from './outline.ts';
import { prune } from './prune.ts';
import type { Page } from './setting.ts';

/** In words. */
const SIZES = { leastProse: 30, substantial: 200, leastOnSite: 20 };
/** How much of the page's own text the content must hold, when it is short and when it is substantial. */
const SHARES = { short: 0.4, substantial: 0.05 };

const SITE_LINKS = 40;
/** What a page holds for search engines and for sharing. */
const FOR_THE_PUBLIC = 'meta[property="og:title"], script[type="application/ld+json"]';

const FURNITURE = 'nav, aside, footer, [role=navigation], [role=complementary], [role=contentinfo], [role=banner]';
const CONTROLS = 'input, select, textarea, button, label, [role=form], [role=button], [role=textbox], [role=combobox]';

/** Apps, forms and dashboards have no main text, and what the model makes of them is a scrap. */
function standsForPage(kept: Block[], { blocks, body }: Page): boolean {
  const size = sumOf(kept, (block) => block.size);
  const own = sumOf(blocks, (block) => (block.region.element.closest(FURNITURE) ? 0 : block.size - block.linked));
  if (size >= SIZES.substantial) return size >= SHARES.substantial * own;
  // On a public site with its menus, a short text is a product or a few results.
  const isOnSite = body.links >= SITE_LINKS && body.element.ownerDocument.querySelector(FOR_THE_PUBLIC);
  if (isOnSite && size >= SIZES.leastOnSite) return size >= SHARES.substantial * own;
  return size >= SHARES.short * own && sumOf(kept, (block) => block.prose) >= SIZES.leastProse;
}

/** The smallest region that holds the blocks, and is a whole list or table if it is in one. */
function holderOf(kept: Block[], { body }: Page): Region {
  const [first = [], last = []] = [kept[0], kept.at(-1)].map((block) => block && lineageOf(block.region));
  const isWhole = ({ element }: Region): boolean => !element.matches('p, li, dd, tr, tbody');
  return first.find((region) => last.includes(region) && isWhole(region)) ?? body;
}

/** Prunes the page by the chances of its blocks, and gives the element that holds what is left. */
export function reduceToContent(page: Page, chances: number[], keepControls: boolean): Element {
  const verdicts = choose(page, chances);
  const kept = page.blocks.filter((_, index) => verdicts[index]);
  if (!standsForPage(kept, page)) return page.body.element;

  const core = holderOf(kept, page);
  const article = core.element.closest('article, main, [role=main]');
  // Beside a short text, a form is what the page is for.
  const wantsControls = keepControls || sumOf(kept, (block) => block.size) < SIZES.substantial;
  const root = article ?? core.element;
  const holdsContent = new Set(kept.flatMap(({ region }) => lineageOf(region).map(({ element }) => element)));
  const isInside = (element: Element): boolean => {
    const furniture = element.closest(FURNITURE);
    return !furniture || holdsContent.has(furniture);
  };
  const controls = wantsControls ? [...root.querySelectorAll(CONTROLS)].filter((each) => !holdsContent.has(each)) : [];
  const headline = [...root.querySelectorAll('h1')].slice(0, 1);
  prune(root, new Set([...kept.flatMap(({ leaves }) => leaves), ...[...headline, ...controls].filter(isInside)]));
  return root;
}
