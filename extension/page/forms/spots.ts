import type { FormField } from '../../../shared/forms/model.ts';
import { tidy } from '../../../shared/text.ts';
import { type ControlPiece, isControl, type Piece, type TextPiece, wordsOf } from '../observe/pieces.ts';
import { sectionTracker } from '../selectors/sections.ts';
import { lineage, parentOf } from '../tree.ts';
import { fillableAs } from './fillable.ts';

/** Something on the page, with its place in reading order. */
export interface Spot {
  at: number;
  box: DOMRect;
  /** What holds it, innermost first. */
  lineage: Element[];
}

export interface FieldSpot extends Spot {
  piece: ControlPiece;
  control: FormField['control'] | 'frame';
  section: string;
}

export interface TextSpot extends Spot {
  text: string;
  heading: boolean;
}

/** How many pieces before and after a field are searched for its label. */
export const REACH = 60;

const placeOf = (at: number, element: Element): Spot => ({
  at,
  box: element.getBoundingClientRect(),
  lineage: lineage(element),
});

export function fieldSpots(pieces: Piece[], most: number): FieldSpot[] {
  const sectionAt = sectionTracker(pieces, undefined);
  const spots: FieldSpot[] = [];
  for (const [at, piece] of pieces.entries()) {
    const section = sectionAt(at);
    const control = isControl(piece) && (piece.role === 'frame' ? 'frame' : fillableAs(piece));
    if (control && spots.push({ ...placeOf(at, piece.node as Element), piece, control, section }) >= most) break;
  }
  return spots;
}

const nearTo = (fields: FieldSpot[]): Set<number> =>
  new Set(fields.flatMap(({ at }) => Array.from({ length: 2 * REACH }, (_, step) => at - REACH + step)));

export function buttonSpots(pieces: Piece[], fields: FieldSpot[]): Spot[] {
  const taken = new Set(fields.map(({ at }) => at));
  return [...nearTo(fields)].flatMap((at) => {
    const piece = pieces[at];
    const isButton = piece && isControl(piece) && /^(?:button|clickable)$/.test(piece.role) && !taken.has(at);
    return isButton ? [placeOf(at, piece.element)] : [];
  });
}

function boxOf(run: (TextPiece | ControlPiece)[]): DOMRect {
  const range = new Range();
  const boxes = run.map(({ node }) => {
    if (node instanceof Element) return node.getBoundingClientRect();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  });
  const [x, y] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return new DOMRect(x, y, right - x, bottom - y);
}

/** The runs of words near fields. A label that only has a hand cursor or a listener is words too. */
export function textSpots(pieces: Piece[], fields: FieldSpot[]): TextSpot[] {
  const near = nearTo(fields);
  const spots: TextSpot[] = [];
  let run: Piece[] = [];
  const close = (end: number): void => {
    const at = end - run.length;
    const words = run.filter((piece) => 'node' in piece).filter((piece) => wordsOf([piece]));
    const [first] = words;
    if (first && (near.has(at) || near.has(end))) {
      const around = lineage(first.node instanceof Element ? first.node : parentOf(first.node));
      const heading = around.some((element) =>
        element.matches('h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]'),
      );
      spots.push({ at, box: boxOf(words), lineage: around, text: tidy(wordsOf(run)), heading });
    }
    run = [];
  };
  const taken = new Set(fields.map(({ at }) => at));
  for (const [at, piece] of pieces.entries()) {
    const isWords = isControl(piece)
      ? piece.role === 'clickable' && !piece.region && !taken.has(at)
      : piece.kind === 'text' || piece.kind === 'space';
    if (isWords) run.push(piece);
    else if (run.length) close(at);
  }
  close(pieces.length);
  return spots;
}

/** Whether two boxes stand side by side. */
export const inOneRow = (a: DOMRect, b: DOMRect): boolean =>
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
