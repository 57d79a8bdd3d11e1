import { escapeLine, escapeText, writeControl } from '../../../shared/notation.ts';
import { type ControlPiece, isControl, type Piece, type TextPiece } from './pieces.ts';

/** A line before its controls have refs. */
export interface Draft {
  mark: string;
  parts: (TextPiece | ControlPiece | ' ' | ' | ')[];
  /** The first thing in it, where a walk can start again. */
  first: TextPiece | ControlPiece;
  onScreen: boolean;
}

/** A row stays on one line up to this length; a longer one is a layout, not a row. */
const ROW_CHARS = 300;
const LINE_CHARS = 900;

/** A card's picture and its title often lead to one address; the picture's link only costs tokens. */
function withoutRepeatedLinks(pieces: Piece[]): Piece[] {
  const repeats = new Set<Piece>();
  let previous: ControlPiece | undefined;
  for (const piece of pieces) {
    if (!isControl(piece) || piece.role !== 'link') continue;
    const href = piece.element.getAttribute('href');
    if (previous && href && !/^(?:#|javascript:)/.test(href) && href === previous.element.getAttribute('href')) {
      const wordless = [previous, piece].find((link) => !link.element.textContent?.trim());
      if (wordless) repeats.add(wordless);
    }
    if (!repeats.has(piece)) previous = piece;
  }
  return repeats.size ? pieces.filter((piece) => !repeats.has(piece)) : pieces;
}

export function toDrafts(pieces: Piece[]): Draft[] {
  const drafts: Draft[] = [];
  let line: Draft | undefined;
  let [chars, mark, cells] = [0, '', 0];
  for (const piece of withoutRepeatedLinks(pieces)) {
    if (piece.kind === 'text' || piece.kind === 'control') {
      const text = piece.kind === 'text' ? piece.text : piece.name;
      if (piece.kind === 'text' && !text.trim()) {
        line?.parts.push(' ');
        continue;
      }
      if (!line || (chars > LINE_CHARS && line.parts.length > 0)) {
        // Empty cells at the start of a row still count, or the columns would shift.
        line = { mark, parts: line ? [] : Array(Math.max(cells - 1, 0)).fill(' | '), first: piece, onScreen: false };
        drafts.push(line);
        [chars, mark] = [0, ''];
      }
      line.parts.push(piece);
      line.onScreen ||= piece.onScreen;
      chars += text.length + (piece.kind === 'control' ? 12 : 0);
    } else if (piece.kind === 'cell') {
      cells++;
      line?.parts.push(' | ');
    } else if (piece.kind === 'space' || (piece.kind === 'soft' && (!line || chars < ROW_CHARS))) line?.parts.push(' ');
    else {
      mark = piece.mark ?? (line ? '' : mark);
      [line, cells] = [undefined, 0];
    }
  }
  return drafts;
}

export const controlsIn = (draft: Draft): ControlPiece[] =>
  draft.parts.filter((part) => typeof part !== 'string' && isControl(part));

export interface Writing {
  /** Without it, controls are written with no refs. */
  ref?: (element: Element) => number | undefined;
  urls?: boolean;
  /** Leave out what ticks by itself. */
  steady?: boolean;
}

function addressOf({ element, role }: ControlPiece): string {
  const href = role === 'link' && element instanceof HTMLAnchorElement ? element.href : '';
  if (!href || /^(?:javascript|data):/.test(href)) return '';
  const address = href.startsWith(`${location.origin}/`) ? href.slice(location.origin.length) : href;
  // One that ended in `@7` would make a control of the words after it.
  return ` → ${address.replace(/\s|@(?=\d+$)/g, encodeURIComponent)}`;
}

export function writeLine({ mark, parts }: Draft, { ref, urls, steady }: Writing = {}): string {
  let [line, text] = ['', ''];
  const flush = (): void => {
    const words = escapeText(text.replace(/ {2,}/g, ' '), line !== '');
    // Punctuation may touch a control, as it does on the page; a word may not.
    line += line && /^[^\s.,;:!?)\]]/.test(words) ? ` ${words}` : words;
    text = '';
  };
  for (const part of parts) {
    if (typeof part === 'string') text += part;
    else if (part.kind === 'text') text += steady && part.ticking ? '' : part.text;
    else {
      flush();
      const control = steady && part.ticking ? { ...part, name: '', state: '' } : part;
      line += `${line && !/[\s([]$/.test(line) ? ' ' : ''}${writeControl(ref?.(part.element), control)}${urls ? addressOf(part) : ''}`;
    }
  }
  flush();
  return mark ? `${mark} ${line.trim()}` : escapeLine(line.trim());
}
