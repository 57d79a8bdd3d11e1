/** What a field is to hold where the goal spells out no value for it. */
import { isStandIn } from '../language/passwords.ts';
import { stemSet } from '../language/words.ts';
import { isField, type View, type Widget } from '../view.ts';
import { explained, type Move } from './move.ts';
import { hit, type Wish } from './wish.ts';

const EMPTYING = stemSet('clear empty erase blank remove delete wipe');
const REPEATS = /^(?:confirm|repeat|re-?enter|re-?type)\b|\b(?:again|confirmation)\W*$/i;

/** "Clear the middle name" empties the field of that name. */
export function emptying(wish: Wish, field: Widget): Move[] {
  const verb = wish.open.find(({ stem, kind, barred }) => kind === 'deed' && !barred && EMPTYING.has(stem));
  const own = wish.open.filter(({ phrase }) => phrase === verb?.phrase);
  const isNamed =
    own.every((term) => term.kind !== 'thing' || hit(term, field.stems.name)) && explained(field.stems.name, own) === 1;
  return field.value && isNamed ? [{ action: 'fill', widget: field, value: '', serves: own, score: 3 }] : [];
}

/** A field such as "Confirm email" takes what the one before it was given. */
export function repeating(wish: Wish, field: Widget, view: View, last?: Widget): Move[] {
  const first = view.widgets.findLast((widget) => isField(widget) && widget.at < field.at);
  if (!REPEATS.test(field.name) || field.value || !first || first.ref !== last?.ref) return [];
  const value = wish.values.findLast(
    ({ text, terms }) =>
      terms.every((term) => wish.served.has(term)) &&
      (first.purpose === 'password' ? isStandIn(text) : text === first.value),
  );
  const serves = wish.open.filter(
    (term) => term.plain === 'both' || (term.kind === 'thing' && hit(term, field.stems.name)),
  );
  const isTwin = field.stems.name.length === 1 || field.stems.name.some((stem) => first.stems.name.includes(stem));
  return value && isTwin ? [{ action: 'fill', widget: field, value: value.text, serves, score: 1 }] : [];
}
