import { sumOf } from '../../../shared/collections.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Depth, StoredPage } from '../../../shared/research.ts';
import { clip } from '../../../shared/text.ts';
import { estimateTokens } from '../../../shared/tokens.ts';
import { ADDRESSES_AGENTS } from '../../language/lexicon.ts';
import { type Line, linesOf } from './lines.ts';
import { strip } from './strip.ts';
import { stemsIn } from './terms.ts';

/** A sentence, a row or a short line. */
export interface Piece extends Line {
  tokens: number;
  stems: string[];
  endsLine: boolean;
}

export interface ShelvedPage extends StoredPage {
  /** What is stored. */
  text: string;
}

export interface Chunk {
  page: ShelvedPage;
  /** The innermost one above it. */
  heading: string;
  pieces: Piece[];
  /** With its heading, as a model reads it. */
  text: string;
  tokens: number;
}

const HEADING_CHARS = 120;
/** At about a token a character, which the densest scripts take, a piece and its heading still fit a chunk. */
const PIECE_CHARS = 320;
/** A sentence ends at a stop that follows no initial or short title, or else at a space before it grows too long. */
const PIECE = new RegExp(
  String.raw`\S.{0,${PIECE_CHARS}}?(?:(?<!\b(?:\p{Lu}|\p{Lu}\p{Ll}|Mrs|Inc|vs|[ei]\.[ge])|^\d+)[.!?]["”’)]?(?= \P{Ll})|[。！？]|$)|\S.{0,${PIECE_CHARS}}(?= )|\S.{0,${PIECE_CHARS}}`,
  'gu',
);
const HALF = new RegExp(`.{1,${PIECE_CHARS / 2}}`, 'gu');

type Part = { 0: string; index: number };

/** Emoji take two tokens each, so a piece of them may still be too long. */
function halved(part: Part): Part[] {
  if (part[0].length <= PIECE_CHARS + 3) return [part];
  return [...part[0].matchAll(HALF)].map(({ 0: text, index }) => ({ 0: text, index: part.index + index }));
}

function piecesOf(line: Line): Piece[] {
  const isWhole = line.kind !== 'prose' && line.text.length <= PIECE_CHARS;
  const parts = isWhole ? [{ 0: line.text, index: 0 }] : [...line.text.matchAll(PIECE)].flatMap(halved);
  return parts.map(({ 0: text, index }, at) => ({
    ...line,
    text,
    start: line.start + index,
    tokens: estimateTokens(text) + 1,
    stems: stemsIn(text),
    endsLine: at === parts.length - 1,
  }));
}

export const tokensOf = (pieces: Piece[]): number => sumOf(pieces, ({ tokens }) => tokens);

const endOf = ({ start, text }: Line): number => start + text.length;

/** Nothing was stripped from between them, and no mark but that of code stands there. */
export const adjoin = (first: Line, second: Line): boolean =>
  second.start - endOf(first) <= (second.kind === 'code' ? 2 : 1);

export const spanOf = ({ text }: ShelvedPage, pieces: Piece[]): string =>
  text.slice(pieces[0]?.start, endOf(pieces.at(-1) as Piece));

const headingOf = ({ headings }: Line): string => clip(headings.at(-1) ?? '', HEADING_CHARS);

function chunkOf(page: ShelvedPage, pieces: Piece[]): Chunk {
  const heading = headingOf(pieces[0] as Piece);
  const body = pieces.map(({ text, start }, at) => {
    const before = pieces[at - 1];
    return before ? (page.text.slice(endOf(before), start).includes('\n') ? '\n' : ' ') + text : text;
  });
  const text = `${heading && `# ${heading}\n`}${body.join('')}`;
  return { page, heading, pieces, text, tokens: estimateTokens(text) };
}

/** Cuts a page at its headings, then between lines, and only then between sentences. */
export function chunksOf(page: ShelvedPage, depth: Depth): Chunk[] {
  const all = linesOf(page.text);
  const lines = page.via === 'crawl4ai' ? all : strip(all, depth);
  const groups: Piece[][] = [];
  let room = 0;
  for (const line of lines) {
    const pieces = piecesOf(line).filter(({ text }) => !ADDRESSES_AGENTS.test(text));
    const size = tokensOf(pieces);
    if (line.headings !== groups.at(-1)?.[0]?.headings || size > room) room = 0;
    for (const piece of pieces) {
      if (piece.tokens > room) {
        groups.push([]);
        room = LIMITS.chunkTokens - estimateTokens(`# ${headingOf(line)}\n`);
      }
      groups.at(-1)?.push(piece);
      room -= piece.tokens;
    }
  }
  return groups.map((pieces) => chunkOf(page, pieces));
}
