import { stemSet } from '../../language/words.ts';
import { runsOf, spanOf, type Term } from '../language/terms.ts';
import { isField, isPicker, isPressed, keyOf, shownIn, type View, type Widget } from '../view.ts';
import { destroys, goesOn, isOtherTab } from './controls.ts';
import { scrolls } from './gestures.ts';
import { explained, gainIn } from './matching.ts';
import type { Memory } from './memory.ts';
import { byScore, click, type Move } from './move.ts';
import { isPointer, placeOf } from './pointers.ts';
import { wantsToBuy } from './press-fit.ts';
import { hit, type Wish } from './wish.ts';

/** How promising each way of looking further is. None of them serves a word. */
const PROMISE = {
  unlock: 5,
  clear: 4.5,
  toPay: 4,
  toCheckout: 3.9,
  toBasket: 3.8,
  named: 2,
  goOn: 1.9,
  area: 1.6,
  search: 1.4,
  opener: 1.2,
  nextPage: 1.1,
  page: 1,
};
const LIST_CONTROLS = 20;

const OPENERS = stemSet('edit change more menu options actions manage settings show expand details');
const MAKERS = stemSet('new add');

function isOpener(widget: Widget, wish: Wish): boolean {
  const { flags, role, name, stems } = widget;
  if (flags.has('expanded')) return false;
  if (flags.has('collapsed') || isPicker(widget) || isOtherTab(widget)) return true;
  if (isField(widget)) return flags.has('readonly') && !/^\d+$/.test(widget.value);
  const makes =
    MAKERS.has(stems.name[0] ?? '') &&
    !widget.purpose &&
    wish.open.some((term) => term.kind === 'deed' && hit(term, ['add']));
  return (
    isPressed(widget) &&
    role !== 'link' &&
    (/^(?:…|\.{3}|⋮|⋯)$/.test(name) || OPENERS.has(stems.name[0] ?? '') || makes)
  );
}

/** Closed menus, lists, tabs and editors. Of twins, only the one whose row the words name. */
function openers(wish: Wish, widgets: Widget[]): Move[] {
  const { open } = wish;
  const place = open.map(placeOf).find((each) => each !== undefined);
  const isOnNamedTab = widgets.some(
    ({ role, flags, stems }) => role === 'tab' && flags.has('selected') && explained(stems.name, wish.terms) === 1,
  );
  return widgets
    .filter((widget) => isOpener(widget, wish) && !(isOnNamedTab && widget.role === 'tab'))
    .flatMap((widget) => {
      const gain = gainIn(open, widget);
      const twins = widgets.filter((other) => keyOf(other) === keyOf(widget));
      if (twins.length > 1 && place !== undefined)
        return twins.at(place) === widget ? click(widget, PROMISE.named) : [];
      if (twins.some((twin) => twin !== widget && gainIn(open, twin) >= gain)) return [];
      return click(widget, (gain ? PROMISE.named + gain / 10 : PROMISE.opener) + (widget.fresh ? 0.15 : 0));
    });
}

/** From a thing that was chosen to its purchase: into the basket, to the basket, to the checkout, and on. */
function tills(wish: Wish, widgets: Widget[], carted: boolean): Move[] {
  if (!wantsToBuy(wish.openDeed) || !wish.deeds) return [];
  const [adder, other] = widgets.filter(({ purpose }) => purpose === 'add-to-cart');
  if (!carted && adder) return !other || !adder.row ? [click(adder, PROMISE.toPay)] : [];
  return widgets
    .filter((widget) => isPressed(widget) && !destroys(widget) && widget.purpose !== 'add-to-cart')
    .flatMap((widget) => {
      if (/check ?out/i.test(widget.name)) return click(widget, PROMISE.toCheckout);
      if (goesOn(widget) && widget.purpose !== 'next-page') return click(widget, PROMISE.toPay);
      return carted && /\b(?:cart|basket|bag)\b/i.test(widget.name) ? click(widget, PROMISE.toBasket) : [];
    });
}

/** Scrolling, paging and the site's search box, for words that the page does not show. */
function searches(wish: Wish, view: View, widgets: Widget[], mayLeave: boolean): Move[] {
  const shown = shownIn(view);
  const isSought = (term: Term): boolean =>
    term.kind === 'thing' && wish.open.includes(term) && !term.barred && !wish.isGiven(term) && !isPointer(term);
  const runs = runsOf(wish.terms, isSought).filter((run) => run.some((term) => !hit(term, shown)));
  const missing = runs.find((run) => run.some(({ exact }) => exact)) ?? runs[0];
  const absent = missing?.filter((term) => !hit(term, shown));
  const until = (absent?.findLast(({ exact }) => exact) ?? absent?.[0])?.text;
  if (!missing || !until) return [];
  const scroll = (widget: Widget | undefined, score: number): Move => ({
    action: 'scroll',
    widget,
    until,
    serves: [],
    score,
  });
  const box = widgets.find(
    (widget) => isField(widget) && (widget.purpose === 'search' || /^filter/i.test(widget.name)),
  );
  const value = spanOf(wish.text, missing);
  return [
    ...widgets.filter(scrolls).map((area) => scroll(area, PROMISE.area + gainIn(wish.terms, area) / 10)),
    ...(box && mayLeave
      ? [{ action: 'fill' as const, widget: box, value, enters: true, serves: [], score: PROMISE.search }]
      : []),
    ...widgets.filter(({ purpose }) => purpose === 'next-page').map((widget) => click(widget, PROMISE.nextPage)),
    ...(widgets.length > LIST_CONTROLS ? [scroll(undefined, PROMISE.page)] : []),
  ];
}

/** The ways to bring up a control that the page does not show yet. With `locked`, the one that is named is disabled. */
export function seekingFor(
  wish: Wish,
  view: View,
  { unsent, carted }: Pick<Memory, 'unsent' | 'carted'>,
  locked: boolean,
): Move[] {
  const widgets = view.widgets.filter(({ flags }) => !flags.has('disabled'));
  const toEnd = (widget: Widget): Move => ({
    action: 'scroll',
    widget,
    value: 'bottom',
    serves: [],
    score: PROMISE.unlock + gainIn(wish.terms, widget) / 10,
  });
  const isInTheWay = view.modal && !widgets.some(({ fresh }) => fresh);
  const onward = widgets.filter(
    (widget) => goesOn(widget) && (unsent || widget.purpose !== 'next-page' || widget.role === 'button'),
  );
  return [
    ...(locked ? widgets.filter(scrolls).map(toEnd) : []),
    ...(isInTheWay
      ? widgets.filter(({ purpose }) => purpose === 'dismiss').map((widget) => click(widget, PROMISE.clear))
      : []),
    ...tills(wish, widgets, carted),
    ...openers(wish, widgets),
    ...onward.map((widget) => click(widget, unsent ? PROMISE.goOn : PROMISE.page)),
    ...searches(wish, view, widgets, !unsent),
  ].sort(byScore);
}
