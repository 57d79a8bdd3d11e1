import { wordSet } from '../../collections.ts';
import { tidy } from '../../text.ts';
import { absolute, imageAddress } from '../addresses.ts';
import { HEADINGS, isBlock, isElement, isText } from '../dom.ts';
import { classesOf } from '../selector.ts';
import { fontOf, hidesItself, isSeen, seenChildren, seenText } from '../snapshot.ts';
import { valueText } from './cell-text.ts';
import { measure, ownChars } from './measure.ts';
import { markPrice } from './price.ts';
import type { Cell } from './record.ts';
import { STRUCK_KEY } from './record.ts';
import type { Parts } from './repeats.ts';

const EMPHASIS = wordSet('em mark i b strong u sup sub abbr wbr code font span');
const STRUCK = 'del, s, strike';
const PROSE_CHARS = 40;
const LABEL = /^\p{L}[^:：]{0,30}[:：]$/u;
/** One sum, though its sign and its cents may have elements of their own. */
const ONE_PRICE = /^(?:\p{Sc} ?[\d.,]+(?: \d\d)?|[\d., ]+\p{Sc})$/u;
/** The key of a record's one heading and of its link, whatever wraps them. */
const HEADLINE = 'heading';

const saysSomething = (text: string): boolean => /[\p{L}\p{N}\p{S}]/u.test(text) && !/^[|>+~]$/.test(text);

/** Whether an element's text is one value, whatever markup lies inside it. */
function isOneValue(element: Element): boolean {
  const { chars, texts } = measure(element);
  const children = seenChildren(element);
  const worded = children.filter((child) => measure(child).chars);
  const own = ownChars(element);
  if (!own && worded.length === 1) return false;
  if (texts === 1) return true;
  if (chars < 16 && !element.querySelector(STRUCK) && ONE_PRICE.test(seenText(element))) return true;
  if (worded.some(isBlock))
    return !own && worded.every((child) => child.matches('p:not([class])') && measure(child).chars > 2 * PROSE_CHARS);
  if (children.some((child) => child.localName === 'br')) return own > 5 * PROSE_CHARS;
  if (own >= PROSE_CHARS && own > chars / 2) return true;
  if (worded[0] && LABEL.test(seenText(worded[0]))) return false;
  return (
    (own > 0 && worded.every((child) => EMPHASIS.has(child.localName) && !/^span$/.test(child.localName))) ||
    worded.every(isHighlight)
  );
}

/** Search pages mark the words that matched. */
const isHighlight = (element: Element): boolean => element.matches('mark, em, [class*=highlight], [class*=match]');

/** A title that the page has cut short is often whole in its tooltip. */
function wholeText(element: Element): string {
  const text = valueText(element);
  const start = /^(.{4,}?) ?(?:…|\.\.\.)$/.exec(text)?.[1];
  const tooltip = tidy(element.getAttribute('title'));
  return start && tooltip.startsWith(start) ? tooltip : text;
}

/** A key starts at the nearest element with a class, so that an optional wrapper further out changes nothing. */
function keyOf(element: Element, outer: string): string {
  const [name] = classesOf(element);
  const property = /^\w+/.exec(element.getAttribute('itemprop') ?? '')?.[0];
  if (property) return `[itemprop=${property}]`;
  return name ? `${element.localName}.${name}` : `${outer} ${element.localName}`.trim();
}

function isIcon(image: Element): boolean {
  const width = Number(image.getAttribute('width') ?? Number.NaN);
  return width > 0 && width < 32;
}

/** An element's own link or image. */
export function addressCell(element: Element, key: string, url: string): Cell | undefined {
  if (element.localName === 'img') {
    const text = isIcon(element) ? undefined : imageAddress(element, url);
    return text ? { key, kind: 'image', text, element } : undefined;
  }
  const href = element.localName === 'a' ? element.getAttribute('href')?.trim() : undefined;
  const text = href && href !== '#' ? absolute(href, url) : undefined;
  return text ? { key, kind: 'link', text, element } : undefined;
}

/** A label and the value after it become one cell, which is known by the label wherever it stands. */
function joinLabels(cells: Cell[]): Cell[] {
  const texts = cells.filter(({ kind }) => kind === 'text');
  const terms = texts.filter(({ element }) => element.closest('dt'));
  const labels = new Set<Cell>();
  for (const [at, cell] of texts.entries()) {
    const value = texts[at + 1];
    const isLabel = LABEL.test(cell.text) || (at > 0 && terms.includes(cell));
    if (!value || cell.label || !isLabel || LABEL.test(value.text)) continue;
    value.label = cell.text.replace(/\s*[:：]$/, '');
    value.key = `"${value.label}"`;
    labels.add(cell);
  }
  return cells.filter((cell) => !labels.has(cell));
}

function headlineOf(parts: Parts): Element | undefined {
  const headings = parts.flatMap((part) =>
    /^h\d$/.test(part.localName) ? [part] : [...part.querySelectorAll(HEADINGS)],
  );
  const [first, ...others] = headings.filter(isSeen);
  return others.every((other) => first && other.localName > first.localName) ? first : undefined;
}

/** The texts, links and images of a record, in reading order. */
export function cellsOf(parts: Parts, url: string): Cell[] {
  const cells: Cell[] = [];
  const headline = headlineOf(parts);
  const addText = (text: string, element: Element, key: string): void => {
    const struck = fontOf(element)?.struck || element.closest(STRUCK);
    if (saysSomething(text)) cells.push({ key: struck ? key + STRUCK_KEY : key, kind: 'text', text, element });
  };
  const visit = (element: Element, key: string, textTaken: boolean): void => {
    const whole = !textTaken && measure(element).chars > 0 && isOneValue(element);
    if (whole) addText(wholeText(element), element, key);
    const isTitleLink = element.localName === 'a' && (key === HEADLINE || (headline && element.contains(headline)));
    const address = addressCell(element, isTitleLink ? HEADLINE : key, url);
    if (address) cells.push(address);
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (isElement(child) && !hidesItself(child))
        visit(
          child,
          child === headline || (key === HEADLINE && measure(child).chars === measure(element).chars)
            ? HEADLINE
            : keyOf(child, key),
          textTaken || whole,
        );
      if (!isText(child) || textTaken || whole) continue;
      // A parser may split one run of text at its entities.
      let text = child.data;
      for (; child.nextSibling && isText(child.nextSibling); child = child.nextSibling) text += child.nextSibling.data;
      addText(tidy(text).replace(/^[|·•,–—-] | [|·•,–—-]$/g, ''), element, key);
    }
  };
  const around = parts[0].parentElement?.closest('a');
  const outerLink = around && addressCell(around, '', url);
  if (outerLink) cells.push({ ...outerLink, outer: true });
  for (const [at, part] of parts.entries())
    visit(part, part === headline ? HEADLINE : at ? keyOf(part, '+') : '', false);
  return markPrice(joinLabels(cells));
}
