import { runsOf, spanOf, type Term } from '../language/terms.ts';
import { stemSet, stemsOf } from '../language/words.ts';
import { isField, isPicker, isPressed, isSwitch, keyOf, type View, type Widget } from '../view.ts';
import { flip } from './choices.ts';
import { goesOn } from './endings.ts';
import { scrolls } from './gestures.ts';
import { destroys, explained, type Move, refuses } from './move.ts';
import { wantsToBuy } from './presses.ts';
import { hit, placeOf, type Wish, weightOf } from './wish.ts';

/** How promising each way of looking further is. None of them serves a word, and none sends anything. */
const PROMISE = {
  unlock: 5,
  clear: 4.5,
  pay: 4,
  named: 2,
  goOn: 1.9,
  area: 1.6,
  search: 1.4,
  opener: 1.2,
  nextPage: 1.1,
  page: 1,
};

const OPENERS = stemSet('edit change more menu options actions manage settings show expand details new add');
const CART = /\b(?:cart|basket|bag)\b/i;

const click = (widget: Widget, score: number): Move => ({ action: 'click', widget, serves: [], score });

const gainIn = (terms: Term[], { stems }: Widget): number =>
  terms.reduce(
    (sum, term) => sum + weightOf(term) * hit(term, [...stems.name, ...stems.row, ...stems.section.slice(-3)]),
    0,
  );

/** The words that the page does not show. */
function missingFrom(wish: Wish, view: View): Term[][] {
  const shown = stemsOf(view.text);
  const sought = (term: Term): boolean =>
    term.kind === 'thing' && wish.isOpen(term) && !term.aside && !wish.isGiven(term) && placeOf(term) === undefined;
  const runs = runsOf(wish.terms, sought).filter((run) => run.some((term) => !hit(term, shown)));
  return runs.sort((a, b) => Number(b.some(({ exact }) => exact)) - Number(a.some(({ exact }) => exact)));
}

function openers(wish: Wish, view: View): Move[] {
  const { open } = wish;
  const wantsNew = open.some((term) => term.kind === 'deed' && hit(term, ['add']));
  return view.widgets.flatMap((widget) => {
    const [first = ''] = widget.stems.name;
    const named =
      isPressed(widget) &&
      widget.role !== 'link' &&
      (/^(?:…|\.\.\.|⋮|⋯)$/.test(widget.name) || (OPENERS.has(first) && (wantsNew || !/^(?:new|add)$/.test(first))));
    const closed = widget.flags.has('collapsed') || (widget.role === 'tab' && !widget.flags.has('selected'));
    if (
      widget.flags.has('expanded') ||
      !(closed || named || isPicker(widget) || (isField(widget) && widget.flags.has('readonly')))
    )
      return [];
    const gain = gainIn(open, widget);
    const twins = view.widgets.filter((other) => other !== widget && keyOf(other) === keyOf(widget));
    const place = open.map(placeOf).find((each) => each !== undefined);
    if (twins.length && place !== undefined)
      return [widget, ...twins].sort((a, b) => a.at - b.at).at(place) === widget ? click(widget, PROMISE.named) : [];
    if (twins.some((twin) => gainIn(open, twin) >= gain)) return [];
    return click(widget, (gain ? PROMISE.named + gain / 10 : PROMISE.opener) + (widget.fresh ? 0.15 : 0));
  });
}

/** From a thing to its purchase: into the basket, to the basket, to the checkout, and on. */
function tills(wish: Wish, { widgets }: View, carted: boolean): Move[] {
  if (!wantsToBuy(wish.openDeed) || !wish.deeds) return [];
  const adders = widgets.filter(({ purpose }) => purpose === 'add-to-cart');
  if (!carted && adders.length)
    return adders.length === 1 || !adders[0]?.row ? [click(adders[0] as Widget, PROMISE.pay)] : [];
  return widgets
    .filter((widget) => isPressed(widget) && !destroys(widget) && widget.purpose !== 'add-to-cart')
    .flatMap((widget) => {
      if (/check ?out/i.test(widget.name)) return click(widget, PROMISE.pay - 0.1);
      return goesOn(widget) && widget.purpose !== 'next-page'
        ? click(widget, PROMISE.pay)
        : carted && CART.test(widget.name)
          ? click(widget, PROMISE.pay - 0.2)
          : [];
    });
}

export interface Trail {
  /** Something was entered that no button has sent yet. */
  unsent: boolean;
  carted: boolean;
  /** The control that the words name is disabled. */
  locked: boolean;
}

