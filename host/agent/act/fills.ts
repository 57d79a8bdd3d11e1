import { LABELS } from '../../language/lexicon.ts';
import { stemSet, stemsOf } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import { isField, isPicker, isPressed, shownIn, type View, type Widget } from '../view.ts';
import { destroys, holdsValue, isOtherTab } from './controls.ts';
import { fitOf } from './fitting.ts';
import { explained } from './matching.ts';
import type { Memory } from './memory.ts';
import type { Move } from './move.ts';
import { emptying, repeating, scaling } from './unspoken.ts';
import { STRENGTH, trimmed, type Value, valueFrom } from './values.ts';
import { hit, type Wish } from './wish.ts';

/** What each sign adds to the score of a value in a field. */
const SIGNS = {
  label: 1.2,
  near: 0.5,
  place: 0.6,
  kind: 0.9,
  invited: 0.3,
  beside: 0.3,
  claimed: -0.9,
  unasked: -0.5,
  taken: -0.4,
};
const LEAST_SCORE = 0.7;
const PLAIN_SCORE = 1.7;
const NEAR_WORDS = 3;

const ENTERING = stemSet(
  'enter type write fill put set change replace input use update rename make search find lookup',
);
const SEARCHING = stemSet('search find lookup filter');

/** The words for what is to be set: "fax number" in "set my fax number to…". */
function leadOf(wish: Wish, { terms: [first] }: Value): Term[] {
  const lead = wish.terms.filter(({ phrase, start }) => phrase === first?.phrase && start < first.start);
  return /^(?:to|is|be)$/.test(lead.at(-1)?.plain ?? '')
    ? lead.filter((term) => term.kind === 'thing' && wish.isOpen(term))
    : [];
}

const namesChoice = (term: Term, { widgets }: View): boolean =>
  widgets.some((widget) => (widget.options || isPicker(widget)) && explained(widget.stems.name, [term]) === 1);

/** The goal names a field that the page lacks, or one with other words than this: "date of birth" is no "Start date". */
function namesOtherField(wish: Wish, value: Value, field: Widget, view: View): boolean {
  const [lead, { name, row, section }] = [leadOf(wish, value), field.stems];
  const shared = lead.filter((term) => hit(term, name));
  const strays = lead.filter((term) => !shared.includes(term));
  if (!shared.length) return lead.length > 0 && !field.fresh && !lead.some((term) => hit(term, shownIn(view)));
  const isBeside = (term: Term): boolean =>
    shared.some((other) =>
      /^ (?:of )?$/.test(wish.text.slice(Math.min(term.end, other.end), Math.max(term.start, other.start))),
    );
  const around = [...row, ...section, ...stemsOf(view.title)];
  return explained(name, wish.terms) < 0.5 && strays.some((term) => isBeside(term) && !hit(term, around));
}

/** Whether the wish asks for typing at all: by its verb, or by naming the button that sends this field. */
function invites(wish: Wish, field: Widget, view: View): boolean {
  if (field.purpose === 'search') return wish.has(SEARCHING);
  const deed = wish.openDeed;
  const sends = (widget: Widget): boolean =>
    isPressed(widget) &&
    widget.role !== 'link' &&
    !destroys(widget) &&
    (widget.section === field.section || widget.purpose === 'submit');
  return (
    Boolean(field.fresh) ||
    wish.edits > 0 ||
    wish.hasVerb(ENTERING) ||
    (deed !== undefined &&
      view.widgets.some((widget) => sends(widget) && (hit(deed, widget.stems.name) > 0 || widget.purpose === 'submit')))
  );
}

/** A value that is the name of an option, a button or a row points to that, and is not for typing. */
function isClaimed({ terms }: Value, field: Widget, view: View): boolean {
  const content = terms.filter(({ kind }) => kind === 'thing');
  const holds = (stems: string[]): boolean => content.every((term) => stems.includes(term.stem));
  const options = view.widgets.flatMap((widget) => widget.options ?? []);
  return (
    content.every((term) => options.some((option) => stemsOf(option).join() === term.stem)) ||
    view.widgets.some(
      (widget) =>
        (widget === field
          ? holds(widget.stems.row)
          : holds(widget.stems.name) || (isPressed(widget) && holds(widget.stems.row))) ||
        widget.options?.some((option) => holds(stemsOf(option))),
    )
  );
}

