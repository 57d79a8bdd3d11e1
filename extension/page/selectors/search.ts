import type { FrameMatches, SearchRequest } from '../../../shared/protocol/target-calls.ts';
import { filterScorer } from '../../../shared/targets/filter.ts';
import { type Candidate, twoPlaces } from '../../../shared/targets/model.ts';
import type { Purpose } from '../../../shared/targets/purposes.ts';
import { goalScorer, rank } from '../../../shared/targets/rank.ts';
import { clip } from '../../../shared/text.ts';
import type { PageCore } from '../core.ts';
import { toDrafts } from '../observe/lines.ts';
import { type ControlPiece, isControl, type Piece } from '../observe/pieces.ts';
import { signatures } from '../observe/signatures.ts';
import { isDisabled } from '../observe/state.ts';
import type { sign } from '../refs.ts';
import { toControl } from './describe.ts';
import { purposesOfControl } from './purpose.ts';
import { rowOf } from './rows.ts';
import { sectionTracker } from './sections.ts';

const ROW_CHARS = 160;

const twinKey = ({ role, name }: ControlPiece): string => `${role}\n${name}`;

/** A control of the walk. What costs time is worked out only if the query asks for it. */
class Entry implements Candidate {
  readonly piece: ControlPiece;
  readonly at: number;
  readonly section: string;
  readonly role: string;
  readonly name: string;
  readonly state: string;
  readonly #findRow: (at: number) => string;
  #row?: string;

  constructor(piece: ControlPiece, at: number, section: string, findRow: (at: number) => string) {
    [this.piece, this.at, this.section, this.#findRow] = [piece, at, section, findRow];
    ({ role: this.role, name: this.name, state: this.state } = piece);
  }

  get enabled(): boolean {
    return !isDisabled(this.piece.element);
  }

  get purposes(): Purpose[] {
    return purposesOfControl(this.piece);
  }

  get row(): string {
    this.#row ??= this.piece.region ? '' : this.#findRow(this.at);
    return this.#row;
  }
}

function entriesOf(pieces: Piece[], outerSection: string | undefined): Entry[] {
  const twins = new Map<string, number>();
  const sectionAt = sectionTracker(pieces, outerSection);
  const findRow = (at: number): string => rowOf(pieces, at, twins.get(twinKey(pieces[at] as ControlPiece)) !== 1);
  const entries: Entry[] = [];
  pieces.forEach((piece, at) => {
    const section = sectionAt(at);
    if (!isControl(piece)) return;
    twins.set(twinKey(piece), (twins.get(twinKey(piece)) ?? 0) + 1);
    entries.push(new Entry(piece, at, section, findRow));
  });
  return entries;
}

/** Scores every control of this frame. Only the best get refs and leave the page. */
export function search(core: PageCore, signRef: typeof sign, request: SearchRequest): FrameMatches {
  const { query, limit, root } = request;
  const { pieces, modal } = core.walk({ root: root === undefined ? undefined : core.mustResolve(root) });
  const entries = entriesOf(pieces, request.section);
  const ranked = rank(entries, 'goal' in query ? goalScorer(query.goal) : filterScorer(query));
  const best = ranked.slice(0, limit);
  const matches = best.map(({ control: { piece, at, row, section }, score }) => {
    const place = { row: clip(row, ROW_CHARS) || undefined, section: section || undefined, score: twoPlaces(score) };
    return { control: { ...toControl(core, piece, request, score), ...place }, score, at };
  });
  // Signed as an observation would sign them, so that they heal after a re-render.
  if (root === undefined && best.length) {
    const listed = new Set(best.map(({ control }) => control.piece.element));
    const keys = new Set(best.map(({ control }) => twinKey(control.piece)));
    for (const [element, signature] of signatures(toDrafts(pieces), (piece) => keys.has(twinKey(piece))))
      if (listed.has(element)) signRef(core.refOf(element), signature);
  }
  const frames = entries
    .filter(({ role }) => role === 'frame')
    .map(({ piece, at, name, section }) => ({
      slot: core.slotOf(piece.element as HTMLIFrameElement),
      section: [section, name].filter(Boolean).join(' > '),
      at,
    }));
  return { matches, total: ranked.length, frames, modal };
}
