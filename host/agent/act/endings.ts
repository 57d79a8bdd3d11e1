import { stemSet } from '../../language/words.ts';
import { DEEDS, LIGHT } from '../language/terms.ts';
import { keyOf, type View, type Widget } from '../view.ts';
import { destroys, goesOn, isButton, KEEPING, opensWith, refuses, sends } from './controls.ts';
import { explained } from './matching.ts';
import { click, type Move } from './move.ts';
import { hit, type Wish } from './wish.ts';

const AGREEING = stemSet('yes ok okay confirm continue proceed sure');
const HOLDING_BACK =
  /\b(?:(?:don['’]t|do not|without|never|but not) (?:\w+ )?(?:sav|submit|send|appl|confirm|press|click))/i;

/** A "yes" may be to an offer that takes the deed back, as in "Yes, keep my plan". */
const BACKS_OUT = /\b(?:keep|stay|shopping|browsing)\b/i;
const NEGATES = /\b(?:not|never|undo)\b|n['’]t\b/i;
const UNSAVED = /\b(?:don['’]t save|do not save|without saving|discard)\b|^no$/i;

export const CONFIRMING = stemSet('confirm yes ok');

export const holdsBack = (text: string): boolean => HOLDING_BACK.test(text);

/**
 * The button that puts the edits into effect: the nearest after the last of them. For a wish with a deed of its own,
 * such as "book", it may have any harmless name. Otherwise it must only keep or go on.
 */
export function commitFor(wishes: Wish[], view: View, edited: Widget): Move | undefined {
  const at = view.widgets.find(({ ref }) => ref === edited.ref)?.at ?? edited.at;
  const terms = wishes.flatMap((each) => each.terms);
  const deed = wishes[0]?.openDeed;
  const buttons = view.widgets.filter(
    (widget) =>
      isButton(widget) &&
      widget.ref !== edited.ref &&
      !refuses(widget) &&
      !destroys(widget) &&
      (widget.purpose !== 'search' || edited.purpose === 'search'),
  );
  const merit = (widget: Widget): number => {
    const isAsked =
      terms.some((term) => term.kind !== 'light' && hit(term, widget.stems.name.slice(0, 1))) ||
      (LIGHT.has(widget.stems.name[0] ?? '') && explained(widget.stems.name, terms) === 1);
    if (widget.purpose === 'checkout' || /^(?:send|publish|post|pay|buy)\b/i.test(widget.name))
      return deed ? Number(sends(widget) || buttons.length === 1) : 0;
    if (opensWith(widget, KEEPING) || goesOn(widget)) return /\bdraft\b/i.test(widget.name) && deed ? 0.5 : 2;
    return sends(widget) || (isAsked && !widget.row) || (deed && buttons.length === 1) ? 1 : 0;
  };
  const apart = (widget: Widget): number =>
    (widget.at > at ? widget.at - at : 1_000 + at - widget.at) +
    (widget.section?.split(' > ')[0] === edited.section?.split(' > ')[0] ? 0 : 100);
  const [widget] = buttons
    .filter((each) => merit(each) > 0)
    .sort((a, b) => apart(a) - 4 * merit(a) - (apart(b) - 4 * merit(b)));
  if (widget)
    return { action: 'click', widget, serves: deed && !goesOn(widget) ? [deed] : [], score: 1, commits: true };
  const typed = /^(?:textbox|searchbox)$/.test(edited.role) && view.widgets.some(({ ref }) => ref === edited.ref);
  return deed && typed
    ? { action: 'press', widget: edited, value: 'Enter', serves: [deed], score: 1, commits: true }
    : undefined;
}

/** A question may want a word typed, as in "Type DELETE to confirm". */
function proofIn({ widgets, text }: View): Move | undefined {
  const widget = widgets.find((each) => each.fresh && each.role === 'textbox' && !each.value && !each.purpose);
  const [, value] = /\b(?:type|enter) \\?["“']?([\w./-]+)\\?["”']? (?:below )?to confirm/i.exec(text) ?? [];
  return widget && value ? { action: 'fill', widget, value, serves: [], score: 1 } : undefined;
}

/** The "yes" to a question that our own action raised. `pressed` is the control that raised it. */
export function agreementIn(view: View, wish: Wish, pressed?: Widget): Move | undefined {
  // A link leads to a page, not to a question, and a question has no rows of like buttons.
  if (!view.modal && pressed?.role === 'link' && wish.openDeed && !CONFIRMING.has(wish.openDeed.stem)) return undefined;
  const isAlone = (widget: Widget): boolean =>
    view.widgets.every((other) => other === widget || keyOf(other) !== keyOf(widget) || !other.row || !widget.row);
  const fresh = view.widgets.filter((widget) => isButton(widget) && (widget.fresh || view.modal) && isAlone(widget));
  const repeats = (widget: Widget): boolean =>
    widget.stems.name[0] === pressed?.stems.name[0] ||
    wish.terms.some((term) => term.kind === 'deed' && !term.barred && hit(term, widget.stems.name.slice(0, 1)));
  const asks = view.modal ? fresh.some((widget) => widget.fresh) : fresh.some(refuses);
  const isBarred = ({ name, stems }: Widget): boolean =>
    !NEGATES.test(name) && wish.terms.some((term) => term.barred && DEEDS.has(term.stem) && hit(term, stems.name));
  const offered = fresh.filter(
    (widget) => (repeats(widget) || !BACKS_OUT.test(widget.name)) && (holdsBack(wish.own) || !isBarred(widget)),
  );
  const names = (widget: Widget): boolean =>
    !NEGATES.test(widget.name) && wish.terms.some((term) => term.kind === 'deed' && hit(term, widget.stems.name));
  const longest = (widgets: Widget[]): Widget | undefined => widgets.sort((a, b) => b.name.length - a.name.length)[0];
  const widget =
    (holdsBack(wish.own) ? offered.find(({ name }) => UNSAVED.test(name)) : undefined) ??
    offered.find((each) => opensWith(each, AGREEING) && !(holdsBack(wish.own) && /\bsave/i.test(each.name))) ??
    (fresh.length > 1 ? longest(offered.filter((each) => repeats(each) || (view.modal && names(each)))) : undefined);
  if (!asks || !widget) return undefined;
  return proofIn(view) ?? { ...click(widget), agrees: true };
}