/** The label's own words are no part of the value: "nickname Bo" gives "Bo". */
function withoutLabel(wish: Wish, value: Value, label: Term[]): Value | undefined {
  if (value.strength >= STRENGTH.dictated) return value;
  const isLabel = (term: Term): boolean => label.includes(term) && term.kind !== 'filler';
  const isValue = (term: Term): boolean => !isLabel(term) && (term.kind !== 'filler' || value.terms.length > 2);
  const inner = value.terms.slice(value.terms.findIndex(isValue), value.terms.findLastIndex(isValue) + 1);
  const terms = inner.at(-1) === value.terms.at(-1) ? inner : trimmed(inner);
  if (!terms.some((term) => term.kind === 'thing' && isValue(term))) return undefined;
  if (terms.length === value.terms.length) return terms.some(isLabel) ? undefined : value;
  const follows = label.includes(wish.before(terms[0] as Term) as Term);
  return valueFrom(wish.text, terms, follows ? Math.max(value.strength, STRENGTH.led) : value.strength - 0.1);
}

/** A row of boxes for one character each takes the whole code at its first. */
function boxesFrom(field: Widget, view: View): number {
  const alike = (widget: Widget): boolean =>
    isField(widget) && widget.name.replace(/\d+/g, '') === field.name.replace(/\d+/g, '');
  const boxes = view.widgets.filter(alike);
  return boxes.length >= 4 && boxes.every(({ value }) => !value) ? (boxes[0] === field ? boxes.length : -1) : 0;
}

const standsAlone = (field: Widget, { widgets }: View): boolean =>
  widgets.every(
    (other) => other === field || !isField(other) || other.purpose === 'search' || other.section !== field.section,
  );

/** For a value that no label leads to: whether it is the goal's talk, or is meant for another control. */
function isOutOfPlace(wish: Wish, value: Value, field: Widget, view: View): boolean {
  const lead = leadOf(wish, value);
  const isPlain = value.strength < STRENGTH.exact;
  if (lead.some((term) => namesChoice(term, view))) return true;
  if (!holdsValue(field)) return isPlain && wish.edits > 0 && !standsAlone(field, view) && !field.fresh;
  const mayReplace = value.strength >= STRENGTH.dictated || field.role === 'spinbutton' || wish.hasVerb(ENTERING);
  const namesAbsent = wish.deeds + wish.edits === 0 && lead.some((term) => !hit(term, shownIn(view)));
  return isPlain || !mayReplace || namesAbsent;
}

