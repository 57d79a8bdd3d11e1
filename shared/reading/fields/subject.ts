import { remembering } from '../../collections.ts';
import { tidy } from '../../text.ts';
import { HEADINGS, lineage } from '../dom.ts';
import { fontOf, isSeen, seenAll, seenText } from '../snapshot.ts';
import { type Locale, localeOf } from '../values/locale.ts';
import { headingFinder } from './labels.ts';
import { anyOf, lettersOf, likeness, wordsOf } from './words.ts';

/** What a page is about, which tells its own values from those of menus and related items. */
export interface Subject {
  root: Element;
  url: string;
  locale: Locale;
  headline?: Element;
  /** The headline, and the titles that the page declares. */
  titles: string[];
  /** What the site calls itself, and its host's name. */
  siteNames: string[];
}

/** Names of the parts of a page, or of its data, that are about other things. */
export const ELSEWHERE = anyOf(
  'related|recommend\\w*|recs?|similar|suggest\\w*|upsells?|up sells?|cross ?sells?|also|sims|recent(?:ly)?|viewed',
  'accessor(?:y|ies)|bundles?|sponsored|popular|trending|bestsellers?|carousel|mini ?cart|mini ?basket',
  '(?<!(?:with|without|has|no) )(?:nav|navbar|navigation|menu|footer|sidebar)|breadcrumbs?|comments?|cookies?|newsletter',
);

/** Headings over teasers of other pages. */
const TEASING = anyOf(
  '(?:may|might) (?:also )?(?:like|be interested)|also (?:bought|viewed|liked?)|recently viewed|up next|read next',
  '^(?:related|similar|suggested|trending)|recommended (?:for you|products|videos)|^more (?:from|like|stories|videos|products)',
  'ähnliche|kauften auch|auch gefallen|similaires|aimerez aussi|relacionados|similares|correlati|gerelateerde|похожие|liên quan|関連商品|相关推荐',
);

const TITLE_NAMES = '[itemprop=name], [class*=title i], [id*=title i], [class*=name i], [id*=name i], b, strong';

/** The visible text that is most like the page's title. The first `h1` is often the site's logo. */
function headlineOf(root: Element, titles: string[]): Element | undefined {
  let best: { element: Element; score: number } | undefined;
  for (const element of root.querySelectorAll(`${HEADINGS}, ${TITLE_NAMES}`)) {
    const text = element.childElementCount < 8 && isSeen(element) ? seenText(element) : '';
    if (text.length < 2 || text.length > 300) continue;
    const alike = Math.max(
      0,
      ...titles.map((title) => likeness(text, title) * Math.min(1, 0.5 + text.length / title.length)),
    );
    const rank = element.localName === 'h1' ? 0.6 : element.matches(HEADINGS) ? 0.2 : 0;
    const size = Math.min(fontOf(element)?.size ?? 16, 32) / 200;
    const score = alike + rank + size - (element.closest('nav, footer, a[href], [class*=breadcrumb i]') ? 0.35 : 0);
    if (score > (best?.score ?? (titles.length ? 0.6 : 0.2))) best = { element, score };
  }
  return best?.element;
}

export function subjectOf(document: Document, root: Element, url: string): Subject {
  const declared = [
    document.querySelector('meta[property="og:title"]')?.getAttribute('content'),
    document.querySelector('title')?.textContent,
  ];
  const titles = root === document.body ? declared.map(tidy).filter(Boolean) : [];
  const headline = headlineOf(root, titles);
  if (headline) titles.unshift(seenText(headline));
  const site = document.querySelector('meta[property="og:site_name"]')?.getAttribute('content');
  const host = URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, '') : '';
  const siteNames = [site ?? '', host, host.split('.')[0] ?? ''].map(lettersOf).filter(Boolean);
  return { root, url, locale: localeOf(document, url), headline, titles, siteNames };
}

/** A single-page app may change what it shows, and leave the data of its first page in place. */
export function isLeftOver(name: string, { headline, root }: Subject): boolean {
  const headlines = seenAll(root, 'h1');
  // Where a menu's headings are all `h1`, none of them says what is shown.
  if (!name || headline?.localName !== 'h1' || headlines.length > 2) return false;
  const isAlike = (text: string): boolean => likeness(name, text) > 0.25 || lettersOf(text).includes(lettersOf(name));
  return !isAlike(seenText(headline)) && !lettersOf(seenText(root)).includes(lettersOf(name));
}

export const isSubject = (name: string, { titles }: Subject): boolean =>
  titles.some((title) => likeness(name, title) >= 0.75);

const NAMING_ATTRIBUTES = ['class', 'id', 'itemprop', 'data-testid', 'data-test', 'rel'];
/** A generated piece of a name, which may spell a word by chance: `3oSkuJ`. */
const HASH = /(?<![a-z\d])(?=[a-z]*\d+[a-z])[a-z\d]{5,}/gi;

/** What an element's markup calls it. */
export function namesOf(element: Element): string {
  const names = NAMING_ATTRIBUTES.flatMap((name) => element.getAttribute(name)?.split(/\s+/) ?? []);
  return wordsOf(names.map((name) => name.replace(HASH, ' ')).join(' '));
}

const isLinkAway = (element: Element): boolean =>
  element.localName === 'a' && !/^(?:#|javascript:|$)/.test(element.getAttribute('href') ?? '');

/** One of several alike, each with a picture and a link: a teaser of another page. */
function isCard(element: Element): boolean {
  const kind = (each: Element | null): string | undefined =>
    each ? `${each.localName} ${each.getAttribute('class')?.trim().split(/\s/)[0]}` : undefined;
  const isTeaser = (each: Element): boolean =>
    Boolean(each.querySelector('img')) &&
    [each, ...each.querySelectorAll('a')].some(isLinkAway) &&
    !each.querySelector('select, dl, input[type=radio]') &&
    seenText(each).length < 400;
  const twins = [element.previousElementSibling, element.nextElementSibling].filter(
    (each) => kind(each) === kind(element),
  );
  return twins.length > 0 && isTeaser(element) && twins.some((twin) => twin && isTeaser(twin));
}

const WEIGHTS = { elsewhere: 0.3, card: 0.25, link: 0.75 };

/** Gives a function that says how much the things around an element leave of its claim to be about the subject. */
export function weigher({ root, headline }: Subject): (element: Element) => number {
  const known = new Map<Element, number>([[root, 1]]);
  for (const each of headline ? lineage(headline) : []) known.set(each, 1);
  const headingOver = headingFinder();
  const teasing = new Set(
    [...root.querySelectorAll(HEADINGS)].filter((each) => !known.has(each) && TEASING.test(wordsOf(seenText(each)))),
  );
  function ownWeight(element: Element): number {
    const heading = teasing.size > 0 && headingOver(element);
    if (heading && teasing.has(heading) && !heading.parentElement?.contains(headline ?? null)) return WEIGHTS.elsewhere;
    // Beside the headline, only what follows such a heading at once is its list.
    if (heading && teasing.has(heading) && element.previousElementSibling === heading) return WEIGHTS.elsewhere;
    if (isCard(element)) return WEIGHTS.card;
    if (/^(?:nav|footer)$/.test(element.localName) || ELSEWHERE.test(namesOf(element))) return WEIGHTS.elsewhere;
    return isLinkAway(element) ? WEIGHTS.link : 1;
  }
  const weigh = remembering(
    (element: Element): number =>
      element.parentElement ? Math.min(weigh(element.parentElement), ownWeight(element)) : 1,
    known,
  );
  return weigh;
}
