import { commonest, shareOf, sumOf } from '../../collections.ts';
import { HEADINGS, lineage } from '../dom.ts';
import { seenText } from '../snapshot.ts';
import { measure, total } from './measure.ts';
import { namingOf } from './naming.ts';
import { noiseAround } from './noise.ts';
import type { Parts } from './repeats.ts';

const FACTORS = {
  headed: 2.5,
  table: 1.2,
  list: 1,
  noise: 0.04,
  /** Each record has a link of its own, and a heading or a picture. */
  teasers: 2,
  priced: 1.5,
  slides: 0.5,
  /** Paragraphs and sections of one text. */
  prose: 0.1,
  oneValue: 0.2,
  pair: 0.3,
  fields: 0.2,
};
/** More text than this makes a record no likelier. */
const FULL_RECORD = 250;
const MENU_ENTRY_CHARS = 22;
const SAMPLE = 40;
const SITE_FRAME = /^(?:navigation|header|footer|consent)$/;

const holds = (parts: Parts, selector: string): boolean =>
  parts.some((part) => part.matches(selector) || part.querySelector(selector));

const isMenuEntry = (parts: Parts): boolean =>
  total(parts, 'linkChars') >= 0.9 * total(parts, 'chars') &&
  total(parts, 'chars') <= MENU_ENTRY_CHARS * total(parts, 'texts') &&
  !total(parts, 'images');

const isProse = (parts: Parts): boolean =>
  parts[0].matches('p, pre, span, br, ul, ol') ||
  (parts.length > 1 &&
    !total(parts.slice(0, 1), 'linkChars') &&
    parts.slice(1).every((part) => part.matches('p, ul, ol')) &&
    total(parts, 'chars') > FULL_RECORD);

const isTeaser = (parts: Parts): boolean => holds(parts, 'a[href]') && holds(parts, `${HEADINGS}, img`);

/** Blocks of a page's layout repeat too, but differ far more in size than records do. */
function evenness(records: Parts[]): number {
  const sizes = records.map((parts) => total(parts, 'texts')).sort((a, b) => a - b);
  const at = (share: number): number => (sizes[Math.round(share * (sizes.length - 1))] ?? 0) + 2;
  return Math.min(1, (1.5 * at(0.2)) / at(0.8));
}

/** How likely some repeated elements are to be the list that the page is about. Zero for a menu. */
export function scoreOf(records: Parts[], root: Element, kind: 'headed' | 'table' | 'list'): number {
  const sample = records.slice(0, SAMPLE);
  const leader = records[0]?.[0];
  if (!leader) return 0;
  const noise = commonest(sample.map(([each]) => noiseAround(each, root)));
  const isNoise = noise !== undefined;
  const areTeasers = kind === 'list' && shareOf(sample, isTeaser) > 0.7;
  if (kind !== 'headed' && (records.length < 2 || (SITE_FRAME.test(noise ?? '') && !areTeasers))) return 0;
  const isMenu = kind === 'list' && shareOf(sample, isMenuEntry) > 0.7;
  if (isMenu && isNoise) return 0;
  const size = records.reduce(
    (sum, parts) => sum + Math.min(total(parts, 'chars') + 20 * Math.min(total(parts, 'images'), 1), FULL_RECORD) + 10,
    0,
  );
  const distinct = new Set(sample.map((parts) => parts.map(seenText).join())).size / sample.length;
  const applies: Partial<Record<keyof typeof FACTORS, boolean>> = {
    [kind]: true,
    noise: isNoise,
    teasers: areTeasers,
    priced:
      kind === 'list' &&
      shareOf(sample, (parts) => holds(parts, 'a[href]') && /\p{Sc}/u.test(parts.map(seenText).join())) > 0.7,
    slides: lineage(leader)
      .slice(0, 4)
      .some((each) => /\b(?:carousel|slider|slick|swiper|splide)\b/.test(namingOf(each))),
    prose: shareOf(sample, isProse) > 0.5,
    oneValue: isMenu || shareOf(sample, (parts) => total(parts, 'texts') + total(parts, 'images') < 2) > 0.6,
    pair: records.length < 3 && kind !== 'headed',
    fields: kind === 'list' && shareOf(sample, (parts) => holds(parts, 'label') && total(parts, 'texts') < 4) > 0.7,
  };
  if (applies.pair && applies.oneValue) return 0;
  const factors = Object.entries(FACTORS).filter(([name]) => applies[name as keyof typeof FACTORS]);
  return factors.reduce((score, [, factor]) => score * factor, size * evenness(sample) * Math.max(distinct, 0.4));
}

/** Whether the outer records only group the inner ones, as the rows of a grid and the sections of a list do. */
export function isGrouping(outer: Parts[], inner: Parts[]): boolean {
  if (inner.length <= outer.length && inner[0]?.length === 1) return false;
  const holders = new Set(outer.flat());
  const held = inner.filter(([leader]) => lineage(leader).some((each) => holders.has(each)));
  if (held.length < 1.3 * outer.length || held.length < 0.8 * inner.length) return false;
  // The halves of a card lead to one place.
  const targets = new Set(
    held.flatMap(([leader]) => (leader.closest('a') ?? leader.querySelector('a'))?.getAttribute('href') ?? []),
  );
  if (targets.size >= 0.5 * outer.length && targets.size < 1.3 * outer.length) return false;
  const isRich =
    shareOf(held, (parts) => total(parts, 'texts') + Math.min(total(parts, 'images'), 1) > 1 && !isProse(parts)) > 0.8;
  const ownTexts = sumOf([...holders], (each) => measure(each).texts) - total(held.flat(), 'texts');
  return isRich && ownTexts <= 3 * outer.length && total(held.flat(), 'chars') >= 0.7 * total([...holders], 'chars');
}
