import { fail } from '../../../shared/failure.ts';
import { LABELS } from '../../language/lexicon.ts';
import { stemsOf } from '../../language/words.ts';
import { phrasesOf, spanOf } from '../language/terms.ts';
import { shownIn, type View, type Widget } from '../view.ts';
import { isOneOfRows } from './controls.ts';
import { boundIn, rowAt } from './measures.ts';
import { EVERY } from './pointers.ts';
import { hit, isContent, type Wish } from './wish.ts';

const isChoice = (widget: Widget): boolean => !widget.cells.length && widget.role !== 'link';

/** The view without the controls that the wish makes an exception of: by their own names, or else by their rows. */
export function withoutSpared(wish: Wish, view: View): View {
  const asked = wish.terms.filter((term) => !term.aside);
  const telling = wish.terms.filter(
    (term) => term.spared && isContent(term) && !asked.some(({ stem }) => stem === term.stem),
  );
  const spared = phrasesOf(telling).flatMap((terms) => {
    // The row of a box in a group holds the names of the others.
    const byName = view.widgets.some(
      (widget) => isChoice(widget) && terms.some((term) => hit(term, widget.stems.name)),
    );
    const fit = ({ stems: { name, row } }: Widget): number =>
      terms.filter((term) => hit(term, byName ? name : [...name, ...row])).length;
    const most = Math.max(1, ...view.widgets.map(fit));
    return view.widgets.filter((widget) => fit(widget) === most);
  });
  // With an exception that cannot be told from the rest, "all" would take it too.
  if (
    telling.length &&
    !wish.deeds &&
    !wish.parts &&
    wish.open.some(({ plain }) => EVERY.test(plain)) &&
    !telling.some((term) => hit(term, shownIn(view)))
  )
    fail(
      'not_reached',
      'The page does not show what the goal makes an exception of.',
      "Name it in the page's own words.",
    );
  return spared.length ? { ...view, widgets: view.widgets.filter((widget) => !spared.includes(widget)) } : view;
}

/** The view without the buttons for a deed that the goal forbids and nowhere asks for: "Pay now", after "do not pay". */
export function withoutForbidden(wishes: Wish[], view: View): View {
  const deeds = wishes.flatMap(({ terms }) => terms).filter(({ kind }) => kind === 'deed');
  const isForbidden = ({ role, stems }: Widget): boolean => {
    const named = role === 'button' ? deeds.filter((term) => hit(term, stems.name.slice(0, 1))) : [];
    return named.length > 0 && named.every(({ barred }) => barred);
  };
  return { ...view, widgets: view.widgets.filter((widget) => view.modal || !isForbidden(widget)) };
}

/** The view without the rows that a bound such as "under $20" rules out. A bound that names a control is left to that. */
export function withinBounds(wish: Wish, view: View): View {
  const bound = boundIn(wish.own, wish.terms);
  const names = ({ name, options = [] }: Widget): boolean =>
    [name, ...options].some(
      (text) => /\d/.test(text) && bound?.terms.some(({ stem }) => /\d/.test(stem) && stemsOf(text).includes(stem)),
    );
  const isListed = (widget: Widget): boolean => Boolean(widget.row) && isOneOfRows(widget, view.widgets);
  if (!bound || view.modal || view.widgets.some((widget) => !isListed(widget) && names(widget))) return view;
  const rows = view.widgets.filter(isListed);
  const verdicts = rows.map((widget) => bound.holds(rowAt(widget)));
  if (verdicts.every((verdict) => verdict === undefined)) return view;
  if (!wish.deeds && !wish.parts && !verdicts.includes(true))
    fail('not_reached', `No row is ${spanOf(wish.own, bound.terms)}.`, 'Look at the page, and check the figure.');
  for (const term of bound.terms) wish.served.add(term);
  wish.sweeps = wish.terms.some(
    ({ plain, kind }) =>
      EVERY.test(plain) ||
      /^(?:any|those|ones)$/.test(plain) ||
      (kind === 'thing' && /[^su]s$/.test(plain) && !bound.terms.some((term) => term.plain === plain)),
  );
  return {
    ...view,
    widgets: view.widgets.filter((widget) => !rows.includes(widget) || verdicts[rows.indexOf(widget)]),
  };
}

/** In "from English to German", the first asks for nothing if it is what a control holds now. */
export function passOverFormer(wish: Wish, { widgets }: View): void {
  const from = wish.terms.findIndex(({ plain, quoted }) => plain === 'from' && !quoted);
  const to = wish.terms.findIndex(({ plain, quoted }, at) => at > from && plain === 'to' && !quoted);
  const former = from < 0 || to < 0 || wish.edits ? [] : wish.terms.slice(from + 1, to).filter(isContent);
  const holds = ({ name, value, flags, role }: Widget): boolean =>
    former.every((term) => hit(term, stemsOf(role === 'radio' && flags.has('checked') ? name : value)));
  if (widgets.some(holds) && !widgets.some(({ name }) => LABELS.from?.test(name)))
    for (const term of former) wish.served.add(term);
}
