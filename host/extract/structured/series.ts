import { groupBy } from '../../../shared/collections.ts';
import { HEADINGS } from '../../../shared/reading/dom.ts';
import type { Candidate, Ranked, Value } from '../../../shared/reading/fields/candidate.ts';
import { Found } from '../../../shared/reading/fields/finding.ts';
import { namesOf } from '../../../shared/reading/fields/subject.ts';
import { valueFor } from '../../../shared/reading/fields/value.ts';
import { wordsOf } from '../../../shared/reading/fields/words.ts';
import { hidesItself, seenText } from '../../../shared/reading/snapshot.ts';
import { type Wanted, wantsAddress } from './shape.ts';

/** Candidates for an array of scalars: a list on the page, an array in its data, or one text with commas. */
export interface Series extends Candidate {
  items: Candidate[];
}

const LABEL_CHARS = 40;
const SEPARATOR = /\s*(?:,(?!\d{3}|\d\d\b)|[;|·•、]|\s\/\s)\s*/;
const SCORES = { named: 0.9, mentioned: 0.7, hinted: 0.65, described: 0.4, unnamed: 0.05 };
const MOST_SERIES = 30;

const copyOf = (like: Candidate, change: Partial<Candidate>): Candidate =>
  new Found({ ...like, ...change }, like.locale);

function series(items: Candidate[], own: Partial<Candidate>): Series[] {
  const text = items.map((item) => item.text).join(', ');
  return items[0] ? [Object.assign(copyOf(items[0], { text, ...own }), { items })] : [];
}

function groupsOf<Key>(
  candidates: Candidate[],
  keyOf: (candidate: Candidate) => Key | undefined,
): [Key, Candidate[]][] {
  return [...groupBy(candidates, keyOf)].filter((group): group is [Key, Candidate[]] => Boolean(group[0]));
}

function split(whole: Candidate): Candidate[] {
  const texts = /^https?:/.test(whole.text) ? [whole.text] : whole.text.split(SEPARATOR).filter(Boolean);
  return texts.map((text) => copyOf(whole, { text }));
}

/** Values that differ only by their place in an array, or repeat one property or meta tag. */
function declared(candidates: Candidate[]): Series[] {
  const keyOf = ({ source, label, place }: Candidate): string | undefined =>
    source === 'page' || place.part
      ? undefined
      : JSON.stringify([source, label, place.path?.filter((key) => !/^\d+$/.test(key))]);
  return groupsOf(candidates, keyOf).flatMap(([, [first, ...rest]]) =>
    first ? series(rest.length ? [first, ...rest] : split(first), {}) : [],
  );
}

/** The short text just before a list, or before what only wraps it. */
function captionOf(list: Element): string | undefined {
  const own = list.getAttribute('aria-label');
  if (own) return own;
  let start = list;
  while (!start.previousElementSibling && start.parentElement?.children.length === 1) start = start.parentElement;
  const before = start.previousElementSibling;
  const text = before && !hidesItself(before) ? seenText(before) : '';
  const isCaption = text.length <= LABEL_CHARS || before?.matches(HEADINGS);
  return isCaption && text ? text.replace(/\s*[:：]$/, '') : undefined;
}

/** The child of a list that holds an element: an `li`, or one of several siblings that are all alike. */
function entryOf(element: Element, root: Element): Element | undefined {
  for (let each = element, steps = 0; each !== root && each.parentElement && steps < 4; steps++) {
    const isTwin = (other: Element | null): boolean =>
      other?.localName === each.localName && other.classList[0] === each.classList[0];
    const isEntry = /^(?:a|span|button|img)$/.test(each.localName) || each.classList.length > 0;
    if (each.localName === 'li' || (isEntry && [each.previousElementSibling, each.nextElementSibling].some(isTwin)))
      return each;
    each = each.parentElement;
  }
  return undefined;
}

/** For each list, its entries' texts, its links and its pictures. */
function listed(candidates: Candidate[], root: Element): Series[] {
  const shown = candidates.filter(({ source, place }) => source === 'page' && !place.part);
  return [undefined, 'href', 'src'].flatMap((attribute) => {
    const own = shown.filter(({ place }) => place.attribute === attribute);
    // An element's whole text comes after its pieces.
    const entries = groupsOf(own, ({ element }) => entryOf(element, root)).flatMap(([entry, all]) => {
      const item = all.at(attribute ? 0 : -1);
      if (!item) return [];
      const text = seenText(entry);
      return [attribute ? item : copyOf(item, { text, quote: text, element: entry })];
    });
    return groupsOf(entries, ({ element }) => entryOf(element, root)?.parentElement ?? undefined).flatMap(
      ([list, items]) => {
        const label = captionOf(list);
        const context = `${namesOf(list)} ${namesOf(entryOf(items[0]?.element ?? list, root) ?? list)}`;
        const quote = attribute ? items[0]?.quote : seenText(list);
        const element = attribute ? items[0]?.element : list;
        return series(items, {
          label,
          context: attribute === 'src' ? `${context} image` : context,
          element,
          quote,
          place: { label, attribute },
        });
      },
    );
  });
}

export function seriesOf(candidates: Candidate[], root: Element): Series[] {
  const labelled = candidates.filter(({ source, place }) => source === 'page' && place.label);
  const written = labelled.flatMap((whole) => series(split(whole), {}));
  return [...declared(candidates), ...listed(candidates, root), ...written];
}

const stemsOf = (text = ''): string[] =>
  wordsOf(text)
    .split(' ')
    .filter((word) => word.length > 2)
    .map((word) =>
      word
        .replace(/ies$/, 'y')
        .replace(/(?<=...)s$/, '')
        .replace(/our$/, 'or'),
    );

function strengthOf({ name, key = name, description }: Wanted, { label, context }: Series): number {
  const [asked, words] = [stemsOf(name), stemsOf(label)];
  const has = (some: string[], all: string[]): boolean => some.length > 0 && some.every((word) => all.includes(word));
  if (has(asked, words)) return words.length === asked.length ? SCORES.named : SCORES.mentioned;
  if (has(stemsOf(key), words)) return SCORES.mentioned;
  if (has(asked, stemsOf(context))) return SCORES.hinted;
  return has(words, [...asked, ...stemsOf(description)]) ? SCORES.described : SCORES.unnamed;
}

/** Each item is read by its type alone: the field's name is the whole array's. */
export const itemsOf = (field: Wanted, { items }: Series): Value[] =>
  items.flatMap((item) => valueFor({ ...field, name: '', description: '' }, item) ?? []);

export function rankSeries(field: Wanted, all: Series[]): Ranked[] {
  const scored = all
    .filter(({ place, source }) => source !== 'page' || Boolean(place.attribute) === wantsAddress(field))
    .map((candidate) => ({
      candidate,
      score: strengthOf(field, candidate) * (0.5 + candidate.weight / 2) * (candidate.items.length > 1 ? 1 : 0.75),
    }))
    .sort((a, b) => b.score - a.score);
  const ranked = new Map<string, Ranked>();
  for (const { candidate, score } of scored) {
    if (ranked.size === MOST_SERIES) break;
    const value = JSON.stringify(itemsOf(field, candidate));
    if (value === '[]') continue;
    if (!ranked.get(value)?.agreeing.push(candidate))
      ranked.set(value, { value, score, candidate, agreeing: [candidate] });
  }
  return [...ranked.values()];
}
