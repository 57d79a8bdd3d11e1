import { fail, TabsightError } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { amend, followUp } from './corrections.ts';
import { plan, published } from './plan/planner.ts';
import type { Task } from './plan/sub-tasks.ts';
import { Interruption, type Run, Setback } from './run.ts';
import { type Brief, Worker } from './worker.ts';

/** Plans a goal, works through its sub-tasks, and plans again after a setback or a word from the user. */
export class Pursuit {
  readonly worker: Worker;
  readonly done: string[] = [];
  /** The sub-tasks of the latest plan that are not done. */
  left: Task[] = [];
  readonly #run: Run;
  #goal = '';
  #onPage = false;
  #replans = 0;

  constructor(run: Run, brief: Brief) {
    [this.#run, this.worker] = [run, new Worker(run, brief)];
  }

  async pursue(goal: string): Promise<void> {
    const run = this.#run;
    [this.#goal, this.#onPage] = [goal, run.url !== undefined];
    for (let finished = false; !finished; ) {
      const prefix = run.corrections.length ? `said${run.corrections.length}.` : '';
      const request = {
        goal: this.#goal,
        onPage: this.#onPage,
        prefix,
        replanCount: this.#replans,
        completedSubTaskIds: this.done,
      };
      const made = await plan(run.adviser, request);
      this.left = made.subTasks;
      await run.emit({ type: 'plan', plan: published(made) });
      finished = await this.#workThrough().then(
        () => !run.listen(),
        (error) => this.#recover(error),
      );
      for (const text of run.heard.splice(0)) await this.#takeIn(text);
    }
    const { shortfall } = this.worker.notebook;
    if (shortfall) throw new TabsightError(shortfall);
  }

  async #workThrough(): Promise<void> {
    for (let [task, ...later] = this.left; task; [task, ...later] = this.left) {
      await this.#run.begin(task);
      const { id } = task;
      await this.worker.work(task, later, !this.#replans).catch(async (error) => {
        if (!(error instanceof Interruption)) await this.#run.emit({ type: 'task', id, status: 'failed' });
        throw error;
      });
      this.done.push(id);
      this.left = later;
      await this.#run.emit({ type: 'task', id, status: 'done' });
    }
  }

  async #recover(error: unknown): Promise<false> {
    if (error instanceof Interruption) return false;
    if (!(error instanceof Setback)) throw error;
    if (++this.#replans > LIMITS.replans) {
      const what = JSON.stringify(this.left[0]?.description);
      fail(
        'not_reached',
        `${what} was given up: ${error.message}.`,
        'Narrow the goal, or start on a page that is nearer to it.',
      );
    }
    await this.#run.emit({ type: 'note', text: `Planning again, since ${error.message}.` });
    return false;
  }

  /** The goal becomes what is left of it, as the user has changed it. */
  async #takeIn(text: string): Promise<void> {
    const run = this.#run;
    await run.emit({ type: 'said', text });
    run.corrections.push(text);
    const left = this.left.flatMap(({ kind, text: own }) =>
      kind === 'search' ? [] : kind === 'open' ? `Open ${own}` : own,
    );
    this.#goal = left.length ? amend(left, text) : followUp(this.#goal, text);
    this.left = [];
    this.#onPage ||= run.url !== undefined;
    this.#replans = 0;
    this.worker.notebook.dropMissing();
  }
}
