import { stemsOf } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import { isPressed, shownIn, type View, type Widget } from '../view.ts';
import { flip } from './choices.ts';
import { namesAnother, reverses } from './matching.ts';
import { byScore, type Move } from './move.ts';
import { PressFit } from './press-fit.ts';
import { settleTie } from './ties.ts';
import type { Wish } from './wish.ts';

const CHOSEN = ['selected', 'checked', 'current', 'expanded'];

/** Words that only say where we are: the page shows them, and no control goes by them. */
export function settingOf(wish: Wish, view: View): Term[] {
  const shown = new Set(shownIn(view));
  const headed = new Set(stemsOf([view.title, ...(view.text.match(/^# .*/gm) ?? [])].join('\n')));
  const isShown = (term: Term): boolean => headed.has(term.stem) || (shown.has(term.stem) && !namesAnother(view, term));
  // A small number is found on any page.
  return wish.open.filter((term) => !wish.isGiven(term) && !/^\d\d?$/.test(term.stem) && isShown(term));
}

function pressOf(wish: Wish, widget: Widget, phrase: number, view: View, setting: Term[]): Move | undefined {
  const fit = new PressFit(wish, widget, phrase, setting);
  if (!fit.answers || reverses(wish, widget.name) || fit.isPremature(view) || fit.isAmiss(view)) return undefined;
  const move: Move = {
    action: widget.role === 'radio' ? 'check' : 'click',
    widget,
    serves: [...fit.serves, ...fit.deeds],
    score: fit.score,
    doubtful: fit.isDoubtful(view),
    settled: CHOSEN.some((flag) => widget.flags.has(flag)) || (widget.href === view.url && !wish.openDeed),
  };
  return widget.flags.has('pressed') ? { ...move, ...flip(wish, widget, fit.serves) } : move;
}

/** The buttons, links and options that the earliest open phrase names, the best first. Disabled ones are among them. */
export function pressesFor(wish: Wish, view: View, allowed: (move: Move) => boolean): Move[] {
  const setting = settingOf(wish, view);
  for (const phrase of new Set(wish.open.flatMap((term) => (term.barred ? [] : term.phrase)))) {
    const moves = view.widgets
      .filter(isPressed)
      .flatMap((widget) => pressOf(wish, widget, phrase, view, setting) ?? []);
    const left = settleTie(wish, moves.filter(allowed).sort(byScore), setting);
    if (left.length) return left;
  }
  return [];
}
