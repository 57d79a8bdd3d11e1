import { likenessIn, stemSet, stemsOf } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import { isField, isPressed, isRegion, type View, type Widget, withoutRefs } from '../view.ts';
import { explained, gain } from './matching.ts';
import type { Move } from './move.ts';
import { stepOf } from './unspoken.ts';
import { hit, isContent, type Wish } from './wish.ts';

const DRAGGING = stemSet('drag drop move put');
const SCROLLING = stemSet('scroll read');
const UPLOADING = stemSet('upload attach');
const FILE_NAME = /^[^@]+\.[a-z][a-z\d]{1,4}$/i;

/** The control whose name the words fit best, if one stands out. */
function bestNamed(widgets: Widget[], terms: Term[]): Widget | undefined {
  const score = ({ stems: { name } }: Widget): number => gain(terms, name) + explained(name, terms);
  const [best, next] = widgets
    .filter(({ stems }) => terms.some((term) => isContent(term) && hit(term, stems.name)))
    .sort((a, b) => score(b) - score(a));
  return best && (!next || score(best) > score(next) || best.name === next.name) ? best : undefined;
}

function drags(wish: Wish, { widgets }: View): Move[] {
  const verb = wish.terms.find((term) => DRAGGING.has(term.stem) && term.kind !== 'thing');
  if (!verb) return [];
  const [before, after] = [-1, 1].map((side) =>
    wish.terms.filter(({ start, aside }) => Math.sign(start - verb.start) === side && !aside),
  ) as [Term[], Term[]];
  const leadsOn = (term: Term, at: number): boolean =>
    at > 0 && !term.quoted && /^(?:to|into|onto|in|on|above|below|under|before|after)$/.test(term.plain);
  // "It" is what the words before the verb spoke of, and they may have said where it goes too.
  const isIt = after[0]?.plain === 'it';
  const rest = isIt && !after.some(leadsOn) ? before.filter(({ phrase }) => phrase === before[0]?.phrase) : after;
  const turn = rest.findLastIndex(leadsOn);
  const where = rest.slice(turn).filter(wish.isOpen);
  const what = (isIt && rest === after ? before : rest.slice(0, turn)).filter(wish.isOpen);
  const phrase = what.find(isContent)?.phrase;
  const named = what.filter((term) => term.phrase === phrase);
  const widget =
    turn > 0
      ? bestNamed(
          widgets.filter((each) => !isRegion(each) && !isField(each)),
          named,
        )
      : undefined;
  const onto = bestNamed(
    widgets.filter((each) => each !== widget && !each.options && !/^move\b/i.test(each.name)),
    where,
  );
  if (!widget || !onto || explained(widget.stems.name, named) < 0.5 || /^move\b/i.test(widget.name)) return [];
  const isLast = what.every((term) => term.phrase === phrase || !isContent(term));
  const serves = [...named, ...(isLast ? [verb, ...where, ...(isIt ? [...before, ...after] : [])] : [])];
  return [
    { action: 'drag', widget, onto, serves, score: gain(named, widget.stems.name) + gain(where, onto.stems.name) },
  ];
}

export const scrolls = (widget: Widget): boolean => /\bscrolled (?!100%)/.test(widget.state);

function readings(wish: Wish, { widgets }: View): Move[] {
  const areas = widgets.filter(scrolls);
  const isAll = (term: Term): boolean => wish.after(term)?.plain === 'through' && areas.length > 0;
  const verb = wish.open.find(
    (term) => (SCROLLING.has(term.stem) || isAll(term)) && term.kind !== 'thing' && !wish.spent.has(term),
  );
  if (!verb) return [];
  const own = wish.open.filter((term) => term.phrase === verb.phrase);
  const widget = bestNamed(areas, own) ?? areas[0];
  if (
    own.some(({ exact, stem }) => exact && !widget?.stems.name.includes(stem)) ||
    !(widget || verb.plain === 'scroll')
  )
    return [];
  return [{ action: 'scroll', widget, value: 'bottom', serves: own, score: 2 }];
}

