import { hasCode, TabsightError, toFailure } from '../../../shared/failure.ts';
import type { Observation, Outcome, Receipt } from '../../../shared/page-model.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import type { ActionName, Step } from '../../../shared/tools/step.ts';
import { abortable, sleep } from '../../../shared/waiting.ts';
import { waitUntilDrawn } from '../drawn.ts';
import { glance } from '../observe/observe.ts';
import { rememberUserView } from '../tabs/opening.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Work } from '../work.ts';
import type { Action, Effect } from './action.ts';
import { select } from './choosing.ts';
import { checking, click, hover } from './clicking.ts';
import { fill } from './filling.ts';
import { describeChanges, describeView } from './receipt.ts';
import { scroll } from './scrolling.ts';
import { hasNavigated, settle } from './settle.ts';
import { press, type } from './typing.ts';
import { answering, wait, waitForText } from './waiting.ts';
import { endWatch, markOf, type Snapshot, startWatch, takeSnapshot, type Watch } from './watch.ts';

const ACTIONS: Record<ActionName, Action> = {
  click,
  hover,
  fill,
  type,
  press,
  select,
  check: checking(true),
  uncheck: checking(false),
  scroll,
  wait,
  accept: answering(true),
  dismiss: answering(false),
};

/** The watch of an action that a dialog interrupted, which the answer to the dialog takes up. */
const interrupted = new WeakMap<Tab, Watch>();

/** The steps of one `browser_act` call, and the one receipt that they get. */
class Batch {
  readonly #params: Params<'act'>;
  readonly #outcomes: Outcome[] = [];
  readonly #notes = new Set<string>();
  #work: Work;
  #first?: Watch;
  #watch?: Watch;
  #after?: Snapshot;
  #showView = false;

  constructor(work: Work, params: Params<'act'>) {
    this.#work = work;
    this.#params = params;
  }

