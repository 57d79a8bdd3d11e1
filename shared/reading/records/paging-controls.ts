import { tidy } from '../../text.ts';
import { absolute } from '../addresses.ts';
import { commonAncestor, lineage, TABLE } from '../dom.ts';
import { isSeen, seenText } from '../snapshot.ts';
import { measure } from './measure.ts';
import { namingOf, wordsOf } from './naming.ts';
import { noiseKind } from './noise.ts';
import { ALL, ARROWS, ELLIPSIS, MORE, NEXT, PREVIOUS } from './paging-words.ts';
import type { RecordSet } from './record.ts';

/** The links and buttons round a list, and what can be told of each. */

export interface Control {
  element: Element;
  /** Where it leads, if it is a link to another address. */
  url?: string;
}

const CONTROLS =
  'a, button, [role=button], [role=link], input[type=submit], input[type=button], [class*=more], [class*=next]';
const PAGER = /\b(?:pagination|paginat\w+|pager|paging|pagenav\w*|page (?:numbers?|links?|nav|item)|nav links)\b/;
const SLIDES = /\b(?:carousel|slider|slick|swiper|splide|owl|gallery|calendar|datepicker|wizard|stepper|lightbox)\b/;
export const PAGE_IN_ADDRESS =
  /[?&](?:p|pg|page\w*|start|offset|from|after|cursor|skip|first)=|\/(?:page|p|seite)[/-]?\d/i;
/** A token, unlike a slug, has digits or capitals. */
const CURSOR_IN_PATH = /\/(?:next|after|cursor)\/[^/]*[\dA-Z][^/]*\/?$/;
/** The share of the text between a list and its control that is the list's. */
const OWN_SHARE = 0.6;

const labelsOf = (element: Element): string[] =>
  [
    seenText(element),
    ...['aria-label', 'title', 'value'].map((name) => element.getAttribute(name)),
    element.querySelector('img')?.getAttribute('alt'),
  ]
    .map((text) => tidy(text?.replace(ARROWS, ' ')).toLowerCase())
    .filter(Boolean);

export const says = (element: Element, words: RegExp): boolean => labelsOf(element).some((label) => words.test(label));
export const nearby = (element: Element): Element[] =>
  lineage(element)
    .slice(0, 5)
    .filter((each) => each.localName !== 'body');
export const inPager = (element: Element): boolean =>
  nearby(element).some(
    (each) =>
      measure(each).chars < 300 && PAGER.test(`${namingOf(each)} ${each.getAttribute('aria-label')?.toLowerCase()}`),
  );

const mayPage = (element: Element): boolean =>
  measure(element).chars < 9 ||
  [NEXT, PREVIOUS, MORE, ALL].some((words) => says(element, words)) ||
  element.hasAttribute('rel') ||
  inPager(element);

export const isDisabled = (element: Element): boolean =>
  [element, element.parentElement].some(
    (each) =>
      each &&
      (each.matches('[disabled], [aria-disabled=true]') ||
        /(?:^|[\s_-])(?:disabled|inactive)(?:\s|$)/i.test(each.getAttribute('class') ?? '')),
  );

export function controlOf(element: Element, url: string): Control {
  const href = absolute(element.getAttribute('href'), url);
  const page = (address: string): string => address.replace(/#(?![!/]).*/, '');
  return { element, url: href && page(href) !== page(url) ? href : undefined };
}

/** The way that a control without words points, by the names of its icon. A double arrow leads to an end. */
export function pointing(element: Element): 'back' | 'on' | undefined {
  if (measure(element).chars) return undefined;
  const names = [...element.querySelectorAll('*')].flatMap((icon) =>
    ['class', 'data-icon', 'data-testid', 'aria-label'].flatMap((name) => wordsOf(icon.getAttribute(name) ?? '')),
  );
  const side = /\b(?:chevron|angle|arrow|caret|navigate) (left|back|before|right|forward|next)\b/.exec(
    names.join(' '),
  )?.[1];
  if (!side || names.some((name) => /^(?:double|bar|first|last)$/.test(name))) return undefined;
  return /left|back|before/.test(side) ? 'back' : 'on';
}

export const numberOn = (element: Element): number =>
  Number(/^(?:page )?(\d{1,5})$/i.exec(seenText(element))?.[1] ?? Number.NaN);

/** In a form, "Next" may place an order. A page's number and a plain button for more rows do no such thing. */
const maySubmit = (element: Element): boolean =>
  Boolean(element.closest('form')?.matches('[method=post i], :has(input[required])')) &&
  !inPager(element) &&
  !(element.localName === 'a' && (numberOn(element) > 0 || ELLIPSIS.test(seenText(element)))) &&
  !(says(element, MORE) && !element.matches('button:not([type=button]), [type=submit]'));

/** `/news/`, `/news/index.html` and `/news/index-2.html` have one stem. */
const stemOf = ({ pathname }: URL): string =>
  pathname.replace(/[-_]?\d+/g, '').replace(/(?:\/index)?(?:\.\w{3,5})?\/*$/, '');

/** A link to the next article, or to a section's front page, is no further page of this list. */
export function staysInList({ element, url }: Control, pageUrl: string): boolean {
  if (!url) return !maySubmit(element);
  const [to, from] = [new URL(url), new URL(pageUrl)];
  return (
    to.host === from.host &&
    (PAGE_IN_ADDRESS.test(url) ||
      CURSOR_IN_PATH.test(to.pathname) ||
      stemOf(to) === stemOf(from) ||
      (inPager(element) && /\d/.test(to.pathname + to.search)))
  );
}

/** Whether a control stands by the list, and not by a text that has the list in it. */
export const isBeside = (element: Element, { container }: RecordSet): boolean =>
  measure(container).chars >= OWN_SHARE * (measure(commonAncestor(element, container)).chars - 60);

export function isAfter(element: Element, { records, container }: RecordSet): boolean {
  const last = records.at(-1)?.parts[0] ?? container;
  const shared = commonAncestor(element, last);
  const place = (inner: Element): number => [...shared.children].findIndex((child) => child.contains(inner));
  return place(element) > place(last);
}

/** The controls that can belong to this list, the nearest first. */
export function controlsFor({ container, records }: RecordSet): Element[] {
  const parts = new Set(records.flatMap((record) => record.parts));
  const ownLine = lineage(container);
  const tables = [...container.ownerDocument.querySelectorAll(TABLE)].filter(
    (table) => table.querySelector('th') && !table.contains(container) && !container.contains(table) && isSeen(table),
  );
  const distance = (element: Element): number => ownLine.indexOf(commonAncestor(element, container));
  const isForeign = (each: Element): boolean =>
    parts.has(each) ||
    (!ownLine.includes(each) &&
      (SLIDES.test(namingOf(each)) ||
        /^(?:sidebar|related|header|dialog|consent)$/.test(noiseKind(each) ?? '') ||
        tables.some((table) => each.contains(table))));
  return [...container.ownerDocument.querySelectorAll(CONTROLS)]
    .filter(
      (element) =>
        measure(element).chars < 50 &&
        mayPage(element) &&
        !element.querySelector('a, button') &&
        isSeen(element) &&
        !lineage(element).some(isForeign),
    )
    .filter((element) => element.matches('a, button') || !element.closest('a, button'))
    .map((element) => ({ element, distance: distance(element) }))
    .reverse()
    .sort((a, b) => a.distance - b.distance)
    .map(({ element }) => element);
}
