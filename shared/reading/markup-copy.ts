import { wordSet } from '../collections.ts';
import { tidy } from '../text.ts';
import { absolute, imageAddress } from './addresses.ts';
import { COPIED_ATTRIBUTES, plainTag } from './copying.ts';
import { isElement, isText } from './dom.ts';
import { printable } from './marks.ts';
import { markMath } from './notation.ts';
import { UNSEEN } from './snapshot.ts';

const NOT_READ = wordSet(
  'title meta link base script style template svg canvas iframe object video audio source datalist select textarea annotation annotation-xml',
);
/** A parser that adds no missing tags may leave content in any of these. */
const WRAPPERS = wordSet('html head body');
const UNLISTED_BLOCKS = wordSet('div center hgroup noscript');
const HIDING_STYLE =
  /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden|(?:opacity|font-size)\s*:\s*0(?:px)?\s*(?:[;!]|$))/i;
/** Forums that draw themselves by script put the thread in `<noscript>`. A shorter one only asks for scripts. */
export const LEAST_NOSCRIPT_CHARS = 500;
const DEEPEST = 200;

function isUnread(element: Element): boolean {
  const tag = element.localName;
  if (tag === 'noscript') return tidy(element.textContent).length < LEAST_NOSCRIPT_CHARS;
  if (tag === 'dialog') return !element.hasAttribute('open');
  if (tag === 'input') return element.getAttribute('type')?.toLowerCase() === 'hidden';
  const isHidden = element.hasAttribute('hidden') || HIDING_STYLE.test(element.getAttribute('style') ?? '');
  return NOT_READ.has(tag) || isHidden || element.hasAttribute(UNSEEN);
}

function copyElement(element: Element, into: Document, base: string): Element {
  const copy = into.createElement(plainTag(element.localName, !UNLISTED_BLOCKS.has(element.localName)));
  const set = (name: string, value: string | null | undefined): void => {
    if (typeof value === 'string') copy.setAttribute(name, printable(value));
  };
  // linkedom keeps the case of attributes' names.
  const given = new Map([...element.attributes].map(({ name, value }) => [name.toLowerCase(), value]));
  for (const [name, value] of given) if (COPIED_ATTRIBUTES.has(name)) set(name, value);
  if (copy.localName === 'a') set('href', absolute(given.get('href'), base));
  if (copy.localName === 'img') set('src', imageAddress(element, base) ?? absolute(given.get('src'), base));
  if (given.has('checked')) set('checked', '');
  markMath(element.localName, copy);
  return copy;
}

interface Source {
  /** What its addresses are relative to. */
  base: string;
  /** Whether an element is hidden in a way that its markup does not tell. */
  skips?(element: Element): boolean;
}

/** Adds to `parent` a plain copy of what `node` shows, as far as markup alone can tell. */
export function copyMarkup(node: Node, parent: Element, source: Source, depth = 0): void {
  for (const child of node.childNodes) {
    if (isText(child)) parent.append(printable(child.data));
    if (!isElement(child) || depth > DEEPEST) continue;
    if (WRAPPERS.has(child.localName)) copyMarkup(child, parent, source, depth + 1);
    else if (!isUnread(child) && !source.skips?.(child))
      copyMarkup(child, parent.appendChild(copyElement(child, parent.ownerDocument, source.base)), source, depth + 1);
  }
}
