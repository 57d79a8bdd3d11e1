import { fail } from '../../../shared/failure.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import { Interruption, type Run, Setback } from '../run.ts';
import { lookAt, shownIn, type View, type Widget } from '../view.ts';
import { attempt } from './attempt.ts';
import { branchOf, isConditional } from './conditions.ts';
import { asksFor, isHarmless, sends } from './controls.ts';
import { consult } from './decide.ts';
import { answerDialog } from './dialogs.ts';
import { requireEnd, tookEffect } from './effects.ts';
import { guessesFor } from './guesses.ts';
import { Memory, stateOf } from './memory.ts';
import { isEdit, type Move } from './move.ts';
import { passOverFormer, withinBounds, withoutForbidden, withoutSpared } from './scope.ts';
import { seekingFor } from './seeking.ts';
import { type Choice, type Scene, Turn } from './turn.ts';
import { hit, isContent, type Wish } from './wish.ts';

const VIEW_TOKENS = 8_000;
/** Links that the model may follow on a guess, for one wish. */
const WANDERINGS = 2;
/** Leaving the same page this often, for one wish, is going in circles. */
const DEPARTURES = 3;

/** Carries out the wishes of a goal in turn. */
export class Errand {
  /** Words of the met wishes that no control and no text of any page answered to. */
  readonly unheeded: string[] = [];
  readonly #run: Run;
  readonly #secrets: string[];
  readonly #memory = new Memory();
  readonly #retried = new Set<string>();
  readonly #shown = new Set<string>();
  readonly #branches = new Map<Wish, Wish>();
  #departures: string[] = [];
  #wanderings = 0;

