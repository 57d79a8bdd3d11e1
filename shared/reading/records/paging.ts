import { tidy } from '../../text.ts';
import { absolute } from '../addresses.ts';
import { isSeen, seenText } from '../snapshot.ts';
import { TABLE } from './grid.ts';
import { commonAncestor, lineage, measure, namingOf } from './measure.ts';
import { noiseKind } from './noise.ts';
import { ARROWS, FAR_FORWARD, FORWARD, MORE, NEXT, PREVIOUS } from './paging-words.ts';
import type { RecordSet } from './record.ts';

export interface Control {
  element: Element;
  /** Where it leads, if it is a link to another address. */
  url?: string;
}

export interface Paging {
  next?: Control;
  /** Adds rows to those that are there. */
  more?: Control;
  /** The number of this page, and the highest that the pager shows. */
  page?: number;
  lastPage?: number;
  /** There are pages before this one. */
  hasEarlier: boolean;
  /** There is a pager, even if it leads no further. */
  hasPager: boolean;
}

const CONTROLS =
  'a, button, [role=button], [role=link], input[type=submit], input[type=button], [class*=more], [class*=next]';
const PAGER = /\b(?:pagination|paginat\w+|pager|paging|pagenav\w*|page (?:numbers?|links?|nav|item)|nav links)\b/;
const SLIDES = /\b(?:carousel|slider|slick|swiper|splide|owl|gallery|calendar|datepicker|wizard|stepper|lightbox)\b/;
const PAGE_IN_ADDRESS = /[?&](?:p|pg|page\w*|start|offset|from|after|cursor|skip|first)=|\/(?:page|p|seite)[/-]?\d/i;
const PAGE_OF = /\b(?:page|seite|página|pagina|trang|страница) (\d+) ?(?:of|von|sur|de|di|van|из|\/) ?(\d+)/i;

const labelsOf = (element: Element): string[] =>
  [
    seenText(element),
    ...['aria-label', 'title', 'value'].map((name) => element.getAttribute(name)),
    element.querySelector('img')?.getAttribute('alt'),
  ]
    .map((text) => tidy(text?.replace(ARROWS, ' ')).toLowerCase())
    .filter(Boolean);

const says = (element: Element, words: RegExp): boolean => labelsOf(element).some((label) => words.test(label));
const nearby = (element: Element): Element[] =>
  lineage(element)
    .slice(0, 5)
    .filter((each) => each.localName !== 'body');
const inPager = (element: Element): boolean =>
  nearby(element).some(
    (each) =>
      measure(each).chars < 300 && PAGER.test(`${namingOf(each)} ${each.getAttribute('aria-label')?.toLowerCase()}`),
  );

const mayPage = (element: Element): boolean =>
  measure(element).chars < 9 ||
  [NEXT, PREVIOUS, MORE].some((words) => says(element, words)) ||
  element.hasAttribute('rel') ||
  inPager(element);

const isDisabled = (element: Element): boolean =>
  [element, element.parentElement].some(
    (each) =>
      each &&
      (each.matches('[disabled], [aria-disabled=true]') ||
        /(?:^|[\s_-])(?:disabled|inactive)(?:\s|$)/i.test(each.getAttribute('class') ?? '')),
  );

