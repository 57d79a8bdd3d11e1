import { fail, hasCode, toFailure } from '../../../shared/failure.ts';
import type { Dialog, Receipt } from '../../../shared/page-model.ts';
import { stemSet } from '../language/words.ts';
import { type Run, Setback } from '../run.ts';
import { isField, isPicker, isPressed, keyOf, lookAt, toWidget, type View, type Widget } from '../view.ts';
import { choicesFor } from './choices.ts';
import { consult, decide } from './decide.ts';
import { agreementIn, CONFIRMING, commitFor, goesOn, holdsBack, sends } from './endings.ts';
import { fillsFor } from './fills.ts';
import { gesturesFor } from './gestures.ts';
import { describeMove, explained, isEdit, type Move } from './move.ts';
import { perform, troubleIn } from './perform.ts';
import { isHarmless, pressesFor, settingOf, settleTie } from './presses.ts';
import { secretsFor } from './secrets.ts';
import { guessesFor, seekingFor } from './seeking.ts';
import { hit, isContent, type Wish } from './wish.ts';

const VIEW_TOKENS = 8_000;
/** Links that the model may follow on a guess, for one wish. */
const WANDERINGS = 2;
const SAME_PAGE_VISITS = 4;
const DECLINING = stemSet('dismiss decline refuse');

const byScore = (a: Move, b: Move): number => b.score - a.score;

/** Carries out the wishes of a goal in turn, and remembers what they have done to the page. */
export class Errand {
  readonly #run: Run;
  readonly #secrets: string[];
  /** Each move with the page that it was made on. None is made twice there. */
  readonly #tried = new Set<string>();
  readonly #visits = new Map<string, number>();
  #filled = new Set<number>();
  /** The controls from before the last press. */
  #known?: Set<string>;
  #pressed?: Widget;
  /** The field that was edited last, until a button sends it. */
  #unsent?: Widget;
  #carted = false;
  #confirmed = false;
  #wanderings = 0;

  constructor(run: Run, secrets: string[]) {
    [this.#run, this.#secrets] = [run, secrets];
  }

  /** Works until the wish is met, and fails if it cannot be. `later` are the wishes that follow it on this page. */
  async fulfil(wish: Wish, later: Wish[]): Promise<void> {
    [this.#wanderings, this.#filled] = [0, new Set()];
    this.#visits.clear();
    for (;;) {
      const view = await this.#look(wish);
      const next = view.dialog
        ? await this.#answer(view, view.dialog, [wish, ...later])
        : await this.#next(wish, later, view);
      if (!next) return;
      await this.#make(next.wish, next.move, view, later);
    }
  }

  async #look(wish: Wish): Promise<View> {
    const view = await lookAt(this.#run, wish.text, VIEW_TOKENS);
    for (const widget of view.widgets) widget.fresh = this.#known && !this.#known.has(keyOf(widget));
    return view;
  }

  #stateOf(view: View): string {
    return `${view.url}\n${view.text.replace(/@\d+|scrolled \d+%/g, '')}`;
  }

  /** A look that serves no word is made once on a page, however the page changes, unless it leads on. */
  #keyOf(move: Move, view: View): string {
    const repeats =
      move.serves.length > 0 ||
      move.edits ||
      !move.widget ||
      goesOn(move.widget) ||
      move.widget.purpose === 'next-page';
    return `${repeats && move.action !== 'scroll' ? this.#stateOf(view) : view.url}\n${describeMove(move)} ${move.widget?.at}`.replace(
      / \d+$/,
      (at) => (repeats ? at : ''),
    );
  }

