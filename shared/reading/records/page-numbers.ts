import { tidy } from '../../text.ts';
import { isText } from '../dom.ts';
import { isSeen, seenText, shownValue } from '../snapshot.ts';
import { measure } from './measure.ts';
import { namingOf } from './naming.ts';
import { controlOf, inPager, isBeside, nearby, numberOn, PAGE_IN_ADDRESS } from './paging-controls.ts';
import { ELLIPSIS } from './paging-words.ts';
import type { RecordSet } from './record.ts';
import { remarks } from './totals.ts';

export interface PageNumbers {
  /** The number of this page, and the highest that the pager shows. */
  page?: number;
  lastPage?: number;
}

const PAGE = 'page|seite|página|pagina|trang|страница';
const PAGE_OF = new RegExp(`(?<!\\p{L})(?:${PAGE}) (\\d+) ?(?:of|von|sur|de|di|van|из|/) ?(\\d+)`, 'iu');

/** Where only its colour marks the current number, it links to the page itself, or is drawn unlike all the others. */
function unmarkedCurrent(links: Element[], url: string): Element | undefined {
  const addressed = links.filter((each) => /^(?!#|javascript:)./.test(each.getAttribute('href') ?? ''));
  const own = addressed.filter((each) => !controlOf(each, url).url);
  if (own.length === 1) return own[0];
  const colours = links.map(
    (each) =>
      each
        .getAttribute('class')
        ?.match(/(?<!\S)(?:bg|text|btn)-\S+/g)
        ?.join() ?? '',
  );
  const odd = links.filter((_, at) => colours.indexOf(colours[at] ?? '') === colours.lastIndexOf(colours[at] ?? ''));
  if (links.length > 2 && odd.length === 1) return odd[0];
  const arePages = addressed.some((each) => PAGE_IN_ADDRESS.test(each.getAttribute('href') ?? ''));
  return arePages && !PAGE_IN_ADDRESS.test(url) ? links.find((each) => numberOn(each) === 1) : undefined;
}

const rowOf = (link: Element): Element | undefined =>
  nearby(link).find((each) => measure(each).texts > 1 && measure(each).chars < 300);

/** In `1 2` and `1 2 3` the current page may leave no two links that follow each other. */
const countsUp = (link: Element): boolean =>
  /^123?$/.test(seenText(rowOf(link) ?? link).replace(/[\s|]/g, '')) && numberOn(link) < 4;

/** A row of page numbers. The current one is marked, or is the only one that is no link. */
export function numberedPages(controls: Element[], url: string): PageNumbers & { following?: Element } {
  const numbered = controls.filter((element) => numberOn(element) > 0);
  const seed =
    numbered.find(inPager) ??
    numbered.find((element) =>
      numbered.some((other) => numberOn(other) === numberOn(element) + 1 && nearby(element)[2]?.contains(other)),
    ) ??
    numbered.find(countsUp);
  const pager = seed && rowOf(seed);
  if (!pager) return {};
  const numbers = [...pager.querySelectorAll('*')].filter((each) => numberOn(each) > 0 && isSeen(each));
  const isMarked = (each: Element): boolean =>
    each.matches('[aria-current]:not([aria-current=false]), [disabled]') ||
    /\b(?:active|current|selected)\b/.test(namingOf(each));
  const current =
    numbers.find(isMarked) ??
    numbers.find((each) => !each.closest('a[href], button') && !each.querySelector('a[href], button'));
  const bare = [...pager.childNodes].map((node) => (isText(node) ? Number(tidy(node.textContent)) : 0)).find(Boolean);
  const links = numbered.filter((each) => pager.contains(each));
  const shown = current ?? (bare ? undefined : unmarkedCurrent(links, url));
  const page = shown ? numberOn(shown) : bare;
  const lastPage = Math.max(page ?? 0, ...numbers.map(numberOn));
  // After the last number of a block of pages, "…" leads to the next block.
  const end = page === lastPage ? [...pager.querySelectorAll('*')].findLast((each) => measure(each).chars) : undefined;
  const onward = controls.find((each) => end && each.contains(end) && ELLIPSIS.test(seenText(each)));
  return { page, lastPage, following: links.find((each) => numberOn(each) === (page ?? Number.NaN) + 1) ?? onward };
}

/** A menu of the pages, which says "page" and counts from one. */
function pageMenu(set: RecordSet): PageNumbers | undefined {
  for (const menu of set.container.ownerDocument.querySelectorAll('select')) {
    const options = [...menu.querySelectorAll('option')].map((option) => /\d+/.exec(option.textContent ?? '')?.[0]);
    const [shown, around] = [shownValue(menu), menu.parentElement ?? menu];
    const words = `${shown} ${seenText(around).slice(0, 60)} ${namingOf(menu)} ${menu.getAttribute('aria-label')}`;
    const counts = options.length > 1 && options.every((text, at) => Number(text) === at + 1);
    if (shown && counts && new RegExp(PAGE, 'i').test(words) && isBeside(menu, set))
      return { page: Number(/\d+/.exec(shown)?.[0]), lastPage: options.length };
  }
  return undefined;
}

/** What "Page 1 of 3" says, by the pager's control or by the list, or else a menu of the pages. */
export function statedPages(set: RecordSet, control?: Element): PageNumbers | undefined {
  const places = [nearby(control ?? set.container)[2] ?? set.container, ...remarks(set)];
  const stated = places.map((each) => PAGE_OF.exec(seenText(each).slice(-300))).find(Boolean);
  return stated ? { page: Number(stated[1]), lastPage: Number(stated[2]) } : pageMenu(set);
}
