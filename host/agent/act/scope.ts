import { fail } from '../../../shared/failure.ts';
import { stemsOf } from '../language/words.ts';
import { shownIn, type View, type Widget } from '../view.ts';
import { EVERY } from './pointers.ts';
import { hit, isContent, type Wish } from './wish.ts';

const isChoice = (widget: Widget): boolean => !widget.cells.length && widget.role !== 'link';

/** The view without the controls that the wish makes an exception of: by their own names, or else by their rows. */
export function withoutSpared(wish: Wish, view: View): View {
  const asked = wish.terms.filter((term) => !term.aside);
  const telling = wish.terms.filter(
    (term) => term.spared && isContent(term) && !asked.some(({ stem }) => stem === term.stem),
  );
  const spared = [...new Set(telling.map(({ phrase }) => phrase))].flatMap((phrase) => {
    const terms = telling.filter((term) => term.phrase === phrase);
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

/** In "from English to German", the first asks for nothing if it is what a control holds now. */
export function passOverFormer(wish: Wish, { widgets }: View): void {
  const from = wish.terms.findIndex(({ plain, quoted }) => plain === 'from' && !quoted);
  const to = wish.terms.findIndex(({ plain, quoted }, at) => at > from && plain === 'to' && !quoted);
  const former = from < 0 || to < 0 || wish.edits ? [] : wish.terms.slice(from + 1, to).filter(isContent);
  const holds = ({ name, value, flags, role }: Widget): boolean =>
    !/^from\b/i.test(name) &&
    former.every((term) => hit(term, stemsOf(role === 'radio' && flags.has('checked') ? name : value)));
  if (widgets.some(holds)) for (const term of former) wish.served.add(term);
}
