import { clip } from '../../../shared/text.ts';
import { stemsOf } from '../../language/words.ts';
import { DEEDS } from '../language/terms.ts';
import { CONTROL, LEAD } from '../prompts.ts';
import type { Hint, Run } from '../run.ts';
import { type View, withoutRefs } from '../view.ts';
import { destroys, hasTwin } from './controls.ts';
import { labelOf } from './describe.ts';
import { explained } from './matching.ts';
import type { Move } from './move.ts';
import { hit, isContent, type Wish } from './wish.ts';

const RECENT_STEPS = 2;
const PAGE_CHARS = 6_000;
const HINTS = { small: 3, roomy: 20 };
const HINT_CHARS = 300;
/** Scores that differ by less than this leave the choice to the model. A strong one is asked about a wider field. */
const MARGIN = { small: 0.25, roomy: 1 };
const SWEEPING = /\b(?:account|profile|all|every\w*)\b/i;
const LOOK = 'see a screenshot first';

/**
 * `rivals` all fit the words, so one of them is taken. A wrong `way` costs only a step. A wrong `guess` would do harm
 * or pass for success, so the model may decline, and must be steady.
 */
export type Stakes = 'rivals' | 'way' | 'guess';

/** The hints that share the most words with the wish. One about a control is given only where that control is. */
function hintsFor({ hints, adviser }: Run, wish: Wish, { widgets }: View): string[] {
  const bearing = ({ text, control }: Hint): number =>
    Number(Boolean(control)) + wish.terms.filter((term) => isContent(term) && hit(term, stemsOf(text))).length;
  return hints
    .filter(({ control }) => !control || widgets.some(({ name }) => name === control))
    .sort((a, b) => bearing(b) - bearing(a))
    .slice(0, adviser.roomy ? HINTS.roomy : HINTS.small)
    .map(
      ({ text, control }) =>
        `The user's note${control ? ` on ${JSON.stringify(control)}` : ''}: ${clip(text, HINT_CHARS)}`,
    );
}

function factsFor(run: Run, wish: Wish, view: View): string[] {
  const { roomy } = run.adviser;
  const recent = run.history
    .slice(roomy ? -5 * RECENT_STEPS : -RECENT_STEPS)
    .map(({ action, outcome }) => `${action} (${outcome})`);
  return [
    ...(roomy ? [`Page:\n${clip(view.text.split('\n').map(withoutRefs).join('\n'), PAGE_CHARS)}`] : []),
    ...(recent.length ? [`Done so far: ${recent.join('; ')}`] : []),
    ...hintsFor(run, wish, view),
    ...run.corrections.map((text) => `The user added: ${text}`),
  ];
}

/**
 * A small model is never left to tell which of several rows is to be destroyed, to destroy more than the goal speaks
 * of, or to destroy by a name that is at odds with it: "Cancel order" for "cancel the newsletter", "Log out" for "delete".
 */
function isRisky({ widget }: Move, wish: Wish, { widgets }: View): boolean {
  if (!widget || !destroys(widget)) return false;
  const { name } = widget.stems;
  const isAtOdds =
    name.length > 1
      ? explained(name.slice(1), wish.terms) === 0
      : DEEDS.has(wish.openDeed?.stem ?? '') && !explained(name, wish.terms);
  const overreaches = SWEEPING.test(widget.name) && !SWEEPING.test(wish.own);
  return isAtOdds || overreaches || hasTwin(widget, widgets);
}

/** Has the model choose among moves. One with vision may ask to see the page first. */
export async function consult(
  run: Run,
  wish: Wish,
  view: View,
  offered: Move[],
  stakes: Stakes,
): Promise<Move | undefined> {
  const { adviser } = run;
  const moves = stakes === 'guess' && !adviser.roomy ? offered.filter((move) => !isRisky(move, wish, view)) : offered;
  if (!moves.length) return undefined;
  const asked =
    stakes === 'way'
      ? { system: LEAD, question: `Sought: ${wish.own}` }
      : { system: CONTROL, question: `Task: ${wish.own}` };
  const poll = {
    ...asked,
    facts: factsFor(run, wish, view),
    orNone: stakes !== 'rivals' || adviser.roomy,
    wary: stakes === 'guess',
  };
  const choices = moves.slice(0, adviser.breadth - Number(adviser.vision));
  if (!adviser.vision) return adviser.pick({ ...poll, choices, label: labelOf });
  const label = (choice: Move | typeof LOOK): string => (choice === LOOK ? LOOK : labelOf(choice));
  const choice = await adviser.pick<Move | typeof LOOK>({ ...poll, choices: [...choices, LOOK], label });
  if (choice !== LOOK) return choice;
  const shot = await run.step('browser_screenshot', 'look at the page', () => run.call('browser_screenshot', {}));
  return adviser.pick({ ...poll, choices, label: labelOf, images: shot instanceof Error ? undefined : [shot.data] });
}

/** The best of some moves, which come best first. The model is asked only when another competes for its words or its control. */
export async function decide(run: Run, wish: Wish, view: View, moves: Move[]): Promise<Move | undefined> {
  const [best] = moves;
  if (!best) return undefined;
  if (best.doubtful) return consult(run, wish, view, moves, 'guess');
  const { roomy } = run.adviser;
  const competes = ({ widget, serves }: Move): boolean =>
    widget === best.widget || serves.some((term) => term.kind === 'thing' && best.serves.includes(term));
  const rivals = moves.filter(
    (move) => move === best || (best.score - move.score < (roomy ? MARGIN.roomy : MARGIN.small) && competes(move)),
  );
  if (new Set(rivals.map(labelOf)).size < 2) return best;
  return (await consult(run, wish, view, rivals, 'rivals')) ?? (roomy ? undefined : best);
}