function controlOf(element: Element, url: string): Control {
  const href = absolute(element.getAttribute('href'), url);
  const page = (address: string): string => address.replace(/#(?![!/]).*/, '');
  return { element, url: href && page(href) !== page(url) ? href : undefined };
}

/** A link to the next article, or to a section's front page, is no further page of this list. */
function staysInList({ element, url }: Control, pageUrl: string): boolean {
  if (!url) return inPager(element) || !element.closest('form')?.matches('[method=post i], :has(input[required])');
  const [to, from] = [new URL(url), new URL(pageUrl)];
  const stem = ({ pathname }: URL): string => pathname.replace(/\d+|\/$/g, '').replace(/\/$/, '');
  return (
    to.host === from.host &&
    (PAGE_IN_ADDRESS.test(url) || stem(to) === stem(from) || (inPager(element) && /\d/.test(to.pathname + to.search)))
  );
}

/** The controls that can belong to this list, the nearest first. */
function controlsFor({ container, records }: RecordSet): Element[] {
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

const numberOn = (element: Element): number =>
  Number(/^(?:page )?(\d{1,5})$/i.exec(seenText(element))?.[1] ?? Number.NaN);

/** A row of page numbers. The current one is marked, or is the only one that is no link. */
function numberedPages(controls: Element[]): { page?: number; lastPage?: number; following?: Element } {
  const numbered = controls.filter((element) => numberOn(element) > 0);
  const seed =
    numbered.find(inPager) ??
    numbered.find((element) =>
      numbered.some((other) => numberOn(other) === numberOn(element) + 1 && nearby(element)[2]?.contains(other)),
    );
  const pager = seed && nearby(seed).find((each) => measure(each).texts > 1 && measure(each).chars < 300);
  if (!pager) return {};
  const numbers = [...pager.querySelectorAll('*')].filter((each) => numberOn(each) > 0 && isSeen(each));
  const isMarked = (each: Element): boolean =>
    each.matches('[aria-current]:not([aria-current=false]), [disabled]') ||
    /\b(?:active|current|selected)\b/.test(namingOf(each));
  const current =
    numbers.find(isMarked) ??
    numbers.find((each) => !each.closest('a[href], button') && !each.querySelector('a[href], button'));
  const bare = [...pager.childNodes]
    .map((node) => (node.nodeType === 3 ? Number(tidy(node.textContent)) : 0))
    .find(Boolean);
  const page = current ? numberOn(current) : bare;
  const following = numbered.find((each) => pager.contains(each) && numberOn(each) === (page ?? Number.NaN) + 1);
  return { page, lastPage: Math.max(page ?? 0, ...numbers.map(numberOn)), following };
}

const isNamed = (element: Element, word: RegExp): boolean =>
  word.test(element.getAttribute('rel') ?? '') ||
  (inPager(element) &&
    nearby(element)
      .slice(0, 2)
      .some((each) => measure(each).texts < 3 && word.test(namingOf(each))));

/** How a list goes on. */
export function findPaging(set: RecordSet, url: string): Paging {
  const controls = controlsFor(set).filter((element) => staysInList(controlOf(element, url), url));
  const { following, ...numbers } = numberedPages(controls);
  const isArrow =
    (arrow: RegExp) =>
    (element: Element): boolean =>
      arrow.test(seenText(element)) &&
      !says(element, /\blast\b/) &&
      (inPager(element) || numbers.page !== undefined || PAGE_IN_ADDRESS.test(element.getAttribute('href') ?? ''));
  const worded = controls.find((element) => says(element, NEXT) || isNamed(element, /\bnext\b/));
  const forward = worded ?? controls.find(isArrow(FORWARD)) ?? following ?? controls.find(isArrow(FAR_FORWARD));
  const back = controls.find((element) => says(element, PREVIOUS) || isNamed(element, /\bprev(?:ious)?\b/));
  const lastPart = set.records.at(-1)?.parts[0] ?? set.container;
  const order = [...set.container.ownerDocument.querySelectorAll('*')];
  const more = controls.find(
    (element) =>
      says(element, MORE) &&
      !element.hasAttribute('aria-haspopup') &&
      !element.closest('footer') &&
      order.indexOf(element) > order.indexOf(lastPart),
  );
  const [, page = numbers.page, lastPage = numbers.lastPage] =
    PAGE_OF.exec(seenText(nearby(forward ?? back ?? set.container)[2] ?? set.container).slice(-300))?.map(Number) ?? [];
  const usable = (element: Element | undefined): Control | undefined =>
    element && !isDisabled(element) ? controlOf(element, url) : undefined;
  const next = usable(forward);
  const isLast = page !== undefined && page === lastPage && !next?.url && (!numbers.page || forward?.localName === 'a');
  const leadsBack = usable(back);
  return {
    next:
      isLast ||
      (next &&
        !next.url &&
        next.element.matches('span, a[href]:not([href^="#"], [href^=javascript], [href=""])') &&
        !next.element.matches('[role], [tabindex], [class*=button]'))
        ? undefined
        : next,
    more: usable(more),
    page,
    lastPage,
    hasEarlier:
      page === undefined
        ? Boolean(
            leadsBack &&
              (leadsBack.url ? PAGE_IN_ADDRESS.test(url) : leadsBack.element.localName === 'button' && !next),
          )
        : page > 1,
    hasPager: Boolean(forward ?? back ?? page),
  };
}
