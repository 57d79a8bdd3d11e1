import { findArticle, headMetadata, type Metadata } from './article.ts';
import { isBlock, isElement, isText } from './dom.ts';
import { dataTables } from './tables.ts';

export interface MainContent extends Metadata {
  /** The body, on a page that has no part that stands for the whole. */
  root: Element;
}

/** Past this many elements a page is a listing, and scoring it would take minutes. */
const MOST_ELEMENTS = 40_000;
/** In characters other than spaces. */
const SIZES = { paragraph: 70, leastProse: 150, substantial: 1_000 };
/** How much of the page's own text the content must hold, when it is short and when it is substantial. */
const SHARES = { short: 0.4, substantial: 0.05 };

const FURNITURE = 'nav, aside, footer, [role=navigation], [role=complementary], [role=contentinfo], [role=banner]';
const CONTROLS = 'input, select, textarea, button, label, fieldset, [role=button], [role=textbox], [role=combobox]';

type Filter = (element: Element) => boolean;

function sizeOf(node: Node, counts: Filter): number {
  if (isText(node)) return node.data.replace(/\s+/g, '').length;
  let size = 0;
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!isElement(child) || counts(child)) size += sizeOf(child, counts);
  return size;
}

function proseIn(kept: Set<Element>): number {
  const sizes = [...kept].filter(isBlock).map((block) => sizeOf(block, (each) => kept.has(each) && !isBlock(each)));
  return sizes.reduce((sum, size) => sum + (size >= SIZES.paragraph ? size : 0), 0);
}

/** Apps, forms and dashboards have no article, and what an article finder makes of them is a scrap. */
function standsForPage(size: number, kept: Set<Element>, body: Element): boolean {
  const share = size / sizeOf(body, (element) => element.localName !== 'a' && !element.matches(FURNITURE));
  if (size >= SIZES.substantial) return share >= SHARES.substantial;
  return share >= SHARES.short && proseIn(kept) >= SIZES.leastProse;
}

/** Removes all but what is kept, what is kept whole, and the elements that lead to those. */
function prune(root: Element, kept: Set<Element>, whole: Set<Element>): void {
  const leading = new Set<Element>();
  for (const element of whole)
    for (let each = element.parentElement; each && !leading.has(each); each = each.parentElement) leading.add(each);
  const visit = (parent: Element): void => {
    for (const child of [...parent.children].filter((each) => !whole.has(each))) {
      if (kept.has(child) || leading.has(child)) visit(child);
      else child.remove();
    }
  };
  visit(root);
}

/** Finds a document's main content, and removes the clutter inside it. So the document must not be a live one. */
export function mainContent(document: Document, { keepControls }: { keepControls: boolean }): MainContent {
  const { body } = document;
  if (body.querySelectorAll('*').length > MOST_ELEMENTS) return { ...headMetadata(document), root: body };
  const { kept, ...metadata } = findArticle(document);
  const [root] = kept;
  const size = root ? sizeOf(root, (element) => kept.has(element)) : 0;
  if (!root || !standsForPage(size, kept, body)) return { ...metadata, root: body };

  // A cell of the class "date" or a token of the class "comment" is no clutter.
  const intact = [...dataTables(root), ...root.querySelectorAll('pre')].filter((element) => kept.has(element));
  // Beside a short text, a form is what the page is for.
  const controls = keepControls || size < SIZES.substantial ? [...root.querySelectorAll(CONTROLS)] : [];
  const isInside = (element: Element): boolean => {
    const furniture = element.closest(FURNITURE);
    return !furniture || kept.has(furniture) || !root.contains(furniture);
  };
  const headline = [...root.querySelectorAll('h1')].slice(0, 1);
  prune(root, kept, new Set([...intact, ...[...headline, ...controls].filter(isInside)]));
  return { ...metadata, root };
}
