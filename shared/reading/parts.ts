import type { MappedControl } from '../page-model.ts';
import { estimateTokens } from '../tokens.ts';
import type { Marked } from './marks.ts';

export type ControlMap = Record<string, MappedControl>;

export interface Whole extends Marked {
  isHtml: boolean;
}

export interface PartRequest {
  start: number;
  maxChars: number;
  /** For the content and its map together, as JSON. */
  maxTokens?: number;
  /** The controls of the whole, if the part is to list its own. */
  controls?: ControlMap;
}

export interface Part {
  content: string;
  interactiveMap?: ControlMap;
  end: number;
}

/** The best places to cut come first. One is taken if it lies in the second half of the part. */
const BOUNDARIES = ['\n\n', '\n', '. ', '。', ' '];
/** No text averages more characters a token than this; the estimate counts runs of spaces as nothing. */
const DENSEST_TOKEN = 8;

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
  // Only a tag that is longer than the whole part is ever cut.
  else if (open === 0) length = text.lastIndexOf('>') + 1 || text.length;
  const splitsPair = (content.codePointAt(start + length - 1) ?? 0) > 0xffff;
  return start + (splitsPair ? length - 1 || 2 : length);
}

function partUpTo(whole: Whole, { start, controls }: PartRequest, end: number): Part {
  const content = whole.content.slice(start, end);
  if (!controls) return { content, end };
  const inside = whole.marks.filter(({ at }) => at >= start && (at < end || end === whole.content.length));
  const entries = inside.map(({ ref }) => [`@${ref}`, controls[`@${ref}`]]);
  return { content, interactiveMap: Object.fromEntries(entries), end };
}

/** The longest part from `start` that keeps within both budgets. It is never empty, so that reading goes forward. */
export function partOf(whole: Whole, request: PartRequest): Part {
  const { start, maxChars, maxTokens } = request;
  for (let chars = maxChars; ; ) {
    const part = partUpTo(whole, request, cutBefore(whole, start, start + chars));
    if (!maxTokens || chars === 1) return part;
    const json = JSON.stringify(part);
    const tokens = Math.max(estimateTokens(json), json.length / DENSEST_TOKEN);
    if (tokens <= maxTokens) return part;
    chars = Math.max(Math.floor(part.content.length * 0.97 * Math.max(maxTokens / tokens, 0.25)), 1);
  }
}