function uploads(wish: Wish, { widgets }: View): Move[] {
  const file = wish.values.find(
    ({ text, terms }) =>
      FILE_NAME.test(text) &&
      (terms.length === 1 || terms[0]?.quoted || text.includes('/')) &&
      terms.every((term) => !wish.served.has(term)),
  );
  const takers = widgets.filter((widget) => widget.role === 'file' || (isPressed(widget) && widget.role !== 'link'));
  if (!file || !(wish.has(UPLOADING) || takers.some(({ role }) => role === 'file'))) return [];
  const rest = wish.open.filter((term) => !file.terms.includes(term));
  const isTaker = ({ role, name }: Widget): boolean =>
    role === 'file' || /\b(?:upload|attach|browse|choose|file)/i.test(name);
  const widget =
    bestNamed(
      takers,
      rest.filter(({ kind }) => kind !== 'deed'),
    ) ?? takers.find(isTaker);
  if (!widget) return [];
  const serves = [...file.terms, ...rest.filter((term) => term.phrase === file.terms[0]?.phrase)];
  return [{ action: 'upload', widget, value: file.text, serves, score: 4 }];
}

/** A figure that is changed with plus and minus buttons. Each press is one move; the last serves the words. */
function steps(wish: Wish, view: View): Move[] {
  const stepper = (way: string, sign: RegExp) => (widget: Widget) =>
    isPressed(widget) &&
    !widget.flags.has('disabled') &&
    (sign.test(widget.name) || widget.stems.name.some((stem) => likenessIn(stem, stemsOf(way)) >= 0.75));
  const [isUp, isDown] = [
    stepper('increase', /^\+$|^(?:one )?more\b|^add (?:one|an?)\b/i),
    stepper('decrease', /^[-−–]$|^(?:one )?(?:fewer|less)\b|^remove (?:one|an?)\b/i),
  ];
  return wish.terms
    .filter((term) => !wish.served.has(term) && !term.aside)
    .flatMap((figure) => {
      if (!/^\d{1,2}$/.test(figure.stem)) return [];
      const step = stepOf(wish, figure);
      const things = wish.open.filter(
        (term) =>
          term.phrase === figure.phrase && term.kind === 'thing' && !/\d/.test(term.stem) && !step?.said.includes(term),
      );
      const counted = wish.after(figure);
      const words = ({ stems }: Widget): string[] => [...stems.name, ...stems.row];
      const isCounted =
        counted && things.includes(counted) && view.widgets.some((each) => isUp(each) && hit(counted, words(each)));
      const own = isCounted ? [counted] : things;
      const ups = view.widgets.filter(isUp).sort((a, b) => gain(own, words(b)) - gain(own, words(a)));
      const [up, rival] = ups;
      if (!up || (rival && gain(own, words(rival)) === gain(own, words(up)))) return [];
      const down = view.widgets
        .filter(isDown)
        .sort((a, b) => Math.abs(a.at - up.at + 0.5) - Math.abs(b.at - up.at + 0.5))[0];
      const line = withoutRefs(view.text.split('\n').find((each) => each.includes(`@${up.ref} `)) ?? '');
      const shown = view.widgets.find((each) => isField(each) && Math.abs(each.at - up.at) === 1);
      if (shown && !shown.flags.has('readonly') && !shown.flags.has('disabled')) return [];
      const now = Number(`${shown?.value} ${line} ${up.row}`.match(/(?<![\d.,$€£])\d+(?![\d.,:%])/)?.[0]);
      if (Number.isNaN(now)) return [];
      const total = wish.totals.get(figure) ?? (step ? now + step.by : Number(figure.stem));
      wish.totals.set(figure, total);
      const widget = now > total ? down : up;
      if (!widget) return [];
      const settled = now === total;
      const serves = [
        figure,
        ...(step?.said ?? []),
        ...wish.open.filter(
          (term) =>
            term.phrase === figure.phrase &&
            (term.kind !== 'deed' ? hit(term, words(up)) : hit(term, [...up.stems.name, ...(down?.stems.name ?? [])])),
        ),
      ];
      return { action: 'click' as const, widget, serves: settled ? serves : [], score: 3, settled, edits: true };
    });
}

/** The moves that are more than a click or a value: dragging, reading to the end, uploading, counting up. */
export const gesturesFor = (wish: Wish, view: View): Move[] =>
  [drags, readings, uploads, steps].flatMap((find) => find(wish, view));
