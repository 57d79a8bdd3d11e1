import type { ControlNotation } from '../../../shared/notation.ts';

/** What a walk finds, in reading order. Lines are made from these. */

interface Placed {
  node: Node;
  /** Where in a long text node the piece starts. */
  offset: number;
  onScreen: boolean;
  /** It changes by itself, as a clock does. */
  ticking: boolean;
}

export interface TextPiece extends Placed {
  kind: 'text';
  text: string;
  /** It describes an image or a spinner, rather than being text on the page. */
  stands?: boolean;
}

export interface ControlPiece extends Placed, ControlNotation {
  kind: 'control';
  element: Element;
  /** It holds other content, which follows it. */
  region: boolean;
}

/** A `soft` break is a space while the line is short; `mark` starts the next line, as `##` does a heading. */
export interface BreakPiece {
  kind: 'break' | 'soft' | 'space' | 'cell';
  mark?: string;
}

export type Piece = TextPiece | ControlPiece | BreakPiece;

export const BREAK: BreakPiece = { kind: 'break' };
export const SOFT: BreakPiece = { kind: 'soft' };
export const SPACE: BreakPiece = { kind: 'space' };
export const CELL: BreakPiece = { kind: 'cell' };

export const isControl = (piece: Piece): piece is ControlPiece => piece.kind === 'control';

/** The words that some pieces show, on one line. */
export function wordsOf(pieces: Piece[]): string {
  let words = '';
  for (const piece of pieces) {
    if (piece.kind === 'text') words += piece.stands ? ' ' : piece.text;
    else words += piece.kind === 'control' ? ` ${piece.name} ` : ' ';
  }
  return (words.includes('  ') ? words.replace(/ {2,}/g, ' ') : words).trim();
}
