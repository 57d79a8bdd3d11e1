import type { Receipt } from '../../../shared/page-model.ts';
import { isPressed, keyOf, type View, type Widget } from '../view.ts';
import { goesOn, sends } from './controls.ts';
import { describeMove } from './describe.ts';
import { isEdit, type Move } from './move.ts';
import type { Wish } from './wish.ts';

/** What a page shows, whatever its refs and however it is scrolled. */
export const stateOf = ({ url, text }: View): string => `${url}\n${text.replace(/@\d+|scrolled \d+%/g, '')}`;

/** What a run's actions have done to the page so far. */
export class Memory {
  /** The last control that was pressed, and for which wish. */
  pressed?: { widget: Widget; wish: Wish; reopened?: boolean };
  /** The control that was edited last, until a button sends it. */
  unsent?: Widget;
  /** The same, from an earlier step of a form that has several. */
  carried?: Widget;
  /** Something was put into a shop's basket. */
  carted = false;
  /** A question of the page's was answered with yes, and nothing was edited since. */
  confirmed = false;
  /** The refs of the fields that have their values. */
  readonly filled = new Set<number>();
  readonly #tried = new Set<string>();
  /** The controls from before the last press, and those that a modal has shut off. */
  #known?: Set<string>;
  #beneath = new Set<string>();

  markFresh(view: View): View {
    const isKnown = (key: string): boolean => Boolean(this.#known?.has(key)) || (!view.modal && this.#beneath.has(key));
    for (const widget of view.widgets) widget.fresh = this.#known !== undefined && !isKnown(keyOf(widget));
    return view;
  }

  /** Whatever is not in this view is fresh from now on. */
  know(view: View): void {
    this.#known = new Set(view.widgets.map(keyOf));
    if (!view.modal) this.#beneath = this.#known;
  }

  /** No move is made twice on the same page. One that only looks is made once at an address, unless it leads on. */
  #keyOf(move: Move, view: View): string {
    const { widget, action, serves, edits, partial } = move;
    if (partial) return `each ${describeMove(move)}`;
    const leadsOn = !widget || goesOn(widget) || widget.purpose === 'next-page';
    const repeats = action !== 'scroll' && (serves.length > 0 || edits || leadsOn || sends(widget));
    return repeats ? `${stateOf(view)}\n${describeMove(move)} ${widget?.at}` : `${view.url}\n${describeMove(move)}`;
  }

  isUntried(move: Move, view: View): boolean {
    return ![move, ...(move.edits ? [] : [{ ...move, serves: [], partial: true }])].some((each) =>
      this.#tried.has(this.#keyOf(each, view)),
    );
  }

  begin(move: Move, view: View): void {
    this.#tried.add(this.#keyOf(move, view));
    if (move.widget && isEdit(move) && !isPressed(move.widget)) this.filled.add(move.widget.ref);
  }

  /** The move did not happen, and may be made again. */
  forget(move: Move, view: View): void {
    this.#tried.delete(this.#keyOf(move, view));
    this.filled.delete(move.widget?.ref ?? 0);
  }

  note(wish: Wish, move: Move, view: View, { outcome }: Receipt): void {
    const { widget } = move;
    if (isEdit(move)) {
      [this.unsent, this.confirmed] = [outcome === 'navigated' ? undefined : widget, false];
      return;
    }
    this.confirmed ||= Boolean(move.agrees);
    this.carted ||= widget?.purpose === 'add-to-cart';
    const didDeed = move.serves.some(({ kind }) => kind === 'deed');
    this.carried = widget && goesOn(widget) && !didDeed ? (this.unsent ?? this.carried) : undefined;
    if (outcome === 'navigated' || didDeed || (widget && (sends(widget) || goesOn(widget)))) this.unsent = undefined;
    if (!widget || move.action === 'scroll') return;
    this.know(view);
    this.pressed = { widget, wish };
  }
}