  constructor(run: Run, secrets: string[]) {
    [this.#run, this.#secrets] = [run, secrets];
  }

  /** Works until the wish is met, and fails if it cannot be. `later` are the wishes that follow it on this page. */
  async fulfil(asked: Wish, later: Wish[]): Promise<void> {
    const wish = isConditional(asked) ? (this.#branches.get(asked) ?? branchOf(asked, await this.#look(asked))) : asked;
    if (!wish) return this.#run.emit({ type: 'note', text: 'The condition does not hold, so nothing is done.' });
    this.#branches.set(asked, wish);
    [this.#wanderings, this.#departures] = [0, []];
    this.#memory.filled.clear();
    let last: Move | undefined;
    for (;;) {
      const view = await this.#look(wish);
      const scene = { run: this.#run, memory: this.#memory, view, secrets: this.#secrets };
      const choice = view.dialog
        ? await answerDialog(view.dialog, wish, later, scene)
        : await this.#choose(wish, later, scene);
      if (!choice && !later.length && last?.commits) requireEnd(last, view);
      if (!choice) break;
      last = choice.move;
      await this.#make(choice, later, scene);
    }
    const strays = wish.open.filter((term) => term.kind === 'thing' && !term.barred && !hit(term, [...this.#shown]));
    this.unheeded.push(...strays.map(({ text }) => text));
  }

  async #look(wish: Wish): Promise<View> {
    const view = this.#memory.markFresh(await lookAt(this.#run, wish.text, VIEW_TOKENS));
    for (const stem of shownIn(view)) this.#shown.add(stem);
    return view;
  }

  async #choose(wish: Wish, later: Wish[], scene: Scene): Promise<Choice | undefined> {
    this.#reopen(wish, scene.view);
    passOverFormer(wish, scene.view);
    const own = {
      ...scene,
      view: withinBounds(wish, withoutSpared(wish, withoutForbidden([wish, ...later], scene.view))),
    };
    const turn = await Turn.of(wish, later, own);
    return (await turn.choose()) ?? (turn.met ? undefined : { wish, move: await this.#seek(wish, own, turn.locked) });
  }

  /** A press may only bring up the form that does the deed, as a link "Sign in" does. The deed is then open again. */
  #reopen(wish: Wish, { widgets }: View): void {
    const { pressed } = this.#memory;
    const deed = wish.terms.findLast((term) => term.kind === 'deed' && wish.served.has(term));
    if (!deed || pressed?.wish !== wish || pressed.reopened) return;
    const fresh = widgets.filter((widget) => widget.fresh && widget.purpose !== 'search');
    const asks = fresh.some(asksFor);
    const doesIt = (widget: Widget): boolean =>
      hit(deed, widget.stems.name)
        ? asks || widget.purpose === 'checkout'
        : asks && sends(widget) && !sends(pressed.widget);
    if (!fresh.some((widget) => widget.role === 'button' && doesIt(widget))) return;
    pressed.reopened = true;
    wish.reopen(deed);
  }

  /** Looks further for a control, and then lets the model guess. It fails when neither gives a move. */
  async #seek(wish: Wish, { run, memory, view }: Scene, locked: boolean): Promise<Move> {
    const untried = (move: Move): boolean => memory.isUntried(move, view);
    const ways = seekingFor(wish, view, memory, locked).filter(untried);
    const equals = ways.filter(({ score }) => score === ways[0]?.score);
    const way = (equals.length > 1 && (await consult(run, wish, view, equals, 'way'))) || equals[0];
    if (way) return way;
    const mayWander = this.#wanderings < WANDERINGS && !memory.unsent;
    const guesses = locked ? [] : guessesFor(wish, view).filter(untried);
    const isLink = ({ widget }: Move): boolean => widget?.role === 'link';
    const links = mayWander ? guesses.filter(isLink) : [];
    const guess =
      (await consult(
        run,
        wish,
        view,
        guesses.filter((move) => !isLink(move) && (move.serves.length > 0 || mayWander)),
        'guess',
      )) ?? (await consult(run, wish, view, links, 'way'));
    if (guess && !guess.serves.length) this.#wanderings++;
    if (guess) return guess;
    if (view.wall?.blocking && view.wall.kind !== 'sign_in')
      fail('needs_help', 'A check for humans stands in the way.', 'Pass it yourself, and run the goal again.');
    const open = wish.open.filter(isContent).map(({ text }) => text);
    const why = locked ? 'The control for it is disabled' : `No control was found for: ${open.join(', ') || 'it'}`;
    const next = "Name the control in the page's own words, or start on the page that has it.";
    return fail('not_reached', `${JSON.stringify(wish.own)} was not done. ${why}.`, next);
  }

  async #make({ wish, move }: Choice, later: Wish[], scene: Scene): Promise<void> {
    const { memory, view } = scene;
    memory.begin(move, view);
    if (!move.settled) {
      const receipt = await attempt(move, scene, this.#retried).catch((error) => {
        // These come before the move is made, so the next plan may make it.
        if (error instanceof Setback || error instanceof Interruption) memory.forget(move, view);
        throw error;
      });
      if (!receipt || !tookEffect(move, receipt, view, later, scene.run)) return;
      memory.note(wish, move, view, receipt);
      if (
        receipt.outcome === 'navigated' &&
        this.#departures.push(stateOf(view)) &&
        this.#departures.filter((state) => state === stateOf(view)).length >= DEPARTURES
      )
        throw new Setback('it went in circles');
      if (move.action === 'fill' && (await this.#suggests(wish, move, receipt, view))) return;
    }
    const opens = move.action === 'click' && move.widget && isHarmless(move.widget) && !isEdit(move);
    wish.acted ||= !opens && move.action !== 'scroll';
    if (isEdit(move)) wish.edits++;
    if (move.partial) wish.parts++;
    if (move.serves.length) wish.serve(move.serves);
  }

  /** A field that suggests as one types wants one of its suggestions, so the words stay open for that. */
  async #suggests(wish: Wish, { serves }: Move, receipt: Receipt, before: View): Promise<boolean> {
    if (!/^\+ (?:- )?@\d+ (?:option|clickable|menuitem) /m.test(receipt.text)) return false;
    this.#memory.know(before);
    const { widgets } = await this.#look(wish);
    return widgets.some(
      ({ fresh, stems }) => fresh && serves.some((term) => term.kind === 'thing' && hit(term, stems.name)),
    );
  }
}
