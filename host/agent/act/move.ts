import type { ActionName } from '../../../shared/tools/step.ts';
import type { Term } from '../language/terms.ts';
import type { Widget } from '../view.ts';

/** An action that is possible on the page, with the words of the goal that it would serve. */
export interface Move {
  action: ActionName;
  widget?: Widget;
  value?: string;
  /** The name of the stored secret to fill. */
  secret?: string;
  onto?: Widget;
  until?: string;
  /** Enter follows it. */
  enters?: boolean;
  serves: Term[];
  score: number;
  /** The page is already as the move would make it. */
  settled?: boolean;
  /** It is a press that changes a value, as a plus button does. */
  edits?: boolean;
  /** It sends what was entered. */
  commits?: boolean;
  /** It is one of several that a phrase asks for, and the last of them will serve the words. */
  partial?: boolean;
  /** It answers a question that an earlier move raised. */
  agrees?: boolean;
  /** The words alone do not justify it, so the model must agree. */
  doubtful?: boolean;
}

export const isEdit = ({ action, widget, enters, edits = false }: Move): boolean =>
  !enters &&
  (edits || ['fill', 'type', 'select', 'check', 'uncheck', 'upload'].includes(action) || widget?.role === 'option');

/** Serves words for which nothing is left to do. */
export const alreadyDone = (serves: Term[], score = 1): Move => ({ action: 'check', serves, score, settled: true });

/** A click that serves no word. */
export const click = (widget: Widget, score = 1): Move => ({ action: 'click', widget, serves: [], score });

export const byScore = (a: Move, b: Move): number => b.score - a.score;
