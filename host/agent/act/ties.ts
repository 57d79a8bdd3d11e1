import { findMoney } from '../../../shared/reading/values/money.ts';
import type { Term } from '../language/terms.ts';
import { keyOf, type Widget } from '../view.ts';
import { isEdit, type Move } from './move.ts';
import { EVERY, isContent, PRICE_ENDS, placeOf, type Wish } from './wish.ts';

/** Scores that differ by less are equal. "The second" looks among a wider group, since its rows need not match alike. */
const TIE = { plain: 0.15, pointed: 0.45 };

const amountIn = ({ widget }: Move): number =>
  findMoney(`${widget?.name} ${widget?.row}`, {})[0]?.value.amount ?? Number.NaN;

function pointedAt(pointer: Term, tied: Move[]): Move | undefined {
  const place = placeOf(pointer);
  if (place !== undefined) return tied.toSorted((a, b) => (a.widget?.at ?? 0) - (b.widget?.at ?? 0)).at(place);
  const priced = tied.filter((move) => amountIn(move) >= 0).sort((a, b) => amountIn(a) - amountIn(b));
  return priced.at(PRICE_ENDS[pointer.plain] ?? 0);
}

const isSame = (a?: Widget, b?: Widget): boolean =>
  a !== undefined && b !== undefined && (a.href ? a.href === b.href : keyOf(a) === keyOf(b) && a.row === b.row);

/**
 * Among controls that the words fit equally, "the second" or "the cheapest" picks one, and "all" takes each in turn.
 * Failing that, all are in doubt. The moves come best first.
 */
export function settleTie(wish: Wish, moves: Move[]): Move[] {
  const [best] = moves;
  if (!best) return moves;
  const phrase = best.serves[0]?.phrase;
  const open = wish.open.filter(
    (term) => (phrase === undefined || term.phrase === phrase) && !best.serves.includes(term) && !term.quoted,
  );
  const pointer = open.find((term) => placeOf(term) !== undefined || Object.hasOwn(PRICE_ENDS, term.plain));
  const isKin = ({ action }: Move): boolean => action === best.action || action.endsWith('check');
  const tied = moves.filter((move) => best.score - move.score < (pointer ? TIE.pointed : TIE.plain) && isKin(move));
  const chosen = pointer && pointedAt(pointer, tied);
  if (chosen) return [{ ...chosen, doubtful: false, serves: [...chosen.serves, pointer] }];
  if (pointer && placeOf(pointer) !== undefined) return [];
  const rivals = tied.filter(
    (move) =>
      move !== best &&
      (move.widget === best.widget || !isSame(move.widget, best.widget)) &&
      move.serves.some(
        (term) =>
          best.serves.includes(term) &&
          (term.kind !== 'light' || !best.serves.some(isContent)) &&
          !(isEdit(move) && term.kind === 'deed'),
      ),
  );
  const every = open.find(({ plain }) => EVERY.test(plain));
  if (every && !best.doubtful)
    return [rivals.length ? { ...best, serves: [], partial: true } : { ...best, serves: [...best.serves, every] }];
  return rivals.length ? moves.map((move) => (tied.includes(move) ? { ...move, doubtful: true } : move)) : moves;
}
