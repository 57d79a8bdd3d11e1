/** What a receipt, or the page after it, says of a move. */

import { appearedIn } from '../../../shared/aftermath.ts';
import { fail } from '../../../shared/failure.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import type { Run } from '../run.ts';
import { type View, withoutRefs } from '../view.ts';
import { asksFor, goesOn, isHarmless, sends } from './controls.ts';
import { describeMove } from './describe.ts';
import { isEdit, type Move } from './move.ts';
import type { Wish } from './wish.ts';

export const TROUBLE =
  /\b(?:error|failed|invalid|incorrect|not valid|wrong|denied|declined|could not|couldn['’]t|cannot|can['’]t|unable|is required|try again|already (?:taken|exists|in use)|not allowed|sorry|has expired|not recogni[sz]ed|(?:do|does) not (?:match|exist)|insufficient|not enough|enter a valid|too (?:short|long|many))\b/i;

/** A warning before a deed, as in "This cannot be undone", is no failure of it. */
export const WARNING = /\bbe (?:undone|reversed|recovered|restored|changed)|\?/i;

const TROUBLE_CHARS = 200;

/** What the page said against an action, if it did. `before` is the page's text until then. */
export function troubleIn(receipt: Receipt, before: string): string | undefined {
  const failed = receipt.text.split('\n').find((line) => /^! .*\b(?:POST|PUT|PATCH|DELETE)\b/.test(line));
  const said = appearedIn(receipt)
    .slice(0, receipt.outcome === 'navigated' ? 15 : undefined)
    .find((line) =>
      /@\d/.test(line)
        ? / invalid\b/.test(line.replace(/"(?:[^"\\]|\\.)*"/g, ''))
        : line.length < TROUBLE_CHARS && TROUBLE.test(line) && !WARNING.test(line) && !before.includes(line),
    );
  const alerted =
    receipt.dialog?.type === 'alert' && TROUBLE.test(receipt.dialog.message) ? receipt.dialog.message : undefined;
  return said ? withoutRefs(said) : (alerted ?? failed);
}

/** Judges a move by its receipt. It fails if the page refused the move, or ignored one that the goal depends on. */
export function tookEffect(move: Move, receipt: Receipt, before: View, later: Wish[], { witness }: Run): boolean {
  const { serves, widget, commits, agrees, partial } = move;
  if (isEdit(move) || move.action === 'scroll') return true;
  const matters = serves.length > 0 || Boolean(commits || agrees || partial);
  if (receipt.outcome === 'no_effect') {
    // A choice that the page keeps to itself is borne out by the action that follows it.
    const isChoice = later.length > 0 && serves.length > 0 && serves.every(({ kind }) => kind !== 'deed');
    if (matters && !isChoice)
      fail(
        'not_reached',
        'The page did not respond to a control that the goal depends on.',
        'Look at the page; it may want something else first.',
        describeMove(move),
      );
    return isChoice;
  }
  const trouble = (matters || sends(widget)) && !(widget && isHarmless(widget)) && troubleIn(receipt, before.text);
  if (trouble && !witness)
    fail('not_reached', 'The page refused what was done.', 'Mend what it says, and run the goal again.', trouble);
  return true;
}

/** A "Continue" that we chose ourselves has kept nothing if it only led to more of the form. */
export function requireEnd({ widget }: Move, { widgets }: View): void {
  if (widget && goesOn(widget) && widgets.some((each) => each.fresh && each.purpose !== 'search' && asksFor(each)))
    fail(
      'not_reached',
      'The form goes on, and the goal does not say how.',
      'Give the remaining values, and name the last button.',
    );
}
