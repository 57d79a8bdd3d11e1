import type { Box } from '../../../shared/protocol/page-calls.ts';
import type { Layer } from './layers.ts';
import { BREAK, CELL, type Piece, SOFT } from './pieces.ts';
import type { Zone } from './screen.ts';
import type { Sight } from './sight.ts';

/** How a document's content flows: which children are drawn, and where lines and texts part. */

/** What an element hands down to its children. */
export interface Around {
  element?: Element;
  style?: CSSStyleDeclaration;
  layer?: Layer;
  depth: number;
  sight: Sight;
  visible: boolean;
  /** Text here is said elsewhere, in a field's name. */
  muted: boolean;
  pointer: boolean;
  /** Blocks here stay on one line: `cell` at any depth, `flex` for the children alone. */
  row?: 'cell' | 'flex';
  ticking: boolean;
  screen?: Box;
  zone: Zone;
  /** The element lies partly on screen, so each of its texts has to be placed by itself. */
  straddles: boolean;
  keepsLines?: boolean;
}

export const NEVER_SHOWN = new Set(
  'head script style noscript template meta link title desc defs symbol path source track datalist map col colgroup'.split(
    ' ',
  ),
);
export const TOO_DEEP = '[nested too deep to read]';
const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
const PIECE_CHARS = 600;

/** What parts an element from its neighbours. */
export function edgeOf(tag: string, aria: string, display: string, parent: Around, around: Around): Piece | undefined {
  const isRow = display === 'table-row' || aria === 'row';
  const isCell =
    display === 'table-cell'
      ? tag === 'td' || tag === 'th' || CELL_ROLES.has(aria)
      : aria !== '' && CELL_ROLES.has(aria);
  if (isCell || isRow || display === 'table') around.row = isCell ? 'cell' : undefined;
  else if (parent.row !== 'cell' && display !== 'contents')
    around.row = display.endsWith('flex') && around.style?.flexDirection === 'row' ? 'flex' : undefined;
  if (isCell || isRow) return isCell ? CELL : BREAK;
  if (tag === 'br') return parent.row === 'cell' ? SOFT : BREAK;
  if (display === 'inline' || display === 'contents' || display === 'ruby' || display === 'math') return undefined;
  return parent.row || display.startsWith('inline') ? SOFT : BREAK;
}

/** The children of the few elements that do not simply draw their own. */
export function chosenChildren(element: Element, tag: string): Node[] | undefined {
  if (tag === 'details' && !element.hasAttribute('open'))
    return [...element.querySelectorAll(':scope > summary')].slice(0, 1);
  if (tag === 'progress' || tag === 'meter') return [];
  const assigned = tag === 'slot' && element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
  return assigned?.length ? assigned : undefined;
}

/** Long texts go in pieces, cut at a space, so that a budget or a cursor can fall inside them. */
export function endOfPiece(data: string, start: number, keepsLines: boolean): number {
  const limit = Math.min(start + PIECE_CHARS, data.length);
  const newline = keepsLines ? data.slice(start, limit).indexOf('\n') : -1;
  if (newline >= 0) return start + newline + 1;
  if (limit === data.length) return limit;
  const space = data.slice(start, limit).search(/\s\S*$/);
  if (space > 0) return start + space + 1;
  return /[\ud800-\udbff]/.test(data.charAt(limit - 1)) ? limit + 1 : limit;
}
