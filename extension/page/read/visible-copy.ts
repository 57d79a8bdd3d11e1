import { wordSet } from '../../../shared/collections.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { plainTag } from '../../../shared/reading/copying.ts';
import { BLOCK_TAGS, OWN_LINE } from '../../../shared/reading/dom.ts';
import { printable, REF_ATTRIBUTE } from '../../../shared/reading/marks.ts';
import { markMath } from '../../../shared/reading/notation.ts';
import { COLLAPSED } from '../../../shared/reading/prose.ts';
import type { PageCore } from '../core.ts';
import { chosenChildren, NEVER_SHOWN, TOO_DEEP } from '../observe/flow.ts';
import type { Layer } from '../observe/layers.ts';
import { isLegible } from '../observe/legible.ts';
import { LEAF_TAGS } from '../observe/roles.ts';
import { type Sight, sightOf, standIn } from '../observe/sight.ts';
import { css } from '../style.ts';
import { isElement, shadowOf } from '../tree.ts';
import { copyAttributes } from './attributes.ts';

export interface CopyOptions {
  /** A document without a window, in which nothing loads or runs. */
  into: Document;
  refs: Map<Element, number>;
  /** The visible content of a frame, as HTML. */
  frameContent(frame: Element): string | undefined;
  isSecret: PageCore['isSecret'];
}

/** What an element hands down to its children. */
interface Around {
  sight: Sight;
  showsText: boolean;
  layer?: Layer;
  depth: number;
  inCode: boolean;
  /** Blocks here stand side by side. */
  inRow: boolean;
}

const SHOWN_WITHOUT_TEXT = wordSet('img input select textarea hr meter progress iframe frame');

/** A form's own `localName` may be shadowed by a field of that name. */
const tagFor = (element: Element, inline: boolean): string =>
  plainTag(element instanceof HTMLFormElement ? 'form' : element.localName, inline);

function drawnChildren(element: Element, tag: string): Node[] {
  if (LEAF_TAGS.has(tag)) return [];
  const chosen = chosenChildren(element, tag);
  if (chosen) return chosen;
  // Siblings are several times quicker to follow than a list of children is to make.
  const children: Node[] = [];
  for (let child = (shadowOf(element, tag) ?? element).firstChild; child; child = child.nextSibling)
    children.push(child);
  return children;
}

/** Copies what a person can see of the page, with shadow roots and frames in their places. */
export class VisibleCopy {
  /** The page's own element for each copied one. */
  readonly sources = new Map<Element, Element>();
  /** The page's text nodes that were copied. */
  readonly texts = new Set<Text>();
  readonly #options: CopyOptions;

  constructor(options: CopyOptions) {
    this.#options = options;
  }

  add(root: Element): void {
    const around: Around = { sight: 'open', showsText: true, depth: 0, inCode: false, inRow: false };
    this.#element(root, this.#options.into.body, around);
  }

  #text(node: Text, parent: Element, { showsText, layer, inCode }: Around): void {
    const { data } = node;
    if (!showsText || (layer && data.trim() && !isLegible(node, layer))) return;
    this.texts.add(node);
    const text = printable(data);
    if (inCode || !text.includes('\n') || layer?.style.whiteSpaceCollapse === 'collapse') parent.append(text);
    else
      for (const [index, line] of text.split('\n').entries())
        parent.append(...(index ? [this.#options.into.createElement('br')] : []), line);
  }

  #element(element: Element, parent: Element, outer: Around): void {
    const tag = element.localName;
    if (NEVER_SHOWN.has(tag)) return;
    const style = getComputedStyle(element);
    const display = css(style, 'display');
    // The parts of a formula are all blocks to CSS.
    const inline =
      /^(?:inline|contents|ruby|ruby-text|math)$/.test(display) || (display === 'block math' && tag !== 'math');
    const overflow = inline || tag === 'html' || tag === 'body' ? 'visible' : css(style, 'overflow');
    const sight =
      display === 'none'
        ? 'gone'
        : display === 'contents'
          ? outer.sight
          : sightOf(element, style, overflow, outer.sight);
    const shows = sight === 'open' && css(style, 'visibility') === 'visible';
    const ref = this.#options.refs.get(element);
    // A checkbox is often hidden behind a styled label, or transparent over one.
    const isStyledField = tag === 'input' && outer.showsText && (sight === 'faint' || standIn(element) !== undefined);
    const present = shows || ref !== undefined || (isStyledField && element.matches('[type=checkbox], [type=radio]'));
    if (!present && (sight === 'gone' || SHOWN_WITHOUT_TEXT.has(tag))) return;

    const beside = outer.inRow || display.startsWith('inline-') || display === 'table-cell';
    const copy = this.#options.into.createElement(tagFor(element, inline || display.startsWith('inline-')));
    if (present) copyAttributes(element, copy, this.#options.isSecret);
    if (element instanceof HTMLFormElement) copy.setAttribute('role', 'form');
    if (tag === 'summary' && element.matches('details:not([open]) > *')) copy.setAttribute(COLLAPSED, '');
    markMath(tag, copy);
    if (ref) copy.setAttribute(REF_ATTRIBUTE, String(ref));
    const isPhrase = !BLOCK_TAGS.has(copy.localName);
    if (isPhrase && !inline && !beside) copy.setAttribute(OWN_LINE, '');
    this.sources.set(copy, element);

    const around: Around = {
      sight,
      showsText: shows,
      layer: { element, style, outer: outer.layer, backdrop: undefined, effects: undefined, plain: false },
      depth: outer.depth + 1,
      inCode: outer.inCode || tag === 'pre',
      inRow: display === 'contents' ? outer.inRow : display.endsWith('flex') && style.flexDirection === 'row',
    };
    if (tag === 'iframe' || tag === 'frame') copy.innerHTML = (shows && this.#options.frameContent(element)) || '';
    else if (around.depth > LIMITS.pageDepth) copy.append(TOO_DEEP);
    else if (inline || css(style, 'content-visibility') !== 'hidden') this.#children(element, copy, around);
    if (!present && !copy.firstChild) return;
    if (isPhrase && beside && !outer.inCode) parent.append(' ', copy, ' ');
    else parent.append(copy);
  }

  #children(element: Element, copy: Element, around: Around): void {
    for (const child of drawnChildren(element, element.localName)) {
      if (child instanceof Text) this.#text(child, copy, around);
      else if (isElement(child)) this.#element(child, copy, around);
    }
  }
}
