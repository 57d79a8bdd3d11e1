import { stemsOf } from '../../language/words.ts';
import type { Term } from '../language/terms.ts';
import type { Run } from '../run.ts';
import { isField, isPicker, isSwitch, shownIn, type View, type Widget } from '../view.ts';
import { choicesFor } from './choices.ts';
import { destroys, isHarmless, isOtherTab, sends } from './controls.ts';
import { decide } from './decide.ts';
import { agreementIn, CONFIRMING, commitFor, holdsBack } from './endings.ts';
import { fillsFor } from './fills.ts';
import { gesturesFor } from './gestures.ts';
import { explained } from './matching.ts';
import type { Memory } from './memory.ts';
import { alreadyDone, byScore, click, isEdit, type Move } from './move.ts';
import { pressesFor, settingOf } from './presses.ts';
import { secretsFor } from './secrets.ts';
import { seekingFor } from './seeking.ts';
import { sweepsFor } from './sweeps.ts';
import { settleTie } from './ties.ts';
import { hit, isContent, type Wish } from './wish.ts';

/** An edit for a later wish is made early only if the words leave no doubt of it. */
const CLEAR_EDIT = 1.5;
/** Presses that score this much under the best are not what the words mean, even when the best is disabled. */
const ALSO_RAN = 0.5;

export interface Scene {
  run: Run;
  memory: Memory;
  view: View;
  /** The names of the user's stored secrets. */
  secrets: string[];
}

export interface Choice {
  wish: Wish;
  move: Move;
}

const isRadio = ({ widget }: Move): boolean => widget?.role === 'radio';

const sure = (moves: Move[]): Move[] => moves.filter(({ doubtful }) => !doubtful);

async function editsFor(wish: Wish, { run, memory, view, secrets }: Scene): Promise<Move[]> {
  const edits = [
    ...(await secretsFor(run, wish, view, secrets)),
    ...gesturesFor(wish, view),
    ...sweepsFor(wish, view),
    ...fillsFor(wish, view, memory),
    ...pressesFor(wish, view, (move) => isRadio(move) && !move.widget?.flags.has('disabled')),
    ...settleTie(wish, choicesFor(wish, view, memory.filled).sort(byScore)),
  ];
  return edits.filter((move) => memory.isUntried(move, view)).sort(byScore);
}

/** One look at the page, and the move that the open words of a wish call for there. */
export class Turn {
  readonly #wish: Wish;
  readonly #later: Wish[];
  readonly #scene: Scene;
  readonly #edits: Move[];
  /** With those that are disabled. */
  readonly #named: Move[];
  readonly #presses: Move[];
  readonly #setting: Term[];

