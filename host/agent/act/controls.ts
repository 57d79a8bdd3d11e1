/** What sort of thing a control does, as its role and the first words of its name tell. */

import { stemSet } from '../../language/words.ts';
import { isField, isPressed, keyOf, type Widget } from '../view.ts';

const DESTRUCTIVE = stemSet(
  'delete remove trash erase discard cancel clear reset leave revoke unsubscribe signout logout deactivate block reject decline undo empty void withdraw release wipe',
);

const REFUSING = /^\W*(?:no|not|don['’]t|do not|never|keep|cancel|go back|back|close|stay|undo|maybe later)\b/i;

export const refuses = ({ name }: Widget): boolean => REFUSING.test(name);

export const destroys = ({ stems }: Widget): boolean => DESTRUCTIVE.has(stems.name[0] ?? '');

export const CHOICES = /^(?:option|radio|menuitemradio|tab)$/;

/** It shows or chooses something, and sends nothing. */
export const isHarmless = (widget: Widget): boolean =>
  !destroys(widget) && (widget.role === 'link' || CHOICES.test(widget.role) || widget.flags.has('collapsed'));

/** Buttons that only put into effect what was entered. */
export const KEEPING = stemSet('save apply update submit confirm ok done finish set go search filter verify');

const GOING_ON = stemSet('next continue proceed review');

export const isButton = (widget: Widget): boolean =>
  /^(?:button|clickable)$/.test(widget.role) && isPressed(widget) && !widget.flags.has('collapsed');

export const opensWith = ({ stems: { name } }: Widget, words: Set<string>): boolean => words.has(name[0] ?? '');

export const goesOn = (widget: Widget): boolean =>
  isPressed(widget) && opensWith(widget, GOING_ON) && !/shopping|browsing/i.test(widget.name);

/** A press that sends a form. Whatever else the goal wants in that form comes before it. */
export const sends = (widget?: Widget): boolean =>
  widget !== undefined &&
  isButton(widget) &&
  (['submit', 'sign-in', 'search', 'checkout'].includes(widget.purpose ?? '') || opensWith(widget, KEEPING));

/** It takes a value or a choice, as the parts of a form do. */
export const asksFor = (widget: Widget): boolean =>
  isField(widget) || Boolean(widget.options) || widget.role === 'radio';

export const isOtherTab = ({ role, flags }: Widget): boolean => role === 'tab' && !flags.has('selected');

export const hasTwin = (widget: Widget, widgets: Widget[]): boolean =>
  widgets.some((other) => other !== widget && keyOf(other) === keyOf(widget));

export const isOneOfRows = (widget: Widget, widgets: Widget[]): boolean =>
  widget.cells.length > 0 || hasTwin(widget, widgets);

export const holdsValue = ({ value, flags }: Widget): boolean => Boolean(value) || flags.has('filled');
