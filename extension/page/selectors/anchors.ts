import { type Anchor, attributeCss } from '../../../shared/targets/plan.ts';
import { ancestorsOf, isWithin, ROWS, SECTIONS } from './ancestry.ts';
import { attributeSelectors, tagOf, testIdsOf } from './css.ts';
import { type Engine, evaluateXpath } from './engine.ts';
import { stepFor } from './xpaths.ts';

/** The parts of a page that can tell an element from its twins. None counts levels, so wrappers do not disturb them. */

const LANDMARKS = 'header, footer, nav, main, aside, dialog';
const TITLES = 'h1, h2, h3, h4, h5, h6, legend, caption, th, dt, [role=heading], [role=rowheader]';
const ANCHOR_CHARS = 80;
/** How many of a holder's elements are read for a text, and how many of their texts are tried. */
const READ = 200;
const TRIED = 3;
/** A text that more elements than this say is a column's value, such as "Paid", and names nothing. */
const SAYERS = 3;

const hasLetters = (text: string): boolean => /\p{L}{2}/u.test(text);

const hasOwnWords = (element: Element): boolean =>
  [...element.childNodes].some((child) => child instanceof Text && child.data.trim());

/** The texts in a holder that may name it: titles first, then words, then numbers, each in reading order. */
function namesIn(engine: Engine, holder: Element, skip: (element: Element) => boolean): string[] {
  const named = [...engine.select('*', holder).slice(0, READ), holder].flatMap((element) => {
    const text = engine.textOf(element);
    if (!text || text.length > ANCHOR_CHARS || !hasOwnWords(element) || skip(element)) return [];
    const sayers = engine.saying(text);
    if (sayers.length > SAYERS || !sayers.includes(element)) return [];
    if (!element.checkVisibility() || element.closest('select, textarea, time, [contenteditable]')) return [];
    // A bare number may be the row's place in the list, which passes to another row.
    if (!hasLetters(text) && !/\d{4}/.test(text)) return [];
    const worth = (element.closest(TITLES) ? 0 : 1) + (hasLetters(text) ? 0 : 2) + (sayers.length > 1 ? 4 : 0);
    return { text, worth };
  });
  return named
    .sort((a, b) => a.worth - b.worth)
    .slice(0, TRIED)
    .map(({ text }) => text);
}

/** CSS for a holder that its markup sets apart: a row, a section or a component. */
function kindOf(holder: Element): string | undefined {
  const tag = tagOf(holder);
  const role = holder.getAttribute('role');
  if (!holder.matches(`${ROWS}, ${SECTIONS}`) && !tag.includes('-')) return undefined;
  return role ? attributeCss('role', role) : tag;
}

/**
 * For a holder that is only a `<div>`. Were the element gone, the climb from its text would go on until it met
 * another control, so a text from further out marks how far is too far.
 */
function climbs(engine: Engine, element: Element, holder: Element, names: string[]): Anchor[] {
  let outermost = element;
  while (outermost.getRootNode() !== holder.getRootNode()) outermost = (outermost.getRootNode() as ShadowRoot).host;
  if (!names.length || !/^[a-z][\w-]*$/.test(outermost.localName)) return [];
  // A wrapper is a `<div>` or a `<span>` too, and the text may be a link's, so the tag alone could end the climb early.
  const plain = outermost.matches('div:not([role]), span:not([role])');
  const worded = outermost === element && engine.textOf(element) !== undefined;
  if (plain && !worded) return [];
  const holding = stepFor(outermost, worded && (plain || holder.querySelectorAll(tagOf(element)).length > 1));
  const hasOther = (each: Element): boolean =>
    evaluateXpath(`.//${holding}`, each).some((other) => !holder.contains(other));
  const further = [...ancestorsOf(holder), document.body].find(hasOther);
  const [without] = further ? namesIn(engine, further, (each) => isWithin(holder, each) || each === further) : [];
  return further && !without ? [] : names.map((text) => ({ text, holding, without }));
}

/** Anchors for an element, nearest first. */
export function* anchorsFor(engine: Engine, element: Element): Generator<Anchor> {
  const holders = [...ancestorsOf(element)];
  // A row is a surer holder than the cell or box inside it.
  const row = holders.find((holder) => holder.matches(ROWS));
  for (const holder of new Set([...(row ? [row] : []), ...holders])) {
    const marked = testIdsOf(holder).map(({ attribute, value }) => attributeCss(attribute, value));
    const kind = kindOf(holder);
    const named = kind || holder.matches(LANDMARKS) ? attributeSelectors(holder) : [];
    // A number in an attribute may be a place in a list.
    for (const css of [...marked, ...named]) if (!/\d/.test(css)) yield { css };
    const names = namesIn(engine, holder, (each) => isWithin(element, each));
    if (kind) for (const text of names) yield { css: kind, text };
    else yield* climbs(engine, element, holder, names);
    if (holder.matches(LANDMARKS)) yield { css: tagOf(holder) };
  }
}
