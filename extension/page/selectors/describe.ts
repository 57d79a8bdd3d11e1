import type { Detail } from '../../../shared/protocol/target-calls.ts';
import { type Control, twoPlaces } from '../../../shared/targets/model.ts';
import { clip } from '../../../shared/text.ts';
import type { PageCore } from '../core.ts';
import { plainBox } from '../geometry.ts';
import { iconName } from '../observe/icons.ts';
import { type ControlPiece, isControl } from '../observe/pieces.ts';
import { standIn } from '../observe/sight.ts';
import { uniqueCss } from './css.ts';
import { purposesOfControl } from './purpose.ts';

/** What is left of the confidence for each doubt. */
const DOUBTS = { noRole: 0.7, noName: 0.6, guessedName: 0.8 };
/** Enough of a walk to name one control. */
const NAMING_TOKENS = 200;
/** A walk from a field states its whole value. */
const STATE_CHARS = 1_000;

function confidenceIn({ element, role, name, region }: ControlPiece): number {
  if (region && role !== 'clickable') return 1;
  const guessed = !element.textContent?.trim() && !element.ariaLabel && name === iconName(element);
  return (role === 'clickable' ? DOUBTS.noRole : 1) * (name ? (guessed ? DOUBTS.guessedName : 1) : DOUBTS.noName);
}

export function toControl(core: PageCore, piece: ControlPiece, detail: Detail, score = 1): Control {
  const { element, role, name, state } = piece;
  const purpose = purposesOfControl(piece)[0];
  const control: Control = { ref: core.refOf(element), role, name, purpose, state: clip(state, STATE_CHARS) };
  if (detail.measures) {
    control.box = plainBox((standIn(element) ?? element).getBoundingClientRect());
    control.confidence = twoPlaces(confidenceIn(piece) * score);
  }
  if (detail.selectors) control.selectors = uniqueCss(element);
  if (detail.urls && element instanceof HTMLAnchorElement && /^(?:https?|mailto|tel):/.test(element.href))
    control.href = element.href.replace(/\s/g, encodeURIComponent);
  return control;
}

/** The element as an observation would show it, if it is a control. */
export const pieceOf = (core: PageCore, element: Element): ControlPiece | undefined =>
  core
    .walk({ root: standIn(element) ?? element, tokens: NAMING_TOKENS })
    .pieces.filter(isControl)
    .find((piece) => piece.element === element);

/** Controls that have left the page since they were observed are left out. */
export function describe(core: PageCore, { refs, ...detail }: Detail & { refs: number[] }): Control[] {
  return refs.flatMap((ref) => {
    try {
      const piece = pieceOf(core, core.mustResolve(ref));
      return piece ? toControl(core, piece, detail) : [];
    } catch (error) {
      if ((error as { code?: unknown }).code === 'stale_ref') return [];
      throw error;
    }
  });
}
