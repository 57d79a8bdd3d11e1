import { clip } from '../../../shared/text.ts';
import { isControl, type Piece, wordsOf } from '../observe/pieces.ts';
import { ancestorsOf, isWithin, ROWS, SECTIONS } from './ancestry.ts';

/** A heading, a legend or a region's name, which holds for what follows it inside `scope`. */
interface Title {
  text: string;
  scope?: Element;
  /** A heading ends those of its own level or deeper in the same scope. 0 is for a name of the scope itself. */
  level: number;
}

const TITLE_CHARS = 60;
const TITLE_PIECES = 20;
const SHOWN_TITLES = 3;

function headingAt(pieces: Piece[], at: number, level: number): Title | undefined {
  const next = pieces.slice(at + 1, at + TITLE_PIECES);
  const first = next.findIndex((piece) => 'node' in piece);
  const end = next.findIndex((piece, index) => index > first && piece.kind === 'break');
  const start = next[first];
  if (!start || !('node' in start)) return undefined;
  const around = [...ancestorsOf(start.node)];
  // An empty heading is followed by words that are not its own.
  if (!isControl(start) && !around.some((element) => /^h[1-6]$/.test(element.localName))) return undefined;
  const scope = around.find((element) => element.matches(`${SECTIONS}, ${ROWS}`));
  return { text: wordsOf(next.slice(first, end < 0 ? undefined : end)), scope, level };
}

function titleAt(pieces: Piece[], at: number, legends: boolean): Title | undefined {
  const piece = pieces[at] as Piece;
  if (piece.kind === 'break') return piece.mark ? headingAt(pieces, at, piece.mark.length) : undefined;
  if (piece.kind === 'control') {
    if (!piece.region) return undefined;
    // An unnamed form's id often says what it is for.
    const id = piece.role === 'form' ? (piece.element.getAttribute('name') ?? piece.element.getAttribute('id')) : '';
    return { text: piece.name || (/^[a-z_-]+$/i.test(id ?? '') && id) || '', scope: piece.element, level: 0 };
  }
  if (piece.kind !== 'text' || !legends) return undefined;
  const scope = piece.node.parentElement?.closest('legend, caption')?.parentElement;
  return scope ? { text: piece.text.trim(), scope, level: 0 } : undefined;
}

/** Follows the pieces in order. The function that it gives takes each one's place, and tells a control's section. */
export function sectionTracker(pieces: Piece[], outer: string | undefined): (at: number) => string {
  const titles: Title[] = outer ? [{ text: outer, level: 0 }] : [];
  let written = outer ?? '';
  const write = (): void => {
    written = [...new Set(titles.map((title) => title.text))].slice(-SHOWN_TITLES).join(' > ');
  };
  const dropWhile = (ended: (title: Title) => boolean): void => {
    while (titles.length && ended(titles.at(-1) as Title)) {
      titles.pop();
      write();
    }
  };
  const leaveFor = (node: Node | undefined): void =>
    dropWhile(({ scope }) => scope !== undefined && !(node && isWithin(scope, node)));

  return (at) => {
    const piece = pieces[at] as Piece;
    if (isControl(piece)) leaveFor(piece.node);
    const section = written;
    // Only a block's first words can be a legend's, which spares looking above most texts.
    const title = titleAt(pieces, at, pieces[at - 1]?.kind === 'break');
    if (title?.text) {
      leaveFor(title.scope);
      dropWhile(({ scope, level }) => title.level > 0 && scope === title.scope && level >= title.level);
      titles.push({ ...title, text: clip(title.text, TITLE_CHARS) });
      write();
    }
    return section;
  };
}
