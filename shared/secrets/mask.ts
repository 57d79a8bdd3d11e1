import { REF_ATTRIBUTE } from '../reading/marks.ts';
import { BOX, FONT } from '../reading/snapshot.ts';
import { escapeRegExp } from '../text.ts';
import { MASK } from './credentials.ts';
import { asBase64, asParts, asText, TAG } from './spellings.ts';

/** The words on either side of a place where a page showed the same text before the secret was filled. */
export type Neighbours = [before: string, after: string];

export interface Masked {
  value: string;
  spared?: Neighbours[];
}

export type Span = [start: number, end: number];

/** A month or one box of a code says nothing by itself, and is on every page. */
const LEAST_CHARS = 3;
/** What a cut must leave of a value for it to be told from other text. */
const STUB_CHARS = 4;
/** A worker cannot compile the pattern for a value that is several times as long. */
const PIECE_CHARS = 200;

/** Whether other text is unlikely to hold the value by chance, as it may a word, a date or a short number. */
export function isDistinctive(value: string): boolean {
  if (!/[^\d ./-]/.test(value)) return value.replace(/\D/g, '').length >= 9;
  return value.length >= (/^[\p{L} ]+$/u.test(value) ? 12 : 6);
}

const WORD_START = String.raw`(?:(?<![a-zA-Z\d])|(?<=%[\da-fA-F]{2}|\\[nt]))`;
const WORD_END = String.raw`(?![a-zA-Z\d])`;
const NOT_OURS = String.raw`(?<!@\d{1,12} (?=[a-z]+ ")|(?:${REF_ATTRIBUTE}|${BOX}|${FONT})="[^"]{0,80})`;
/** A ref, a price, or part of a decimal, a date or a time. */
const [NUMBER_START, NUMBER_END] = [String.raw`(?<![@$€£¥]|\d[.,:-])`, String.raw`(?![.,:-]\d+(?![\d/])| ?[€£])`];

function standingAlone({ value, spared = [] }: Masked): string {
  const text = asText(value, false);
  const [start, end] = /^\d/.test(value) ? [NUMBER_START, NUMBER_END] : ['', ''];
  const exceptions = spared.map(
    ([before, after]) => `(?!${before && `(?<=${escapeRegExp(before)})`}${text}${escapeRegExp(after)})`,
  );
  // The look-ahead keeps the look-behinds from being tried at every character.
  return `(?=${text})${WORD_START}${NOT_OURS}${start}${exceptions.join('')}${text}${WORD_END}${end}`;
}

/** A long value in pieces that overlap, so that their places join up. */
function inPieces(secret: Masked): Masked[] {
  const chars = [...secret.value];
  if (chars.length <= PIECE_CHARS) return [secret];
  const rest = chars.slice(Math.min(PIECE_CHARS - STUB_CHARS, chars.length - PIECE_CHARS));
  return [{ value: chars.slice(0, PIECE_CHARS).join('') }, ...inPieces({ value: rest.join('') })];
}

function patternsOf(secrets: Masked[]): RegExp[] {
  const [distinctive, plain] = [true, false].map((wanted) =>
    secrets.filter(({ value }) => isDistinctive(value) === wanted),
  ) as [Masked[], Masked[]];
  // A style sheet may change the case of what is shown.
  const anywhere = distinctive.map(({ value }) => new RegExp(asText(value, true), 'gi'));
  const encoded = secrets.map(({ value }) => new RegExp(asBase64(value).join('|'), 'g'));
  const parted = secrets.flatMap(({ value }) => asParts(value)).map((pattern) => new RegExp(pattern, 'gi'));
  return [...anywhere, ...parted, ...encoded, ...plain.map((secret) => new RegExp(standingAlone(secret), 'g'))];
}

/** The start of a value that was cut short, as a long line or name is. */
function stubsIn(text: string, value: string): Span[] {
  return [...text.matchAll(/…/g)].flatMap(({ index: end }): Span[] => {
    const tail = text.slice(Math.max(end - value.length, 0), end);
    for (let at = 0; at <= tail.length - STUB_CHARS; at++)
      if (value.startsWith(tail.slice(at))) return [[end - tail.length + at, end]];
    return [];
  });
}

/** Where an observation, or a list of changes, has broken a long text that has no spaces. */
const WRAP = /\n(?<=\S{100}\n)(?:[-+~] )?/g;

/** What `search` finds in a text, also across those breaks. */
function acrossWraps(text: string, search: (text: string) => Span[]): Span[] {
  const wraps = [...text.matchAll(WRAP)];
  const place = (joined: number): number =>
    wraps.reduce((at, { index, 0: { length } }) => (index <= at ? at + length : at), joined);
  const across = wraps.length ? search(text.replace(WRAP, '')) : [];
  return [...search(text), ...across.map(([start, end]): Span => [place(start), place(end - 1) + 1])];
}

/** Finds and hides secrets in a text. One that is not distinctive counts only where it stands alone. */
export class Mask {
  readonly #values: string[];
  readonly #patterns: RegExp[];

  constructor(secrets: Masked[]) {
    const kept = secrets
      .map((secret) => ({ ...secret, value: secret.value.trim() }))
      .filter(({ value }) => value.length >= LEAST_CHARS);
    this.#values = kept.map(({ value }) => value);
    this.#patterns = patternsOf(kept.flatMap(inPieces));
  }

  get isEmpty(): boolean {
    return !this.#values.length;
  }

  get longest(): number {
    return Math.max(0, ...this.#values.map(({ length }) => length));
  }

  /** In order, and never overlapping. */
  find(text: string): Span[] {
    const search = (within: string): Span[] =>
      this.#patterns.flatMap((pattern) =>
        [...within.matchAll(pattern)].map(({ index, 0: { length } }): Span => [index, index + length]),
      );
    const found = [
      ...acrossWraps(text, search),
      ...this.#values.filter(isDistinctive).flatMap((value) => stubsIn(text, value)),
    ];
    const spans: Span[] = [];
    for (const [start, end] of found.sort(([a], [b]) => a - b)) {
      const last = spans.at(-1);
      if (last && start < last[1]) last[1] = Math.max(last[1], end);
      else spans.push([start, end]);
    }
    return spans;
  }

  /** `before` and `after` are what surrounds a text that is part of a longer one, since a secret may straddle a cut. */
  apply(text: string, before = '', after = ''): string {
    let [masked, done] = ['', 0];
    for (const span of this.find(before + text + after)) {
      const [start, end] = span.map((place) => Math.min(Math.max(place - before.length, 0), text.length)) as Span;
      if (start === end) continue;
      masked += text.slice(done, start) + MASK + this.#tagsIn(text.slice(start, end));
      done = end;
    }
    return masked + text.slice(done);
  }

  /** The tags that a secret was spread over stay, so that the markup stays whole, unless they may be part of it. */
  #tagsIn(hidden: string): string {
    const mayBeOwn = this.#values.some((value) => /<.+>/s.test(value));
    return mayBeOwn ? '' : (hidden.match(new RegExp(TAG, 'gi')) ?? []).join('');
  }
}

/** Where a text already shows a value that is about to become a secret. Masking it there would give the secret away. */
export function neighboursIn(text: string, value: string): Neighbours[] {
  if (isDistinctive(value)) return [];
  const places = text.matchAll(
    new RegExp(`(\\p{L}+ )?(?<![a-zA-Z\\d])${escapeRegExp(value)}(?![a-zA-Z\\d])( \\p{L}+)?`, 'gu'),
  );
  return [...places].flatMap(([, before = '', after = '']): Neighbours[] => (before || after ? [[before, after]] : []));
}