  async #answer(
    view: View,
    { type, message, defaultValue = '' }: Dialog,
    wishes: Wish[],
  ): Promise<{ wish: Wish; move: Move }> {
    const [wish] = wishes as [Wish];
    const declines =
      wishes.some((each) => each.has(DECLINING) && each !== wish) || type === 'beforeunload' || !this.#pressed;
    if (type !== 'prompt' || declines) {
      const action = declines && type !== 'alert' ? 'dismiss' : 'accept';
      return { wish, move: { action, serves: [], score: 1, agrees: type === 'confirm' } };
    }
    const widgets = [{ ...toWidget({ ref: 0, role: 'textbox', name: message, state: '' }, 0), fresh: true }];
    for (const each of wishes.slice(0, 2)) {
      const move = await decide(this.#run, each, view, fillsFor(each, { ...view, widgets }, new Set()).sort(byScore));
      if (move) return { wish: each, move: { ...move, action: 'accept', widget: undefined, settled: false } };
    }
    await perform(this.#run, { action: 'dismiss', serves: [], score: 1 });
    return fail(
      'not_reached',
      'The page asked for a value that the goal does not give.',
      'Add it to the goal.',
      `${message} ${defaultValue}`.trim(),
    );
  }

  async #edits(wish: Wish, view: View): Promise<Move[]> {
    const secrets = await secretsFor(this.#run, wish, view, this.#secrets);
    const choices = settleTie(wish, choicesFor(wish, view, this.#filled).sort(byScore));
    return [...secrets, ...gesturesFor(wish, view), ...fillsFor(wish, view, this.#filled), ...choices]
      .filter((move) => !this.#tried.has(this.#keyOf(move, view)))
      .sort(byScore);
  }

  #isMet(wish: Wish, view: View): boolean {
    const setting = settingOf(wish, view);
    const open = wish.open.filter((term) => isContent(term) && !wish.spent.has(term));
    // "And confirm" is met by a question that was answered on the way.
    if (this.#confirmed && wish.openDeed && CONFIRMING.has(wish.openDeed.stem) && !wish.needs.length) return true;
    if (!wish.deeds)
      return open.length === 0 && !wish.open.some((term) => term.kind === 'light' && term !== wish.open[0]);
    const first = wish.terms.find((term) => wish.served.has(term))?.phrase ?? 0;
    const untouched = open.some(
      (term) =>
        term.phrase > first &&
        !setting.includes(term) &&
        !wish.terms.some((other) => other.phrase === term.phrase && wish.served.has(other)),
    );
    return !wish.openDeed && !untouched && wish.needs.every((term) => setting.includes(term));
  }

  async #next(wish: Wish, later: Wish[], view: View): Promise<{ wish: Wish; move: Move } | undefined> {
    const run = this.#run;
    const own = (move?: Move) => move && { wish, move };
    const untried = (move: Move): boolean => !this.#tried.has(this.#keyOf(move, view));
    this.#reopen(wish, view);
    // A link would lose what was entered.
    const named = pressesFor(
      wish,
      view,
      (move) => untried(move) && !(this.#unsent && move.widget?.role === 'link' && wish.edits > 0 && !wish.openDeed),
    );
    const presses = named.filter(
      ({ widget, score }) => !widget?.flags.has('disabled') && score > (named[0]?.score ?? 0) - 1,
    );
    const edits = await this.#edits(wish, view);
    if (process.env.DBG)
      console.error(
        wish.open.map((t) => `${t.text}/${t.kind}${t.exact ? '!' : ''}`).join(' '),
        [...edits.slice(0, 4), ...named.slice(0, 4)].map(
          (m) => `${describeMove(m)} ${m.score.toFixed(2)} ${m.doubtful ? '?' : ''}`,
        ),
      );
    const [press, edit] = [presses[0], edits[0]];
    const shares = press && edit?.serves.some((term) => isContent(term) && press.serves.includes(term));
    const leads = press?.widget?.role === 'tab' && explained(press.widget.stems.name, press.serves) === 1 && !shares;
    const outdoes =
      press &&
      edit &&
      shares &&
      !press.doubtful &&
      !sends(press.widget) &&
      press.score > edit.score - 0.5 &&
      (edit.action !== 'fill' || press.score > edit.score);
    const chosenEdit =
      leads || outdoes
        ? undefined
        : await decide(
            run,
            wish,
            view,
            edits.filter((move) => !move.doubtful),
          );
    if (chosenEdit) return own(chosenEdit);

    const choice = presses.find((move) => isEdit(move) && !move.doubtful);
    const chosen =
      choice && sends(press?.widget)
        ? choice
        : press?.doubtful
          ? undefined
          : await decide(
              run,
              wish,
              view,
              presses.filter((move) => !move.doubtful),
            );
    const met = this.#isMet(wish, view);
    const doubts = met || chosen ? [] : [...edits, ...presses].filter(({ doubtful }) => doubtful).sort(byScore);
    const setting = settingOf(wish, view);
    const lacks = wish.needs.some(
      (term) => !setting.includes(term) && !doubts.some((move) => move.serves.includes(term)),
    );
    const sure =
      chosen ??
      (lacks && !doubts.some((move) => isEdit(move) || isHarmless(move.widget as Widget))
        ? undefined
        : await decide(run, wish, view, doubts));
    const commit =
      this.#unsent &&
      !holdsBack([wish, ...later].map(({ text }) => text).join(' ')) &&
      (met ? !later.length : wish.openDeed && !lacks)
        ? commitFor([wish, ...later], wish, view, this.#unsent)
        : undefined;
    const move = sure ?? (commit && untried(commit) ? commit : undefined);
    if (move && (move === commit || sends(move.widget))) {
      for (const each of later) {
        if (/^\W*(?:then|after|next|finally)\b/i.test(each.text)) break;
        const early = (await this.#edits(each, view)).find((other) => !other.doubtful && other.score > 1.5);
        if (early) return { wish: each, move: early };
      }
    }
    if (move) return own(move);

    const taken = later[0] && pressesFor(later[0], view, ({ widget }) => Boolean(widget?.fresh)).length > 0;
    const hasFields = view.widgets.some(
      (widget) => widget.fresh && !isPressed(widget) && (isField(widget) || widget.options),
    );
    const agreement =
      taken || (hasFields && later.length) || !this.#pressed ? undefined : agreementIn(view, wish, this.#pressed);
    if (agreement && untried(agreement) && (met || !lacks))
      return own({
        ...agreement,
        agrees: true,
        serves: wish.openDeed && CONFIRMING.has(wish.openDeed.stem) ? [wish.openDeed] : [],
      });
    // A switch or a list with no button to send it has done the deed by itself.
    if (met || (wish.edits > 0 && !lacks && this.#unsent && !isField(this.#unsent) && !commit && !named.length))
      return undefined;
    return own(await this.#seek(wish, view, named.length > presses.length));
  }

  async #seek(wish: Wish, view: View, locked: boolean): Promise<Move> {
    const untried = (move: Move): boolean => !this.#tried.has(this.#keyOf(move, view));
    const ways = seekingFor(wish, view, { unsent: Boolean(this.#unsent), carted: this.#carted, locked }).filter(
      untried,
    );
    const equals = ways.filter(({ score }) => score === ways[0]?.score);
    const way = equals.length > 1 ? ((await consult(this.#run, wish, view, equals)) ?? equals[0]) : equals[0];
    if (way) return way;
    const mayWander = this.#wanderings < WANDERINGS && !this.#unsent;
    const guesses = locked
      ? []
      : guessesFor(wish, view).filter((move) => untried(move) && (move.serves.length || mayWander));
    const guess = await consult(this.#run, wish, view, guesses, { wary: true });
    if (guess && !guess.serves.length) this.#wanderings++;
    if (guess) return guess;
    if (view.wall?.blocking && view.wall.kind !== 'sign_in')
      fail('needs_help', 'A check for humans stands in the way.', 'Pass it yourself, and run the goal again.');
    const open = wish.open
      .filter(isContent)
      .map(({ text }) => text)
      .join(' ');
    const why = locked ? 'the control for it is disabled' : 'no control was found for it';
    return fail(
      'not_reached',
      `${JSON.stringify(open || wish.text)} was not done: ${why}.`,
      "Name the control in the page's own words, or start on the page that has it.",
    );
  }

  /** A press may only bring up the form that does the deed, as a link "Sign in" does. The deed is then open again. */
  #reopen(wish: Wish, view: View): void {
    const deed = wish.terms.findLast((term) => term.kind === 'deed' && wish.served.has(term));
    const asks = view.widgets.some(
      (widget) =>
        widget.fresh && (isField(widget) || widget.options || widget.role === 'radio') && widget.purpose !== 'search',
    );
    const again =
      deed &&
      view.widgets.some(
        (widget) =>
          widget.fresh &&
          widget.role === 'button' &&
          (asks
            ? hit(deed, widget.stems.name) || (sends(widget) && this.#pressed && !sends(this.#pressed))
            : hit(deed, widget.stems.name) && widget.purpose === 'checkout'),
      );
    if (!again || this.#reopened === this.#pressed || this.#pressedFor !== wish) return;
    this.#reopened = this.#pressed;
    wish.served.delete(deed);
    wish.spent.clear();
  }

  #reopened?: Widget;
  #pressedFor?: Wish;

  async #make(wish: Wish, move: Move, view: View, later: Wish[]): Promise<void> {
    const { widget } = move;
    const edits = isEdit(move) || move.edits;
    this.#tried.add(this.#keyOf(move, view));
    if (widget && isEdit(move) && !isPressed(widget)) this.#filled.add(widget.ref);
    if (!move.settled) {
      const receipt = await this.#attempt(move, view);
      if (!receipt) return;
      if (receipt.outcome === 'no_effect' && !edits && move.action !== 'scroll') {
        // A choice that the page keeps to itself is borne out by the action that follows it.
        const isChoice = later.length > 0 && move.serves.length > 0 && move.serves.every(({ kind }) => kind !== 'deed');
        if (move.serves.length && !isChoice)
          fail(
            'not_reached',
            'The page did not respond to the control that the goal names.',
            'Look at the page; it may want something else first.',
            describeMove(move),
          );
        if (!isChoice) return;
      }
      const trouble =
        (move.serves.length > 0 && !edits && !(widget && isHarmless(widget))) || move.agrees || sends(widget)
          ? troubleIn(receipt, view.text)
          : undefined;
      if (trouble)
        fail('not_reached', 'The page refused what was done.', 'Mend what it says, and run the goal again.', trouble);
      this.#note(wish, move, view, receipt);
      // A field that suggests as one types wants one of its suggestions.
      if (move.action === 'fill' && /^\+ @\d+ option /m.test(receipt.text)) {
        this.#known = new Set(view.widgets.map(keyOf));
        const offered = (await this.#look(wish)).widgets.some(
          (each) => each.fresh && move.serves.some((term) => term.kind === 'thing' && hit(term, each.stems.name)),
        );
        if (offered) return;
      }
    }
    if (edits) wish.edits++;
    if (move.serves.length) wish.serve(move.serves);
  }

  #note(wish: Wish, move: Move, view: View, receipt: Receipt): void {
    const { widget } = move;
    this.#confirmed ||= Boolean(move.agrees);
    this.#carted ||= widget?.purpose === 'add-to-cart';
    if (isEdit(move) || move.edits) {
      this.#unsent = receipt.outcome === 'navigated' ? undefined : widget;
      this.#confirmed = false;
      return;
    }
    if (
      receipt.outcome === 'navigated' ||
      sends(widget) ||
      move.serves.some(({ kind }) => kind === 'deed') ||
      (widget && goesOn(widget))
    )
      this.#unsent = undefined;
    if (!widget || move.action === 'scroll') return;
    [this.#known, this.#pressed, this.#pressedFor] = [new Set(view.widgets.map(keyOf)), widget, wish];
    const visits = (this.#visits.get(this.#stateOf(view)) ?? 0) + 1;
    this.#visits.set(this.#stateOf(view), visits);
    if (visits >= SAME_PAGE_VISITS && receipt.outcome === 'navigated') throw new Setback('it went in circles');
  }

  /** Makes a move, or its nearest kin if the control is of another kind than it seemed. Nothing if it did not happen. */
  async #attempt(move: Move, view: View): Promise<Receipt | undefined> {
    const run = this.#run;
    const { widget } = move;
    const receipt = await perform(run, move);
    if (!(receipt instanceof Error)) {
      const opensMenu =
        receipt.outcome === 'no_effect' && move.action === 'click' && move.serves.every(({ kind }) => kind !== 'deed');
      const hovered =
        opensMenu && widget && /^(?:button|menuitem|clickable|link)$/.test(widget.role)
          ? await perform(run, { ...move, action: 'hover' })
          : undefined;
      return hovered && !(hovered instanceof Error) && hovered.outcome === 'changed' ? hovered : receipt;
    }
    if (widget && isPicker(widget) && move.action === 'fill' && hasCode(receipt, 'wrong_kind'))
      return this.#attempt({ ...move, action: 'select' }, view);
    if (hasCode(receipt, 'covered')) {
      const cover =
        view.widgets.find(({ purpose }) => purpose === 'dismiss') ??
        view.widgets.find(({ purpose }) => purpose === 'accept');
      const clearing: Move | undefined = cover && { action: 'click', widget: cover, serves: [], score: 1 };
      if (clearing && !this.#tried.has(this.#keyOf(clearing, view))) {
        this.#tried.add(this.#keyOf(clearing, view));
        await perform(run, clearing);
        return this.#attempt(move, view);
      }
    }
    if (hasCode(receipt, 'timeout', 'disconnected') && move.serves.length && !isEdit(move)) {
      // It may have happened, so it is not done again. The page says whether it did.
      const after = await lookAt(run, '', VIEW_TOKENS);
      if (this.#stateOf(after) !== this.#stateOf(view))
        return { ...after, notes: [], outcome: after.url === view.url ? 'changed' : 'navigated', steps: [] };
      fail(
        'not_reached',
        'An action timed out, and the page does not show whether it happened.',
        'Look at the page before you run the goal again.',
        describeMove(move),
      );
    }
    if (hasCode(receipt, 'stale_ref', 'timeout') && !this.#retried.has(describeMove(move))) {
      this.#retried.add(describeMove(move));
      this.#tried.delete(this.#keyOf(move, view));
      this.#filled.delete(widget?.ref ?? 0);
    }
    if (hasCode(receipt, 'site_denied', 'no_file', 'forbidden_path', 'needs_help', 'rejected') && move.serves.length)
      throw receipt;
    await run.emit({ type: 'note', text: toFailure(receipt).message });
    return undefined;
  }

  readonly #retried = new Set<string>();
}
