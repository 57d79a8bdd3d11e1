import { DEEDS, LIGHT, type Term } from '../language/terms.ts';
import { likeness, stemSet, stemsOf } from '../language/words.ts';
import { isPressed, keyOf, type View, type Widget } from '../view.ts';
import { flip } from './choices.ts';
import { conflicts, destroys, explained, type Move, namesAnother, refuses } from './move.ts';
import { hit, isContent, placeOf, type Wish, weightOf } from './wish.ts';

/** What a word earns, by where the control has it. */
const PLACES = { row: 0.8, section: 0.5, again: 0.5 };
const UNEXPLAINED = 0.6;
const TIE = 0.15;

const PLAIN_NAMES = stemSet('details more info');
const REFUSALS = stemSet('no not dont never keep cancel back close stay undo decline dismiss');
const CHOICES = /^(?:option|radio|menuitemradio|tab)$/;

/** It shows or chooses something, and sends nothing. */
export const isHarmless = (widget: Widget): boolean =>
  !destroys(widget) && (widget.role === 'link' || CHOICES.test(widget.role) || widget.flags.has('collapsed'));

export const wantsToBuy = (deed?: Term): boolean => deed !== undefined && likeness(deed.stem, 'buy') > 0;

/** A name that opens with a deed which the goal does not ask for, as "Cancel booking" does for "the booking". */
function isUnasked(widget: Widget, terms: Term[]): boolean {
  const { name } = widget.stems;
  if (refuses(widget) && !terms.some(({ stem }) => REFUSALS.has(stem)))
    return !terms.some((term) => hit(term, name.slice(0, 1)));
  if (!DEEDS.has(name[0] ?? '') || terms.some((term) => hit(term, name.slice(0, 1)))) return false;
  return destroys(widget) || !(isHarmless(widget) || terms.some((term) => term.kind === 'deed' && hit(term, name)));
}

/** Words that only say where we are: the page shows them, and no control goes by them. */
export function settingOf(wish: Wish, view: View): Term[] {
  const shown = new Set(stemsOf(`${view.title}\n${view.text}`));
  const headed = new Set(stemsOf(`${view.title}\n${view.text.match(/^# .*/gm)?.join('\n') ?? ''}`));
  return wish.open.filter(
    (term) =>
      !wish.isGiven(term) &&
      !/^\d\d?$/.test(term.stem) &&
      (headed.has(term.stem) || (shown.has(term.stem) && !namesAnother(view, term))),
  );
}

function pressOf(wish: Wish, widget: Widget, phrase: number, view: View, setting: Term[]): Move | undefined {
  const { name, row, section } = widget.stems;
  const terms = wish.phrase(phrase);
  const open = terms.filter(
    (term) => term.phrase === phrase && wish.isOpen(term) && (widget.fresh || !wish.spent.has(term)),
  );
  const deed = terms.find(({ kind }) => kind === 'deed');
  const onTheWay = widget.purpose === 'add-to-cart' && wantsToBuy(deed);
  // The link "Orders" buys nothing.
  const inName = (term: Term): number =>
    term.kind === 'deed' && widget.role === 'link' && wantsToBuy(term)
      ? Number(name.includes(term.stem) && name[0] === term.stem && !/s$/.test(widget.name))
      : hit(term, name);
  const inPlace = (term: Term): number =>
    term.kind === 'thing' ? Math.max(PLACES.row * hit(term, row), PLACES.section * hit(term, section)) : 0;
  const serves = open.filter((term) => inName(term) || inPlace(term));
  const isPlain = onTheWay || (!deed && name.every((stem) => LIGHT.has(stem) || PLAIN_NAMES.has(stem)));
  const named = terms.filter(inName);
  const hasContent = wish.terms.some(
    (term) => term.phrase === phrase && isContent(term) && placeOf(term) === undefined,
  );
  const byPlace = open.some((term) => placeOf(term) !== undefined);
  const reason = serves.some(isContent) || (serves.length > 0 && !hasContent) || (byPlace && named.length > 0);
  const fits =
    named.some((term) => isContent(term) && (wish.isOpen(term) || term.kind === 'deed')) ||
    (named.length > 0 && explained(name, terms) === 1) ||
    (isPlain && serves.some((term) => hit(term, row)));
  if (!reason || !fits || (!onTheWay && isUnasked(widget, terms))) return undefined;
  // Once its deed is done, a phrase has it done again only by a control that has appeared since.
  if (deed?.phrase === phrase && wish.served.has(deed) && named.includes(deed) && !widget.fresh) return undefined;

  const share = explained(name, wish.terms);
  const score =
    serves.reduce((sum, term) => sum + weightOf(term) * Math.max(inName(term), inPlace(term)), 0) +
    named.reduce((sum, term) => sum + (open.includes(term) ? 0 : PLACES.again * weightOf(term)), 0) +
    (onTheWay ? 1 : -UNEXPLAINED * (1 - share)) +
    (widget.fresh ? 0.2 : 0);
  const lacking = wish.needs.filter(
    (term) =>
      term.phrase === phrase && !serves.includes(term) && !setting.includes(term) && placeOf(term) === undefined,
  );
  const otherFigure = name.some((stem) => /\d/.test(stem) && !wish.terms.some((term) => term.stem === stem));
  if (lacking.length && otherFigure && !serves.some(({ exact }) => exact)) return undefined;
  const otherRow = row.length > 0 && !terms.some((term) => term.kind === 'thing' && hit(term, [...row, ...name]));
  if (lacking.length && !isHarmless(widget)) {
    const pointsAway = lacking.some((term) => !wish.isGiven(term) && namesAnother(view, term, widget));
    if (pointsAway || wish.edits || widget.purpose === 'submit' || destroys(widget)) return undefined;
  }
  const strays = open.some(
    (term) => term.kind === 'thing' && !serves.includes(term) && !setting.includes(term) && placeOf(term) === undefined,
  );
  const doubtful =
    conflicts(wish, widget, serves.filter(inName)) ||
    (otherRow && strays && destroys(widget) && !byPlace) ||
    (share < 0.3 && !onTheWay && serves.filter(isContent).length < 2 && strays);
  const isChosen = ['selected', 'checked', 'current', 'expanded'].some((flag) => widget.flags.has(flag));
  const move: Move = {
    action: widget.role === 'radio' ? 'check' : 'click',
    widget,
    serves,
    score,
    doubtful,
    settled: isChosen,
  };
  return widget.flags.has('pressed') ? { ...move, ...flip(wish, widget, serves) } : move;
}

