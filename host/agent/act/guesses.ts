import { areOpposed } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import { isField, isPressed, isSwitch, shownIn, type View, type Widget } from '../view.ts';
import { flip } from './choices.ts';
import { destroys, hasTwin, refuses, sends } from './controls.ts';
import { explained, gainIn, namesOtherRow } from './matching.ts';
import { byScore, click, type Move } from './move.ts';
import { EVERY } from './pointers.ts';
import { hit, type Wish } from './wish.ts';

const CHOOSING = /^(?:choose|pick|select|set|tick)$/;

function movesOn(wish: Wish, widget: Widget, terms: Term[]): Omit<Move, 'score'>[] {
  const chosen = terms.filter(({ kind }) => kind !== 'deed');
  if (isSwitch(widget))
    return [
      flip(
        wish,
        widget,
        terms.filter(({ kind }) => kind === 'thing'),
      ),
    ];
  if (widget.options)
    return widget.options
      .filter((option) => option !== widget.value)
      .map((value) => ({ action: 'select', widget, value, serves: chosen }));
  if (widget.role === 'radio') return widget.flags.has('checked') ? [] : [{ action: 'check', widget, serves: chosen }];
  if (!isPressed(widget) || widget.role === 'tab' || widget.flags.has('expanded')) return [];
  // Opening a menu does nothing yet.
  if (widget.flags.has('collapsed')) return [{ action: 'click', widget, serves: [] }];
  return [{ action: 'click', widget, serves: widget.role === 'option' ? chosen : terms }];
}

/**
 * What the goal may mean in other words, or in another language. Only the model can tell. A guess serves the earliest
 * open phrase, and none is offered that lacks a name or a figure of it. A link serves nothing: it only leads on.
 */
export function guessesFor(wish: Wish, view: View): Move[] {
  const open = wish.open.filter(({ barred }) => !barred);
  const phrase = (open.find(({ kind }) => kind !== 'light') ?? open[0])?.phrase;
  const terms = open.filter((term) => term.phrase === phrase);
  if (!terms.length) return [];
  const isOpposed = ({ stems }: Widget): boolean =>
    terms.some(({ kind, stem }) => kind === 'deed' && areOpposed(stem, stems.name[0] ?? ''));
  // What is to be chosen is no button that sends the form or gives it up.
  const chooses = CHOOSING.test(terms[0]?.plain ?? '');
  const ends = (widget: Widget): boolean =>
    widget.role === 'button' && (sends(widget) || refuses(widget) || destroys(widget));
  const widgets = view.widgets.filter((widget) => !isOpposed(widget) && !(chooses && ends(widget)));
  const things = terms.filter(({ kind }) => kind === 'thing');
  const shown = shownIn(view);
  const most = Math.max(
    0,
    ...widgets.map((widget) => (widget.role === 'link' && !widget.row ? 0 : gainIn(things, widget))),
  );
  const isElsewhere = (widget: Widget): boolean => {
    const own = things.filter((term) => gainIn([term], widget));
    return namesOtherRow(
      view,
      things.filter((term) => !own.includes(term)),
      own,
      widget,
    );
  };
  // One guess cannot stand for "all".
  const isOneOfMany = (widget: Widget): boolean =>
    terms.some(({ plain }) => EVERY.test(plain)) && hasTwin(widget, widgets);
  const lacks = (widget: Widget): boolean =>
    wish.needs.some((term) => {
      if (!terms.includes(term) || hit(term, [...widget.stems.name, ...widget.stems.row])) return false;
      const isChoice = Boolean(widget.options) || /^(?:radio|option)$/.test(widget.role);
      return wish.isGiven(term) && !term.exact ? !isChoice : !hit(term, shown) || Boolean(widget.row);
    });
  const isFormless = !view.widgets.some(isField) && things.some(({ text }) => text.includes('@'));
  return widgets
    .filter(({ flags, name }) => name && !flags.has('disabled'))
    .flatMap((widget): Move[] => {
      const gain = gainIn(things, widget);
      const score = gain + explained(widget.stems.name, terms) + (widget.fresh ? 0.5 : 0);
      if (widget.role === 'link')
        return destroys(widget) || widget.flags.has('current') || widget.href === view.url
          ? []
          : [click(widget, score)];
      // With no field for the goal's values, a button may bring up the form that takes them.
      if (isFormless && lacks(widget) && widget.role === 'button' && !widget.row && !destroys(widget))
        return [click(widget, score)];
      if (gain < most || isOneOfMany(widget) || lacks(widget) || isElsewhere(widget) || (refuses(widget) && view.modal))
        return [];
      return movesOn(wish, widget, terms).map((move) => ({ ...move, score }));
    })
    .sort(byScore);
}
