/** How the words of a wish bear on a control's. */

import { sumOf } from '../../../shared/collections.ts';
import { likenessIn, stemsOf } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import { type View, type Widget, withoutRefs } from '../view.ts';
import { isOneOfRows } from './controls.ts';
import { isPointer } from './pointers.ts';
import { hit, type Wish, weightOf } from './wish.ts';

export const gain = (terms: Term[], stems: string[]): number =>
  sumOf(terms, (term) => weightOf(term) * hit(term, stems));

/** How much of these words a control has, in its name, its row or its nearest section. */
export const gainIn = (terms: Term[], { stems }: Widget): number =>
  gain(terms, [...stems.name, ...stems.row, ...stems.section.slice(-3)]);

/** The share of a control's name that these words account for. */
export const explained = (stems: string[], terms: Term[]): number =>
  stems.filter((stem) => terms.some((term) => hit(term, [stem]))).length / (stems.length || 1);

/**
 * "Dark mode" is not "Compact mode": each has a word that the other lacks, and the goal's stands right beside one
 * that they share.
 */
export function conflicts(wish: Wish, widget: Widget, matched: Term[]): boolean {
  const { name, row, section } = widget.stems;
  const isStray = (term?: Term): boolean =>
    term?.kind === 'thing' &&
    wish.isOpen(term) &&
    !isPointer(term) &&
    term.plain !== 'off' &&
    !matched.includes(term) &&
    !hit(term, [...name, ...row, ...section]);
  const beside = matched
    .filter(({ kind }) => kind === 'thing')
    .some((term) =>
      [wish.before(term), wish.after(term)].some((other) => other?.phrase === term.phrase && isStray(other)),
    );
  return beside && explained(name, wish.terms) < 1;
}

/** Small words tell "Under 30" from "Over 30", so a name that the goal has word for word gains a little. */
export const verbatim = ({ own }: Wish, name: string): number =>
  /\S \S/.test(name) && own.toLowerCase().includes(name.toLowerCase()) ? 0.3 : 0;

/** "High to low" has every word of "low to high". */
export function reverses({ own }: Wish, name: string): boolean {
  const [, from, to] = /\b(\w+) to (\w+)/.exec(name) ?? [];
  return from !== to && new RegExp(`\\b${to}(?:est)? to ${from}(?:est)?\\b`, 'i').test(own);
}

/** Whether some other control goes by this word, so that it points there. */
export const namesAnother = (view: View, term: Term, own?: Widget): boolean =>
  view.widgets.some(
    (widget) => widget !== own && likenessIn(term.stem, [...widget.stems.name, ...widget.stems.row], true) > 0,
  );

/**
 * Whether a control stands in a row that has none of the goal's words, while some line of the page that is no heading
 * has them. That line's row may well have no such control, as an order that cannot be cancelled has none.
 */
export function namesOtherRow({ text, widgets }: View, strays: Term[], served: Term[], widget: Widget): boolean {
  // The heading over a table stands over the row that is named too.
  const needsRow = widget.cells.length > 0 && strays.some(({ exact }) => exact);
  const isPlaced = served.some(
    (term) => term.kind === 'thing' && !hit(term, widget.stems.name) && (!needsRow || hit(term, widget.stems.row)),
  );
  const lines = text
    .split('\n')
    .filter((line) => !line.startsWith('# '))
    .map((line) => stemsOf(withoutRefs(line)));
  const most = Math.max(0, ...lines.map((stems) => strays.filter((term) => hit(term, stems)).length));
  return isOneOfRows(widget, widgets) && !isPlaced && most > 0 && most * 2 >= strays.length;
}
