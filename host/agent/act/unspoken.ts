/** What a field is to hold where the goal spells out no value for it. */

import { stemSet } from '../../language/words.ts';
import { isStandIn } from '../language/passwords.ts';
import type { Term } from '../language/terms.ts';
import { isField, type View, type Widget } from '../view.ts';
import { explained } from './matching.ts';
import type { Move } from './move.ts';
import { hit, type Wish } from './wish.ts';

const EMPTYING = stemSet('clear empty erase blank remove delete wipe');
const RAISING = stemSet('increase raise up');
const LOWERING = stemSet('decrease reduce lower down');
const FACTORS = new Map(Object.entries({ double: 2, triple: 3, halve: 0.5 }));
const REPEATS = /^(?:confirm|repeat|re-?enter|re-?type)\b|\b(?:again|confirmation)\W*$/i;

/** "Clear the middle name" empties the field of that name. */
export function emptying(wish: Wish, field: Widget): Move[] {
  const verb = wish.open.find(({ stem, kind, barred }) => kind === 'deed' && !barred && EMPTYING.has(stem));
  const own = wish.open.filter(({ phrase }) => phrase === verb?.phrase);
  const isNamed =
    own.every((term) => term.kind !== 'thing' || hit(term, field.stems.name)) && explained(field.stems.name, own) === 1;
  return field.value && isNamed ? [{ action: 'fill', widget: field, value: '', serves: own, score: 3 }] : [];
}

/** How far a figure moves a count, as in "by 2" or "two more", and the word that says so. Nothing for a plain figure. */
export function stepOf(wish: Wish, figure: Term): { by: number; said: Term[] } | undefined {
  const [before, after] = [wish.before(figure), wish.after(figure)];
  const size = Number(figure.stem);
  if (after && /^(?:more|extra|fewer|less)$/.test(after.plain))
    return { by: /^(?:more|extra)$/.test(after.plain) ? size : -size, said: [after] };
  const way =
    before?.plain === 'another'
      ? 1
      : before?.plain === 'by'
        ? Number(wish.has(RAISING)) - Number(wish.has(LOWERING))
        : 0;
  return way && before ? { by: way * size, said: [before] } : undefined;
}

/** "Double the guests" counts from what the field holds. */
export function scaling(wish: Wish, field: Widget): Move[] {
  const verb = wish.open.find(({ plain, kind }) => kind === 'deed' && FACTORS.has(plain));
  const own = wish.open.filter(({ phrase }) => phrase === verb?.phrase);
  const value = Number(field.value || Number.NaN) * Number(FACTORS.get(verb?.plain ?? ''));
  return Number.isFinite(value) && own.some((term) => term.kind === 'thing' && hit(term, field.stems.name))
    ? [
        {
          action: 'fill',
          widget: field,
          value: String(value),
          serves: own,
          score: 2 + explained(field.stems.name, own),
        },
      ]
    : [];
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
