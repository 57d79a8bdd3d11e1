import { sumOf } from '../../../shared/collections.ts';
import { clip } from '../../../shared/text.ts';
import type { ActionName } from '../../../shared/tools/step.ts';
import { likenessIn, stemSet, stemsOf } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import { keyOf, type View, type Widget, withoutRefs } from '../view.ts';
import { isPointer } from './pointers.ts';
import { hit, type Wish, weightOf } from './wish.ts';

/** An action that is possible on the page, with the words of the goal that it would serve. */
export interface Move {
  action: ActionName;
  widget?: Widget;
  value?: string;
  /** The name of the stored secret to fill. */
  secret?: string;
  onto?: Widget;
  until?: string;
  /** Enter follows it. */
  enters?: boolean;
  serves: Term[];
  score: number;
  /** The page is already as the move would make it. */
  settled?: boolean;
  /** It is a press that changes a value, as a plus button does. */
  edits?: boolean;
  /** It sends what was entered. */
  commits?: boolean;
  /** It is one of several that a phrase asks for, and the last of them will serve the words. */
  partial?: boolean;
  /** It answers a question that an earlier move raised. */
  agrees?: boolean;
  /** The words alone do not justify it, so the model must agree. */
  doubtful?: boolean;
}

const ROW_CHARS = 70;

const DESTRUCTIVE = stemSet(
  'delete remove trash erase discard cancel clear reset leave revoke unsubscribe signout logout deactivate block reject decline undo empty void withdraw release wipe',
);
const REFUSING = /^\W*(?:no|not|don['’]t|do not|never|keep|cancel|go back|back|close|stay|undo|maybe later)\b/i;

export const refuses = ({ name }: Widget): boolean => REFUSING.test(name);

export const destroys = ({ stems }: Widget): boolean => DESTRUCTIVE.has(stems.name[0] ?? '');

export const isEdit = ({ action, widget, enters, edits = false }: Move): boolean =>
  !enters &&
  (edits || ['fill', 'type', 'select', 'check', 'uncheck', 'upload'].includes(action) || widget?.role === 'option');

/** Serves words for which nothing is left to do. */
export const alreadyDone = (serves: Term[], score = 1): Move => ({ action: 'check', serves, score, settled: true });

export const byScore = (a: Move, b: Move): number => b.score - a.score;

/** How much of these words a control has, in its name, its row or its nearest section. */
export const gainIn = (terms: Term[], { stems }: Widget): number =>
  sumOf(terms, (term) => weightOf(term) * hit(term, [...stems.name, ...stems.row, ...stems.section.slice(-3)]));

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
    .some((term) => {
      const at = wish.terms.indexOf(term);
      return [wish.terms[at - 1], wish.terms[at + 1]].some((other) => other?.phrase === term.phrase && isStray(other));
    });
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

export const isOneOfRows = (widget: Widget, widgets: Widget[]): boolean =>
  widget.cells.length > 0 || widgets.some((other) => other !== widget && keyOf(other) === keyOf(widget));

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

function nameOf({ name, role, row }: Widget): string {
  const place = row && row !== name ? ` (${clip(row, ROW_CHARS)})` : '';
  return `"${clip(name || role, ROW_CHARS)}"${place}`;
}

/** For the model: it begins with what tells the move from others. */
export function labelOf({ action, widget, value, secret, onto }: Move): string {
  const row = widget?.row && widget.row !== widget.name ? ` (${clip(widget.row, ROW_CHARS)})` : '';
  const name = `${clip(widget?.name || widget?.role || 'page', ROW_CHARS)}${row}`;
  if (action === 'select') return `${value} (${name})`;
  if (action === 'scroll') return `scroll ${name}`;
  const given = secret ?? onto?.name ?? value ?? (action === 'uncheck' ? 'off' : undefined);
  return given === undefined ? name : `${name}: ${given}`;
}

/** For the history. */
export function describeMove({ action, widget, value, secret, onto, until, enters }: Move): string {
  const target = widget ? nameOf(widget) : 'the page';
  if (secret) return `fill ${target} with the secret ${secret}`;
  if (action === 'fill' || action === 'type') return `${enters ? 'search for' : 'type'} "${value}" in ${target}`;
  if (action === 'select') return `choose "${value}" in ${target}`;
  if (action === 'upload') return `upload "${value}" to ${target}`;
  if (action === 'press') return `press ${value} in ${target}`;
  if (action === 'scroll') return `scroll ${target} ${until ? `to "${until}"` : 'to the end'}`;
  if (action === 'accept' || action === 'dismiss') return `${action} the dialog${value ? ` with "${value}"` : ''}`;
  return onto ? `drag ${target} to ${nameOf(onto)}` : `${action} ${target}`;
}