const amountIn = ({ widget }: Move): number =>
  Number(
    /(?<=[$€£] ?)\d[\d,]*(?:\.\d+)?|\d[\d,]*(?:\.\d+)?(?= ?[€£$])/
      .exec(`${widget?.name} ${widget?.row}`)?.[0]
      .replaceAll(',', ''),
  );

/** Among controls that the words fit equally, "the second" or "the cheapest" picks one. Failing that, all are in doubt. */
export function settleTie(wish: Wish, moves: Move[]): Move[] {
  const [best] = moves;
  const phrase = best?.serves[0]?.phrase;
  const open = wish.open.filter(
    (term) => (phrase === undefined || term.phrase === phrase) && !best?.serves.includes(term),
  );
  const placed = open.find((term) => placeOf(term) !== undefined);
  const tied = moves.filter(
    ({ score, action }) =>
      best && best.score - score < (placed ? 3 * TIE : TIE) && (action === best.action || action.endsWith('check')),
  );
  if (!best || (tied.length < 2 && !placed)) return moves;
  const priced = tied.filter((move) => amountIn(move) >= 0).sort((a, b) => amountIn(a) - amountIn(b));
  const byPrice = open.find(({ plain }) => /^(?:cheapest|lowest|least|most|priciest|dearest|highest)$/.test(plain));
  const inOrder = tied.toSorted((a, b) => (a.widget?.at ?? 0) - (b.widget?.at ?? 0));
  const chosen = placed ? inOrder.at(placeOf(placed) ?? 0) : byPrice && priced.at(/^[cl]/.test(byPrice.plain) ? 0 : -1);
  if (chosen) return [{ ...chosen, doubtful: false, serves: [...chosen.serves, (placed ?? byPrice) as Term] }];
  if (placed) return [];
  const same = (move: Move): boolean =>
    move.widget?.href
      ? move.widget.href === best.widget?.href
      : keyOf(move.widget as Widget) === keyOf(best.widget as Widget) && move.widget?.row === best.widget?.row;
  const rivals = tied.filter((move) => !same(move) && move.serves.some((term) => best.serves.includes(term)));
  return rivals.length ? moves.map((move) => (tied.includes(move) ? { ...move, doubtful: true } : move)) : moves;
}

/** The buttons, links and options that the earliest open phrase names, the best first. Disabled ones are among them. */
export function pressesFor(wish: Wish, view: View, allowed: (move: Move) => boolean): Move[] {
  const setting = settingOf(wish, view);
  for (const phrase of new Set(wish.open.map((term) => term.phrase))) {
    const moves = view.widgets
      .filter(isPressed)
      .flatMap((widget) => pressOf(wish, widget, phrase, view, setting) ?? []);
    const left = settleTie(
      wish,
      moves.filter(allowed).sort((a, b) => b.score - a.score),
    );
    if (left.length) return left;
  }
  return [];
}