/** The ways to bring up a control that the page does not show yet. */
export function seekingFor(wish: Wish, view: View, { unsent, carted, locked }: Trail): Move[] {
  const widgets = view.widgets.filter(({ flags }) => !flags.has('disabled'));
  const usable = { ...view, widgets };
  const [missing] = missingFrom(wish, view);
  const shown = stemsOf(view.text);
  const until =
    missing?.findLast((term) => term.exact && !hit(term, shown))?.text ??
    missing?.find((term) => !hit(term, shown))?.text;
  const areas = widgets.filter(scrolls);
  const scroll = (widget: Widget | undefined, score: number, text?: string): Move => ({
    action: 'scroll',
    widget,
    until: text,
    value: text ? undefined : 'bottom',
    serves: [],
    score,
  });
  const box = widgets.find(
    (widget) => isField(widget) && (widget.purpose === 'search' || /^filter/i.test(widget.name)),
  );
  const isList = new Set(widgets.map(keyOf)).size < widgets.length - 4 || widgets.length > 20;
  const inTheWay =
    view.modal && !widgets.some(({ fresh }) => fresh) ? widgets.filter(({ purpose }) => purpose === 'dismiss') : [];
  return [
    ...(locked ? areas.map((area) => scroll(area, PROMISE.unlock + gainIn(wish.terms, area) / 10)) : []),
    ...inTheWay.map((widget) => click(widget, PROMISE.clear)),
    ...tills(wish, usable, carted),
    ...openers(wish, usable),
    ...widgets
      .filter(goesOn)
      .filter(({ purpose }) => unsent || purpose !== 'next-page')
      .map((widget) => click(widget, unsent ? PROMISE.goOn : PROMISE.page)),
    ...widgets
      .filter(({ purpose, name }) => missing && (purpose === 'next-page' || /^next\b/i.test(name)))
      .map((widget) => click(widget, PROMISE.nextPage)),
    ...(until ? areas.map((area) => scroll(area, PROMISE.area + gainIn(wish.terms, area) / 10, until)) : []),
    ...(until && isList ? [scroll(undefined, PROMISE.page, until)] : []),
    ...(box && missing && !unsent
      ? [
          {
            action: 'fill' as const,
            widget: box,
            value: spanOf(wish.text, missing),
            enters: true,
            serves: [],
            score: PROMISE.search,
          },
        ]
      : []),
  ].sort((a, b) => b.score - a.score);
}

/**
 * What the goal may mean in other words, or in another language. Only the model can tell. A guess serves the earliest
 * open phrase, but for the names and figures that the control does not have.
 */
export function guessesFor(wish: Wish, view: View): Move[] {
  const phrase = wish.open.find(({ kind }) => kind !== 'light')?.phrase ?? wish.open[0]?.phrase;
  const own = wish.open.filter((term) => term.phrase === phrase);
  const needs = wish.needs.filter((term) => own.includes(term));
  const shown = stemsOf(view.text);
  const most = Math.max(
    0,
    ...view.widgets.map((widget) =>
      gainIn(
        own.filter(({ kind }) => kind === 'thing'),
        widget,
      ),
    ),
  );
  return view.widgets
    .filter(({ flags, name }) => name && !flags.has('disabled'))
    .flatMap((widget): Move[] => {
      const gain = gainIn(
        own.filter(({ kind }) => kind === 'thing'),
        widget,
      );
      const score = gain + explained(widget.stems.name, own) + (widget.fresh ? 0.5 : 0);
      if (widget.role === 'link')
        return destroys(widget) || widget.flags.has('current') ? [] : [click(widget, score - 0.1)];
      const words = [...widget.stems.name, ...widget.stems.row];
      const lacks = needs.some(
        (term) =>
          !hit(term, words) &&
          (wish.isGiven(term) ? !widget.options && widget.role !== 'radio' : hit(term, shown) === 0 || widget.row),
      );
      if (lacks || gain < most || (refuses(widget) && !widget.row && view.modal)) return [];
      const named = own.filter((term) => !widget.options || term.kind !== 'deed');
      if (isSwitch(widget))
        return [
          {
            ...flip(
              wish,
              widget,
              named.filter(({ kind }) => kind === 'thing'),
            ),
            score,
          },
        ];
      if (widget.options)
        return widget.options
          .filter((option) => option !== widget.value)
          .map((value) => ({ action: 'select', widget, value, serves: named, score }));
      const isChoice = /^(?:radio|option)$/.test(widget.role);
      return isPressed(widget) && widget.role !== 'tab'
        ? [
            {
              action: widget.role === 'radio' ? 'check' : 'click',
              widget,
              serves: named.filter(({ kind }) => !isChoice || kind !== 'deed'),
              score,
            },
          ]
        : [];
    })
    .sort((a, b) => b.score - a.score);
}
