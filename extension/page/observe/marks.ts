import { tidy } from '../../../shared/text.ts';
import { BREAK, type BreakPiece } from './pieces.ts';

/** What the browser draws that is not in a text node, where leaving it out would change the meaning. */

const PRICE_CHARS = 30;

/** The last item numbered, since counting a long list from its start for every item would take quadratic time. */
let counted: { item: Element; number: number } | undefined;

function numberOf(item: Element, list: HTMLOListElement): number {
  const stated = Number(item.getAttribute('value') ?? Number.NaN);
  const follows = counted && counted.item === item.previousElementSibling;
  const place = (): number => list.start + [...list.children].indexOf(item);
  counted = { item, number: stated || (follows && counted ? counted.number + 1 : place()) };
  return counted.number;
}

/** The break that starts a block, with a heading's level or a list item's number. */
export function opening(element: Element, tag: string, style: CSSStyleDeclaration): BreakPiece {
  if (tag.length !== 2) return BREAK;
  if (tag[0] === 'h' && tag !== 'hr') return { ...BREAK, mark: '#'.repeat(Number(tag[1])) };
  const list = tag === 'li' && element.parentNode;
  const numbered =
    list instanceof HTMLOListElement &&
    !list.reversed &&
    style.display === 'list-item' &&
    style.listStyleType === 'decimal';
  return numbered ? { ...BREAK, mark: `${numberOf(element, list)}.` } : BREAK;
}

/** 10³ must not read as 103, nor a price that is struck out as the price. */
export function marked(text: string, parent: Element | undefined, style: CSSStyleDeclaration | undefined): string {
  if (text.length > PRICE_CHARS || !/\d/.test(text)) return text;
  if (parent?.localName === 'sup') return `^${text}`;
  return style?.textDecorationLine === 'line-through' ? ` ~~${text.trim()}~~ ` : text;
}

/** The words that a style sheet puts into an element with none of its own. Asking every element would double a walk's time. */
export function generatedText(element: Element): string {
  const contents = ['::before', '::after'].map(
    (part) => /^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1] ?? '',
  );
  const text = tidy(contents.join(' '));
  return text.length > 1 && /[\p{L}\p{N}]{2}/u.test(text) ? text : '';
}