  async run(): Promise<Receipt> {
    const { steps } = this.#params;
    const start = this.#work;
    start.tab.opened = [];
    if (start.link.kind === 'native') rememberUserView(start.tab);
    if (start.tab.dialog) this.#first = this.#watch = interrupted.get(start.tab) ?? markOf(start);
    interrupted.delete(start.tab);
    try {
      for (const [index, step] of steps.entries()) {
        if (steps.length > 1) start.onProgress(`step ${index + 1} of ${steps.length}: ${step.action}`);
        this.#outcomes.push(
          await this.#step(step, index === steps.length - 1).catch((error) => this.#explain(error, step, index)),
        );
      }
      return await this.#receipt();
    } finally {
      const watch = this.#watch;
      if (watch && this.#work.tab.dialog) interrupted.set(this.#work.tab, watch);
      else if (watch) endWatch(this.#work, watch);
    }
  }

  async #step(step: Step, isLast: boolean): Promise<Outcome> {
    const work = this.#work;
    const { timeouts } = this.#params;
    const answers = step.action === 'accept' || step.action === 'dismiss';
    let inputSent = answers;
    const watch = async ({ readsBack } = { readsBack: false }): Promise<void> => {
      if (!readsBack || !this.#watch || hasNavigated(work, this.#watch)) this.#watch = await startWatch(work);
      this.#first ??= this.#watch;
      [inputSent, work.tab.actedAt] = [true, work.tab.loading.commits];
    };
    this.#after = undefined;
    try {
      if (work.tab.loading.pending && !answers) await waitUntilDrawn(work, timeouts.navigation);
      const effect = await ACTIONS[step.action]({ work, timeouts, watch }, step);
      for (const note of effect.notes ?? []) this.#notes.add(note);
      this.#showView ||= effect.showView ?? false;
      return await this.#conclude(step, effect, isLast);
    } catch (error) {
      if (inputSent && hasCode(error, 'dialog_open')) return 'dialog';
      if (inputSent && hasCode(error, 'tab_closed') && (await this.#returnFromClosed())) return 'navigated';
      throw error;
    }
  }

  async #conclude({ action, until }: Step, effect: Effect, isLast: boolean): Promise<Outcome> {
    const { timeouts } = this.#params;
    const watch = this.#watch;
    let outcome: Outcome | undefined = effect.outcome;
    // A step that has read its own effect back lets the batch go straight on.
    if (watch && (isLast || !outcome)) {
      const settled = await settle(this.#work, watch, effect, timeouts);
      outcome = settled.outcome;
      this.#after = settled.after;
      for (const note of settled.notes) this.#notes.add(note);
      if (this.#work.tab.opened.length) await this.#followNewTab();
      else if (outcome !== 'navigated') await effect.confirm?.();
    }
    if (until && action !== 'scroll') {
      const waited = await waitForText(this.#work, until, timeouts.navigation, action !== 'wait');
      if (waited) [this.#after, outcome] = [undefined, 'changed'];
      if (watch && hasNavigated(this.#work, watch)) outcome = 'navigated';
      this.#notes.add('the text is there');
    }
    return outcome ?? 'no_effect';
  }

  async #moveTo(tab: Tab, note: string): Promise<void> {
    if (this.#watch) endWatch(this.#work, this.#watch);
    const { lease, link, signal } = this.#work;
    this.#work = { ...this.#work, tab };
    this.#first = this.#watch = this.#after = undefined;
    lease.record.current = tab.number;
    this.#notes.add(note);
    await abortable(tab.attach(link), signal);
    await waitUntilDrawn(this.#work, this.#params.timeouts.navigation);
  }

  async #followNewTab(): Promise<void> {
    const from = this.#work.tab;
    from.openingAt = 0;
    await this.#moveTo(
      from.opened.splice(0).at(-1) as Tab,
      `a new tab opened and is now current; tab ${from.number} stays open`,
    );
  }

  /** A pop-up that closes itself has done its job, and the tab before it is the one to look at. */
  async #returnFromClosed(): Promise<boolean> {
    const { lease, tab, signal } = this.#work;
    for (let tries = 0; tries < 20 && lease.tabs.includes(tab); tries++) await sleep(10, signal);
    if (lease.tabs.includes(tab) || !lease.tabs.length) return false;
    const opener = lease.tabs.find(({ number }) => number === tab.openedBy);
    await this.#moveTo(opener ?? lease.tab(), `tab ${tab.number} closed`);
    return true;
  }

  #explain(error: unknown, { action }: Step, index: number): never {
    const { length } = this.#params.steps;
    if (length === 1) throw error;
    const failure = toFailure(error);
    const ran = index
      ? `Steps that ran: ${this.#outcomes.map((outcome, at) => `${at + 1} ${outcome}`).join(', ')}.`
      : 'No step ran.';
    throw new TabsightError({
      ...failure,
      message: `Step ${index + 1} of ${length} (${action}) failed: ${failure.message} ${ran}`,
    });
  }

  async #receipt(): Promise<Receipt> {
    const [work, first, watch] = [this.#work, this.#first, this.#watch];
    const { budget } = this.#params;
    const navigated = this.#outcomes.includes('navigated') || (first !== undefined && hasNavigated(work, first));
    const describe = async (): Promise<Observation> => {
      if (work.tab.dialog) return glance(work);
      if (navigated || this.#showView) return describeView(work, budget);
      return first && watch
        ? describeChanges(work, first, watch, this.#after ?? (await takeSnapshot(work)), budget)
        : glance(work);
    };
    const seen = await describe().catch((error) =>
      hasCode(error, 'dialog_open') ? glance(work) : Promise.reject(error),
    );
    const strongest =
      (['changed', 'dialog', 'unknown'] as const).find((outcome) => this.#outcomes.includes(outcome)) ?? 'no_effect';
    const outcome = seen.dialog ? 'dialog' : navigated ? 'navigated' : strongest === 'dialog' ? 'changed' : strongest;
    return { ...seen, outcome, steps: this.#outcomes, notes: [...this.#notes, ...seen.notes] };
  }
}

export const act = (work: Work, params: Params<'act'>): Promise<Receipt> => new Batch(work, params).run();
