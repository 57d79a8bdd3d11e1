import { sumOf } from '../../../shared/collections.ts';
import { LABELS } from '../../language/lexicon.ts';
import { stemSet, stemsOf } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import { phraseNumbers } from '../language/terms.ts';
import { isSwitch, type View, type Widget } from '../view.ts';
import { conflicts, explained, gain, reverses, verbatim } from './matching.ts';
import type { Move } from './move.ts';
import { placeOf } from './pointers.ts';
import { hit, isContent, type Wish, weightOf } from './wish.ts';

/** A box beside a row has often a name that says nothing of the row. */
const BOX_WORDS = stemSet('select done complete toggle mark check enable active');

/** The options of a native list that open words name. */
function selectsOf(wish: Wish, list: Widget): Move[] {
  const { name, row, section } = list.stems;
  const open = wish.terms.filter(wish.isOpen);
  return (list.options ?? []).flatMap((option) => {
    if (reverses(wish, option)) return [];
    const joined = open.find(({ plain }) => plain === option.toLowerCase().replace(/[ -]/g, ''));
    const stems = joined ? [joined.stem] : stemsOf(option);
    // An option's name may run on past a comma of the goal.
    const whole = explained(stems, open) === 1 ? open.filter((term) => !term.aside && hit(term, stems)) : [];
    return phraseNumbers(open).flatMap((phrase) => {
      const own = open.filter(
        (term) => term.phrase === phrase || (stems.length > 2 && whole[0]?.phrase === phrase && whole.includes(term)),
      );
      const label = own.filter((term) => hit(term, name));
      const named = own.filter(
        (term) => hit(term, stems) && !label.includes(term) && (term.kind !== 'deed' || stems.length > 1),
      );
      const placed = own.filter((term) => isContent(term) && !named.includes(term) && hit(term, [...row, ...section]));
      const share = explained(stems, own);
      const isFigure = stems.some((stem) => /\d/.test(stem) && !own.some((term) => term.stem === stem));
      const given = wish.terms.some((term) => named.includes(term) && wish.isGiven(term));
      if (!(named.some(isContent) || (given && share === 1) || (named.length && label.length && share === 1)))
        return [];
      if (
        (share < 0.5 && !label.length && !named.some(({ exact }) => exact)) ||
        (isFigure && named.every(({ exact }) => !exact) && share < 0.5)
      )
        return [];
      // A reason that spells out an option is meant for that list.
      const isReason = share === 1 && /\b(?:because|since)\b/i.test(wish.own) && !named.some(({ spared }) => spared);
      if (named.every(({ aside }) => aside) && !label.length && !isReason) return [];
      const at = wish.terms.indexOf(named[0] as Term);
      const lead = wish.terms.slice(0, at).findLast(({ plain }) => !/^(?:my|the|our)$/.test(plain))?.plain ?? '';
      const led =
        label.some((term) => Math.abs(wish.terms.indexOf(term) - at) <= 2) ||
        lead === list.name.toLowerCase() ||
        Boolean(LABELS[lead]?.test(list.name));
      const score =
        gain(named, stems) + share + 0.6 * (label.length + placed.length) + (led ? 0.5 : 0) + verbatim(wish, option);
      const serves = [...named, ...label, ...placed].filter(({ kind }) => kind !== 'deed');
      const doubtful =
        conflicts(wish, { ...list, stems: { ...list.stems, name: stems, row: [...name, ...row] } }, named) && share < 1;
      return {
        action: 'select' as const,
        widget: list,
        value: option,
        serves,
        score,
        doubtful,
        settled: list.value === option,
      };
    });
  });
}

/** Turns a switch the way that a phrase wants it. */
export function flip(
  wish: Wish,
  widget: Widget,
  named: Term[],
): Pick<Move, 'action' | 'widget' | 'serves' | 'settled'> {
  const { on, said } = wish.wantsOn(named[0]?.phrase ?? 0, named);
  const isOn = widget.flags.has('checked') || widget.flags.has('pressed');
  const action = isSwitch(widget) ? (on === false ? 'uncheck' : 'check') : 'click';
  return {
    action,
    widget,
    serves: [...named, ...said.filter((term) => on === false || term.kind !== 'deed')],
    settled: on === 'as it is' || on === isOn,
  };
}

function flipsOf(wish: Wish, widget: Widget): Move[] {
  const { name, row, section } = widget.stems;
  const open = wish.open.filter((term) => !wish.spent.has(term) || widget.fresh);
  return phraseNumbers(open).flatMap((phrase) => {
    const own = open.filter((term) => term.phrase === phrase);
    const isPlain = name.every((stem) => BOX_WORDS.has(stem));
    const named = own.filter(
      (term) => hit(term, name) || (term.kind === 'thing' && (hit(term, row) || (!isPlain && hit(term, section)))),
    );
    const telling = named.filter((term) => isContent(term) && hit(term, isPlain ? row : name));
    const isWhole = explained(name, named) === 1 && name.length > 0 && !isPlain;
    if (
      !telling.some(({ kind }) => kind === 'thing') &&
      !isWhole &&
      !(telling.length && !own.some(({ kind }) => kind === 'thing'))
    )
      return [];
    const score =
      sumOf(named, (term) => weightOf(term) * (hit(term, name) || 0.8)) + explained(name, wish.phrase(phrase));
    const lacks =
      wish.needs.some((term) => term.phrase === phrase && !named.includes(term) && placeOf(term) === undefined) &&
      !isWhole &&
      !named.some(({ exact }) => exact);
    return { ...flip(wish, widget, named), score, doubtful: lacks || conflicts(wish, widget, named) };
  });
}

/** The lists and switches that open words name. */
export const choicesFor = (wish: Wish, { widgets }: View, filled: Set<number>): Move[] =>
  widgets
    .filter(({ flags, ref }) => !flags.has('disabled') && !filled.has(ref))
    .flatMap((widget) => (widget.options ? selectsOf(wish, widget) : isSwitch(widget) ? flipsOf(wish, widget) : []));
