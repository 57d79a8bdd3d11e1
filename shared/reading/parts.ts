import type { MappedControl } from '../page-model.ts';
import { estimateTokens } from '../tokens.ts';
import type { Marked } from './marks.ts';

export type ControlMap = Record<string, MappedControl>;

export interface Whole extends Marked {
  isHtml: boolean;
}

/** How many characters and marks lie before a place. */
export interface Place {
  char: number;
  mark: number;
}

export const BEGINNING: Place = { char: 0, mark: 0 };

export interface PartRequest {
  start: Place;
  maxChars: number;
  /** For the content and its map together, as JSON. */
  maxTokens?: number;
  /** The controls of the whole, if the part is to list its own. */
  controls?: ControlMap;
}

export interface Part {
  content: string;
  interactiveMap?: ControlMap;
  /** Where the next part starts, if there is one. */
  next?: Place;
}

/** The best places to cut come first. One is taken if it lies in the second half of the part. */
const BOUNDARIES = ['\n\n', '\n', '. ', '。', ' '];
/** No text averages more characters a token than this; the estimate counts runs of spaces as nothing. */
const DENSEST_TOKEN = 8;
const LONGEST_TAG = 5_000;
const FIRST_MARKUP = /^(?:<(?:[^>"]|"[^"]*")*>|&#?\w+;)/;

/** The start of the tag or entity that is still open at the end of a text, or -1. */
function openMarkup(text: string): number {
  let end = 0;
  for (const match of text.matchAll(/<[a-z/!](?:[^>"]|"[^"]*(?:"|$))*(>|$)/gi)) {
    if (!match[1]) return match.index;
    end = match.index + match[0].length;
  }
  const open = text.slice(end).search(/(?:<|&#?\w*)$/);
  return open < 0 ? open : end + open;
}

function cutBefore({ content, isHtml }: Whole, start: number, limit: number): number {
  if (limit >= content.length) return content.length;
  const text = content.slice(start, limit);
  const boundary = BOUNDARIES.find((each) => text.lastIndexOf(each) >= text.length / 2);
  let length = boundary ? text.lastIndexOf(boundary) + boundary.length : text.length;
  const open = isHtml ? openMarkup(text.slice(0, length)) : -1;
  if (open > 0) length = open;
  // A tag that is longer than the part overruns it, unless it is so long that no reply would hold it.
  else if (open === 0) length = FIRST_MARKUP.exec(content.slice(start, start + LONGEST_TAG))?.[0].length ?? text.length;
  const splitsPair = (content.codePointAt(start + length - 1) ?? 0) > 0xffff;
  return start + (splitsPair ? length - 1 || 2 : length);
}

function partUpTo({ content, marks }: Whole, { start, controls }: PartRequest, end: Place): Part {
  const entries = marks.slice(start.mark, end.mark).map(({ ref }) => [`@${ref}`, controls?.[`@${ref}`]]);
  return {
    content: content.slice(start.char, end.char),
    interactiveMap: controls && Object.fromEntries(entries),
    next: end.char < content.length || end.mark < marks.length ? end : undefined,
  };
}

function placeAt({ content, marks }: Whole, char: number): Place {
  return { char, mark: char < content.length ? marks.findLastIndex(({ at }) => at < char) + 1 : marks.length };
}

function tokensOf(part: Part): number {
  const json = JSON.stringify(part);
  return Math.max(estimateTokens(json), json.length / DENSEST_TOKEN);
}

/** The longest part from `start` that keeps within both budgets. It is never empty, so that reading goes forward. */
export function partOf(whole: Whole, request: PartRequest): Part {
  const { start, maxChars, maxTokens } = request;
  let chars = maxChars;
  let end = placeAt(whole, cutBefore(whole, start.char, start.char + chars));
  for (;;) {
    const part = partUpTo(whole, request, end);
    const fits = maxTokens ? maxTokens / tokensOf(part) : 1;
    const marks = end.mark - start.mark;
    if (fits >= 1 || (chars === 1 && marks <= 1)) return part;
    // Controls that show no words, such as a gallery's links, can fill a part by themselves.
    if (chars === 1) end = { char: start.char, mark: start.mark + Math.floor(marks / 2) };
    else {
      chars = Math.max(Math.floor(Math.min(chars, part.content.length) * 0.97 * Math.max(fits, 0.25)), 1);
      end = placeAt(whole, cutBefore(whole, start.char, start.char + chars));
    }
  }
}