  private constructor(wish: Wish, later: Wish[], scene: Scene, edits: Move[]) {
    const { memory, view } = scene;
    [this.#wish, this.#later, this.#scene, this.#edits] = [wish, later, scene, edits];
    // A link would lose what was entered.
    const mayFollow = ({ role, href }: Widget): boolean =>
      role !== 'link' || !(memory.unsent && wish.edits && (!wish.openDeed || href === view.url || this.#commit()));
    const all = pressesFor(
      wish,
      view,
      (move) => memory.isUntried(move, view) && !isRadio(move) && mayFollow(move.widget as Widget),
    );
    this.#named = all.filter(({ score }) => score > (all[0]?.score ?? 0) - ALSO_RAN);
    this.#presses = this.#named.filter(({ widget }) => !widget?.flags.has('disabled'));
    this.#setting = settingOf(wish, view);
  }

  static async of(wish: Wish, later: Wish[], scene: Scene): Promise<Turn> {
    return new Turn(wish, later, scene, await editsFor(wish, scene));
  }

  /** The control that the words name is disabled. */
  get locked(): boolean {
    return this.#named.length > 0 && !this.#presses.length;
  }

  /** Whether the wish has all that it asked for, as far as receipts and the page tell. */
  get met(): boolean {
    const [wish, { memory, run }] = [this.#wish, this.#scene];
    const { openDeed } = wish;
    if (this.#lacks([])) return false;
    // "And confirm" is met by a question that was answered on the way.
    if (memory.confirmed && openDeed && CONFIRMING.has(openDeed.stem)) return true;
    const open = wish.open.filter((term) => isContent(term) && !wish.spent.has(term) && !term.barred);
    // Words that ask for nothing may follow a deed, but are none.
    const isIdle = !open.length && wish.open.length < 2 && run.history.length > 0;
    if (!wish.deeds) return isIdle || this.#isThere(open);
    if (wish.awaitsChange && open.some((term) => !this.#setting.includes(term))) return false;
    const touched = [...wish.served].map(({ phrase }) => phrase);
    const isUntouched = (term: Term): boolean => term.phrase > Math.min(...touched) && !touched.includes(term.phrase);
    if (open.some((term) => isUntouched(term) && !this.#setting.includes(term))) return false;
    // A switch or a list with no button to send it has done the deed by itself.
    const { unsent } = memory;
    return (
      !openDeed ||
      (wish.edits > 0 && unsent !== undefined && !isField(unsent) && !this.#commit() && !this.#named.length)
    );
  }

  /** Nothing if the words call for no move here. */
  async choose(): Promise<Choice | undefined> {
    const move =
      this.#place() ??
      (await this.#edit()) ??
      this.#picker() ??
      (await this.#press()) ??
      (this.met ? undefined : await this.#doubtful()) ??
      this.#finish() ??
      this.#agreement();
    return move && ((await this.#before(move)) ?? { wish: this.#wish, move });
  }

  /** "Open the price list" is met on the price list. */
  #isThere(open: Term[]): boolean {
    const heading = stemsOf(/^# (.*)/m.exec(this.#scene.view.text)?.[1] ?? '');
    return (
      /^(?:open|go|visit|navigate|show|view)$/.test(this.#wish.open[0]?.plain ?? '') &&
      open.every((term) => hit(term, heading)) &&
      explained(heading, this.#wish.open) === 1
    );
  }

  /** Whether a name or a value would still be open after one of these moves. */
  #lacks(moves: Move[]): boolean {
    return this.#wish.needs.some(
      (term) => !this.#setting.includes(term) && !moves.some(({ serves }) => serves.includes(term)),
    );
  }

  #decide(moves: Move[]): Promise<Move | undefined> {
    return decide(this.#scene.run, this.#wish, this.#scene.view, moves);
  }

  /** A tab that the goal names is opened first, unless this one shows all that the goal speaks of. */
  #place(): Move | undefined {
    const [wish, { view, memory }] = [this.#wish, this.#scene];
    const things = wish.open.filter(({ kind, barred }) => kind === 'thing' && !barred);
    const shown = shownIn(view);
    if (wish.edits || things.every((term) => hit(term, shown))) return undefined;
    return view.widgets
      .filter((widget) => isOtherTab(widget) && explained(widget.stems.name, things) === 1)
      .map((widget) => click(widget))
      .find((move) => memory.isUntried(move, view));
  }

  /** Edits come before presses, unless a tab is named, or the press fits the same words better. */
  async #edit(): Promise<Move | undefined> {
    const [[edit], [press]] = [sure(this.#edits), sure(this.#presses)];
    if (!edit || !press?.widget) return this.#decide(sure(this.#edits));
    const shares = edit.serves.some((term) => isContent(term) && press.serves.includes(term));
    const leads = !shares && press.widget.role === 'tab' && explained(press.widget.stems.name, press.serves) === 1;
    const outdoes =
      shares &&
      !sends(press.widget) &&
      press.score > edit.score - (edit.action === 'fill' || isRadio(edit) ? 0 : ALSO_RAN);
    return leads || outdoes ? undefined : this.#decide(sure(this.#edits));
  }

  /** A list that the page builds itself shows its options only once it is open. */
  #picker(): Move | undefined {
    const [wish, { view, memory }] = [this.#wish, this.#scene];
    if (this.#presses.some(({ widget }) => widget?.fresh && isHarmless(widget))) return undefined;
    const isNamed = (widget: Widget): boolean =>
      wish.open.some((term) => term.kind === 'thing' && hit(term, widget.stems.name));
    return view.widgets
      .filter(
        (widget) =>
          isPicker(widget) && widget.flags.has('collapsed') && isNamed(widget) && !memory.filled.has(widget.ref),
      )
      .map((widget) => click(widget))
      .find((move) => memory.isUntried(move, view));
  }

  async #press(): Promise<Move | undefined> {
    const [best] = this.#presses;
    const option = sure(this.#presses).find(isEdit);
    // A form is not sent while a name of the goal may belong in one of its lists.
    const unsure = this.#edits.filter(
      ({ doubtful, serves }) => doubtful && serves.some((term) => term.exact && !best?.serves.includes(term)),
    );
    if (best?.widget && !isHarmless(best.widget) && unsure.length) return this.#decide(unsure);
    return option && sends(best?.widget) ? option : best?.doubtful ? undefined : this.#decide(sure(this.#presses));
  }

  /** A closed menu may hold a control that fits better than a doubtful one. */
  async #doubtful(): Promise<Move | undefined> {
    const { view, memory } = this.#scene;
    const doubts = [...this.#edits, ...this.#presses].filter(({ doubtful }) => doubtful).sort(byScore);
    if (
      !doubts.length ||
      (this.#lacks(doubts) && !doubts.some((move) => isEdit(move) || isHarmless(move.widget as Widget)))
    )
      return undefined;
    const isGrave = doubts.every(({ widget }) => widget && destroys(widget));
    const menu = seekingFor(this.#wish, view, memory, false).find(
      (move) =>
        (move.widget?.flags.has('collapsed') || (isGrave && move.widget?.role === 'tab')) &&
        memory.isUntried(move, view),
    );
    return menu ?? this.#decide(doubts);
  }

  #commit(): Move | undefined {
    const { view, memory } = this.#scene;
    const wishes = [this.#wish, ...this.#later];
    const entered = memory.unsent ?? (this.#wish.openDeed && this.#wish.edits ? memory.carried : undefined);
    return entered && !wishes.some(({ text }) => holdsBack(text)) ? commitFor(wishes, view, entered) : undefined;
  }

  /** What was entered is sent for the sake of an open deed, or when the last wish is met. */
  #finish(): Move | undefined {
    const { view, memory } = this.#scene;
    const isDue = this.met ? !this.#later.length : this.#wish.openDeed && !this.#lacks([]) && !this.locked;
    const commit = isDue ? this.#commit() : undefined;
    // "Answer no, and submit": the button is a later wish's to press, so the edits have done this one's deed.
    const isLaters = (wish: Wish): boolean =>
      !wish.needs.length && pressesFor(wish, view, () => true)[0]?.widget === commit?.widget;
    if (commit?.serves.length && this.#later.some(isLaters)) return alreadyDone(commit.serves);
    return commit && !commit.widget?.flags.has('disabled') && memory.isUntried(commit, view) ? commit : undefined;
  }

  #agreement(): Move | undefined {
    const [{ view, memory }, [next]] = [this.#scene, this.#later];
    const isNexts =
      next &&
      (pressesFor(next, view, ({ widget }) => Boolean(widget?.fresh)).length > 0 ||
        view.widgets.some((widget) => widget.fresh && (isField(widget) || widget.options)));
    const move =
      memory.pressed && !isNexts && !this.#lacks([]) ? agreementIn(view, this.#wish, memory.pressed.widget) : undefined;
    const deed = this.#wish.openDeed;
    return move && memory.isUntried(move, view)
      ? { ...move, serves: deed && move.agrees && CONFIRMING.has(deed.stem) ? [deed] : [] }
      : undefined;
  }

  /** Before a form is sent: what later wishes want in it, and the boxes without which it cannot be sent. */
  async #before(move: Move): Promise<Choice | undefined> {
    const { view, memory } = this.#scene;
    const { widget } = move;
    if (!widget || isEdit(move) || !(move.commits || sends(widget))) return undefined;
    const isSentBy = (field?: Widget): boolean =>
      field !== undefined && commitFor([this.#wish], view, field)?.widget === widget;
    for (const wish of this.#later) {
      if (/^\W*(?:then|after|next|finally)\b/i.test(wish.text)) break;
      const early = sure(await editsFor(wish, this.#scene)).find(
        (edit) =>
          (edit.score > CLEAR_EDIT || explained(edit.widget?.stems.name ?? [], edit.serves) === 1) &&
          isSentBy(edit.widget),
      );
      if (early) return { wish, move: early };
    }
    const box = view.widgets.find(
      (each) =>
        isSwitch(each) &&
        each.flags.has('required') &&
        !each.flags.has('checked') &&
        !memory.filled.has(each.ref) &&
        isSentBy(each),
    );
    return box && { wish: this.#wish, move: { action: 'check', widget: box, serves: [], score: 1 } };
  }
}
