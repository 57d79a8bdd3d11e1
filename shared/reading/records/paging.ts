import { seenText } from '../snapshot.ts';
import { measure } from './measure.ts';
import { namingOf } from './naming.ts';
import { numberedPages, type PageNumbers, statedPages } from './page-numbers.ts';
import {
  type Control,
  controlOf,
  controlsFor,
  inPager,
  isAfter,
  isBeside,
  isDisabled,
  nearby,
  PAGE_IN_ADDRESS,
  pointing,
  says,
  staysInList,
} from './paging-controls.ts';
import { ALL, FAR_FORWARD, FORWARD, MORE, NEXT, PREVIOUS } from './paging-words.ts';
import type { RecordSet } from './record.ts';

export interface Paging extends PageNumbers {
  next?: Control;
  /** Adds rows to those that are there. */
  more?: Control;
  /** A control that may lead to further rows, but is not surely a pager's, or not safe to use. */
  unsure?: Element;
  /** There are pages before this one. */
  hasEarlier: boolean;
  /** There is a pager, even if it leads no further. */
  hasPager: boolean;
}

const isNamed = (element: Element, word: RegExp): boolean =>
  word.test(element.getAttribute('rel') ?? '') ||
  (inPager(element) &&
    nearby(element)
      .slice(0, 2)
      .some((each) => measure(each).texts < 3 && word.test(namingOf(each))));

/** Two arrows without words, side by side under the list. */
function iconPair(controls: Element[], set: RecordSet): { back?: Element; on?: Element } {
  const [back, on] = ['back', 'on'].map((way) =>
    controls.find((each) => pointing(each) === way && (inPager(each) || (isBeside(each, set) && isAfter(each, set)))),
  );
  return back && on && nearby(on)[2]?.contains(back) ? { back, on } : {};
}

/** Among controls that are not followed, one that still speaks of further rows. */
function unsureWay(controls: Element[], set: RecordSet, hasPager: boolean, url: string): Element | undefined {
  const beside = controls.filter((each) => isBeside(each, set) && !each.closest('footer, [aria-haspopup]'));
  const usable = beside.filter((each) => !isDisabled(each));
  const worded = usable.find(
    (each) =>
      (says(each, NEXT) && !staysInList(controlOf(each, url), url)) ||
      (says(each, MORE) && (isAfter(each, set) || /\b(?:earlier|older)\b/i.test(seenText(each)))) ||
      (says(each, ALL) && isAfter(each, set)),
  );
  if (worded || hasPager) return worded;
  const links = usable.filter((each) => controlOf(each, url).url);
  const letters = links.filter((each) => /^\p{Lu}$/u.test(seenText(each)));
  const isInIndex = (letter: Element): boolean =>
    letters.some(
      (other) =>
        nearby(letter)[2]?.contains(other) && seenText(other).charCodeAt(0) === seenText(letter).charCodeAt(0) + 1,
    );
  const isBlank = (each: Element | null): each is Element => each?.localName === 'button' && !measure(each).chars;
  const followsDisabled = ({ previousElementSibling: before }: Element): boolean =>
    isBlank(before) && isDisabled(before);
  return (
    links.find((each) => /^(?:\p{Lu}|\d+)(?: ?[-–] ?(?:\p{Lu}|\d+))?$/u.test(seenText(each)) && inPager(each)) ??
    letters.find(isInIndex) ??
    usable.find((each) => isBlank(each) && followsDisabled(each) && isAfter(each, set))
  );
}

/** How a list goes on. */
export function findPaging(set: RecordSet, url: string): Paging {
  const all = controlsFor(set);
  const controls = all.filter((element) => staysInList(controlOf(element, url), url));
  const { following, ...numbers } = numberedPages(controls, url);
  const icons = iconPair(controls, set);
  const isArrow =
    (arrow: RegExp) =>
    (element: Element): boolean =>
      arrow.test(seenText(element)) &&
      !says(element, /\blast\b/) &&
      (inPager(element) || numbers.page !== undefined || PAGE_IN_ADDRESS.test(element.getAttribute('href') ?? ''));
  const worded = controls.find((element) => says(element, NEXT) || isNamed(element, /\bnext\b/));
  const forward =
    worded ?? controls.find(isArrow(FORWARD)) ?? following ?? icons.on ?? controls.find(isArrow(FAR_FORWARD));
  const back =
    controls.find((element) => says(element, PREVIOUS) || isNamed(element, /\bprev(?:ious)?\b/)) ?? icons.back;
  const more = controls.find(
    (element) =>
      says(element, MORE) &&
      !element.hasAttribute('aria-haspopup') &&
      !element.closest('footer') &&
      isAfter(element, set),
  );
  const { page, lastPage } = statedPages(set, forward ?? back) ?? numbers;
  const usable = (element: Element | undefined): Control | undefined =>
    element && !isDisabled(element) ? controlOf(element, url) : undefined;
  const next = usable(forward);
  const isLast =
    page !== undefined &&
    page === lastPage &&
    !following &&
    !next?.url &&
    (!numbers.page || forward?.localName === 'a');
  const hasPager = Boolean(forward ?? back ?? page);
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
    unsure: unsureWay(all, set, hasPager, url),
    page,
    lastPage,
    hasEarlier:
      page === undefined
        ? Boolean(
            leadsBack &&
              (leadsBack.url ? PAGE_IN_ADDRESS.test(url) : leadsBack.element.localName === 'button' && !next),
          )
        : page > 1,
    hasPager,
  };
}
