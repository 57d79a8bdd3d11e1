import { type ControlPiece, isControl, type Piece } from '../observe/pieces.ts';
import { ancestorsOf, isWithin, ROWS } from './ancestry.ts';

/** No row reaches further than this many pieces from its control, which keeps a search of the page linear. */
const REACH = 120;
const CLIMB = 8;

/** The pieces round a place for as long as `belongs` holds, or undefined if that is too far. */
function spanAround(pieces: Piece[], at: number, belongs: (piece: Piece) => boolean): Piece[] | undefined {
  let [start, end] = [at, at + 1];
  while (start > 0 && at - start < REACH && belongs(pieces[start - 1] as Piece)) start--;
  while (end < pieces.length && end - at < REACH && belongs(pieces[end] as Piece)) end++;
  return at - start < REACH && end - at < REACH ? pieces.slice(start, end) : undefined;
}

function wordsBeside(span: Piece[], own: Piece): string {
  let words = '';
  for (const piece of span) {
    if (piece.kind === 'text') words += piece.text;
    else words += isControl(piece) && piece !== own ? ` ${piece.name} ` : ' ';
  }
  return words.replace(/ {2,}/g, ' ').trim();
}

/**
 * The visible words that go with a control: those of its table row or list item; for one with twins, those of the
 * largest element round it that holds no twin, such as a card; otherwise those of its line.
 */
export function rowOf(pieces: Piece[], at: number, hasTwins: boolean): string {
  const own = pieces[at] as ControlPiece;
  const isTwin = (piece: Piece): boolean =>
    piece !== own && isControl(piece) && piece.name === own.name && piece.role === own.role;
  const inside = (holder: Element): Piece[] | undefined =>
    spanAround(pieces, at, (piece) => !('node' in piece) || isWithin(holder, piece.node));

  const holders: Element[] = [];
  for (const holder of ancestorsOf(own.node)) {
    if (holder.matches(ROWS)) {
      const span = inside(holder);
      if (span && !span.some(isTwin)) return wordsBeside(span, own);
      break;
    }
    if (holders.push(holder) >= CLIMB) break;
  }
  let card: Piece[] = [];
  for (const holder of hasTwins ? holders : []) {
    const span = inside(holder);
    if (!span || span.some(isTwin)) break;
    card = span;
  }
  const words = wordsBeside(card, own);
  if (words) return words;
  const line = spanAround(pieces, at, (piece) => piece.kind !== 'break') ?? [];
  // The other controls of a toolbar say nothing about one that has no twin.
  return hasTwins || line.some((piece) => piece.kind === 'text' && piece.text.trim()) ? wordsBeside(line, own) : '';
}
