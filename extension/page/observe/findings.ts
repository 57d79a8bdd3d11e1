import { roughTokens } from '../../../shared/tokens.ts';
import { type Description, describeContainer } from './controls.ts';
import type { Around } from './flow.ts';
import { BREAK, CELL, type ControlPiece, type Piece, SOFT } from './pieces.ts';
import type { Zone } from './screen.ts';

const CONTROL_TOKENS = 4;
/** A control is described by no more of its content than this. */
const DESCRIBING_PIECES = 2_000;

/** The pieces that a walk has found so far, and about how many tokens they come to. */
export class Findings {
  readonly pieces: Piece[] = [];
  tokens = 0;

  get last(): Piece | undefined {
    return this.pieces[this.pieces.length - 1];
  }

  /** Nested blocks make runs of breaks, of which one is enough. */
  edge(edge: Piece): void {
    if (edge === CELL || edge !== this.last) this.pieces.push(edge);
  }

  text(node: Node, offset: number, text: string, zone: Zone, around: Around, stands?: boolean): void {
    this.tokens += roughTokens(text);
    const onScreen = around.screen !== undefined && zone === 'on';
    this.pieces.push({ kind: 'text', text, node, offset, onScreen, ticking: around.ticking, stands });
  }

  /** Words that stand for an element, such as an image. */
  standing(element: Element, text: string, around: Around): void {
    if (text && around.sight === 'open' && !around.muted) this.text(element, 0, ` ${text} `, around.zone, around, true);
  }

  region(element: Element, description: Description, around: Around): void {
    this.pieces.push(this.#control(element, description, around), around.row === 'cell' ? SOFT : BREAK);
  }

  /** `node` is where the control shows, if that is its label. */
  leaf(element: Element, description: Description, around: Around, node?: Node): void {
    this.tokens += roughTokens(description.name + description.state);
    const piece = this.#control(element, description, around, node);
    this.pieces.push(...(description.role === 'frame' ? [BREAK, piece, BREAK] : [piece]));
  }

  /** Makes a control of an element, whose content is the pieces from `start` on. */
  enclose(
    start: number,
    element: Element,
    role: string,
    weak: 'cursor' | 'listener' | undefined,
    around: Around,
  ): void {
    const { pieces } = this;
    const found = describeContainer(element, role, pieces.slice(start, start + DESCRIBING_PIECES), weak);
    if (!found) return;
    const piece = this.#control(element, found, around);
    if (found.region) return void pieces.splice(start, 0, piece);
    const inside = pieces.splice(start);
    piece.ticking ||= inside.some((each) => each.kind === 'text' && each.ticking);
    // A link round a heading or a block keeps that place on the page.
    const first = inside.findIndex((each) => each.kind === 'text' && each.text.trim());
    const opening = first > 0 && inside.slice(0, first).findLast((each) => each.kind === 'break');
    if (opening && around.style?.display === 'inline') pieces.push(opening, piece, BREAK);
    else pieces.push(piece);
  }

  #control(element: Element, description: Description, around: Around, node: Node = element): ControlPiece {
    this.tokens += CONTROL_TOKENS;
    const onScreen = around.screen !== undefined && around.zone === 'on';
    const { role, name, state, region } = description;
    return { kind: 'control', element, node, offset: 0, onScreen, ticking: around.ticking, role, name, state, region };
  }
}