function fillsOf(wish: Wish, field: Widget, view: View, last?: Widget): Move[] {
  const { name, row, section } = field.stems;
  const label = wish.terms.filter((term) => !term.quoted && (hit(term, name) || LABELS[term.plain]?.test(field.name)));
  const [isAlone, isTaken] = [standsAlone(field, view), holdsValue(field)];
  const [invited, boxes] = [invites(wish, field, view), boxesFrom(field, view)];
  return wish.values.flatMap((whole) => {
    const value = whole.terms.some((term) => wish.served.has(term) || term.barred)
      ? undefined
      : withoutLabel(wish, whole, label);
    const fit = value && fitOf(wish, field, label, value);
    if (!value || !fit) return [];
    const [first, end] = [value.terms[0] as Term, value.terms.at(-1) as Term];
    const near = (term: Term): boolean => term.phrase === first.phrase && !value.terms.includes(term);
    const leads = (term: Term): boolean => term.kind !== 'filler' || wish.before(first) === term;
    const own = label.filter((term) => near(term) && leads(term));
    const apart = (term: Term): number =>
      Math.min(...[first, end].map((edge) => Math.abs(wish.terms.indexOf(term) - wish.terms.indexOf(edge))));
    const placed = wish.terms.filter(
      (term) =>
        term.kind === 'thing' &&
        !label.includes(term) &&
        !value.terms.includes(term) &&
        ((near(term) && hit(term, row)) || hit(term, section)),
    );
    const share = own.length
      ? Math.max(explained(name, own), own.some(({ kind }) => kind === 'filler') ? 0.6 : 0)
      : 0.3 *
        explained(
          name,
          label.filter((term) => wish.isOpen(term) && !value.terms.includes(term)),
        );
    const isCode = boxes === fit.text.replace(/[ -]/g, '').length;

    const weak = value.strength < STRENGTH.led;
    if (
      (boxes < 0 && !placed.length) ||
      (weak &&
        !fit.apt &&
        !(invited && (own.some((term) => apart(term) <= NEAR_WORDS) || (isAlone && !isTaken && !wish.edits))))
    )
      return [];
    const isUnlabelled = !own.length && !fit.apt && !isCode && !placed.length;
    if (isUnlabelled && isOutOfPlace(wish, value, field, view)) return [];
    // A value is not replaced for its kind alone while another tab may hold the field that is meant.
    const hasTabs = view.widgets.some(isOtherTab);
    if (isTaken && !label.length && !placed.length && hasTabs && !field.fresh) return [];
    if (first.aside && (!own.length || weak) && !fit.apt) return [];
    const score =
      value.strength +
      SIGNS.label * share +
      (own.length ? SIGNS.near * Math.max(0, 1 - (Math.min(...own.map(apart)) - 1) / (NEAR_WORDS + 1)) : 0) +
      (placed.length ? SIGNS.place : 0) +
      (fit.apt || isCode ? SIGNS.kind : 0) +
      (invited || value.strength >= STRENGTH.dictated ? SIGNS.invited : own.length ? 0 : SIGNS.unasked) +
      (last && last.section === field.section ? SIGNS.beside : 0) +
      (isClaimed(value, field, view) && field.purpose !== 'search' && !isCode
        ? SIGNS.claimed * (value.strength >= STRENGTH.dictated ? 0.5 : 1)
        : 0) +
      (isTaken && !own.length ? SIGNS.taken : 0);
    // A first name leaves the rest of the name for the next field.
    const used = fit.text !== value.text && value.text.startsWith(`${fit.text} `) ? [first] : value.terms;
    const serves = [...used, ...own.filter(({ kind }) => kind !== 'deed'), ...placed];
    const move: Move = {
      action: isCode ? 'type' : 'fill',
      widget: field,
      value: isCode ? fit.text.replace(/[ -]/g, '') : fit.text,
      serves,
      score,
      doubtful: (own.length > 0 || isUnlabelled) && namesOtherField(wish, value, field, view),
    };
    return score < LEAST_SCORE ? [] : { ...move, settled: field.value === fit.text };
  });
}

/** Of the moves for one field: the background gives it no value if the wish itself plainly does. */
function ownFirst(wish: Wish, moves: Move[]): Move[] {
  const own = moves.filter(({ serves }) => (serves[0]?.start ?? 0) < wish.own.length);
  return own.some(({ score }) => score >= PLAIN_SCORE) ? own : moves;
}

/** Each way of putting a span of the goal into a field that has not been filled for it yet. */
export const fillsFor = (wish: Wish, view: View, { filled, unsent }: Pick<Memory, 'filled' | 'unsent'>): Move[] =>
  view.widgets
    .filter((widget) => isField(widget) || (isPicker(widget) && !widget.value))
    .filter(({ ref, flags }) => !filled.has(ref) && !flags.has('disabled') && !flags.has('readonly'))
    .flatMap((field) => [
      ...ownFirst(wish, fillsOf(wish, field, view, unsent)),
      ...emptying(wish, field),
      ...scaling(wish, field),
      ...repeating(wish, field, view, unsent),
    ]);
