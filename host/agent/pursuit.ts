import { fail, hasCode } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { SearchResult } from '../../shared/search/engine.ts';
import { callTool } from '../runs/context.ts';
import { Errand } from './act/errand.ts';
import { Wish } from './act/wish.ts';
import { amend } from './corrections.ts';
import { inquiryOf } from './language/inquiry.ts';
import { termsOf } from './language/terms.ts';
import { plan, published, type Task } from './plan/planner.ts';
import { collect, ENOUGH } from './read/collect.ts';
import { findOut } from './read/find-out.ts';
import { type Listing, Notebook } from './read/finding.ts';
import { type Lead, resultLeads } from './read/leads.ts';
import { open, Trail } from './read/trail.ts';
import { Interruption, type Run, Setback } from './run.ts';
import { lookAt, type View } from './view.ts';

const PAGE_TOKENS = 4_000;

export interface Brief {
  /** Facts that the goal may need. */
  background?: string;
  /** The names of the user's stored secrets. */
  secrets: string[];
}

/** Plans a goal, works through its sub-tasks, and plans again after a setback or a word from the user. */
export class Pursuit {
  readonly notebook = new Notebook();
  readonly done: string[] = [];
  /** The sub-tasks of the latest plan that are not done. */
  left: Task[] = [];
  readonly #run: Run;
  readonly #brief: Brief;
  readonly #errand: Errand;
  readonly #wishes = new Map<string, Wish>();
  #results?: { query: string; results: SearchResult[] };
  #seen: View[] = [];
  #replans = 0;

  constructor(run: Run, brief: Brief) {
    [this.#run, this.#brief, this.#errand] = [run, brief, new Errand(run, brief.secrets)];
  }

  async pursue(first: string): Promise<void> {
    const run = this.#run;
    let [goal, prefix] = [first, ''];
    for (;;) {
      const page = run.url ? (await lookAt(run, goal, PAGE_TOKENS)).text : undefined;
      const made = await plan(run.adviser, {
        goal,
        page: this.#replans && !this.#hadPage ? undefined : page,
        prefix,
        replanCount: this.#replans,
        completedSubTaskIds: this.done,
      });
      if (!this.#replans) this.#hadPage = page !== undefined;
      this.left = made.subTasks;
      await run.emit({ type: 'plan', plan: published(made) });
      try {
        await this.#workThrough();
        if (!run.listen()) return;
      } catch (error) {
        if (error instanceof Setback) await this.#recover(error);
        else if (!(error instanceof Interruption)) throw error;
      }
      for (const text of run.heard.splice(0)) {
        await run.emit({ type: 'said', text });
        run.corrections.push(text);
        goal = amend(
          this.left.length === made.subTasks.length && !run.history.length
            ? [goal]
            : this.left.flatMap(({ kind, text: own }) =>
                kind === 'search' ? [] : kind === 'open' ? `Open ${own}` : own,
              ),
          text,
        );
        [prefix, this.#replans] = [`said${run.corrections.length}.`, 0];
      }
    }
  }

  #hadPage = false;

  async #recover(setback: Setback): Promise<void> {
    const what = JSON.stringify(this.left[0]?.description);
    if (++this.#replans > LIMITS.replans)
      fail(
        'not_reached',
        `${what} was given up: ${setback.message}.`,
        'Narrow the goal, or start on a page that is nearer to it.',
      );
    await this.#run.emit({ type: 'note', text: `Planning again, since ${setback.message}.` });
  }

  async #workThrough(): Promise<void> {
    for (let task = this.left[0]; task; task = this.left[0]) {
      await this.#run.begin(task);
      try {
        await this.#do(task);
      } catch (error) {
        if (!(error instanceof Interruption)) await this.#run.emit({ type: 'task', id: task.id, status: 'failed' });
        throw error;
      }
      this.done.push(task.id);
      this.left = this.left.slice(1);
      await this.#run.emit({ type: 'task', id: task.id, status: 'done' });
    }
  }

  async #do(task: Task): Promise<void> {
    if (task.kind === 'open') await open(this.#run, task.text);
    else if (task.kind === 'search') await this.#search(task.text);
    else if (task.kind === 'act') await this.#act(task);
    else if (task.kind === 'collect') await this.#collect(task);
    else await this.#answer(task);
  }

  async #search(text: string): Promise<void> {
    const [, query = '', site] = /^(.*?)(?: site:(\S+))?$/s.exec(text) ?? [];
    const engine = !site && /\byoutube\b/i.test(query) ? ('youtube' as const) : undefined;
    const args = { query: engine ? query.replace(/\s*\byoutube\b/i, '') : query, site, engine };
    const reply = await this.#run.step('browser_search', `search for "${text}"`, () =>
      callTool(this.#run.context, 'browser_search', args),
    );
    // A fact that the site did not give is missing, whether or not the web could be searched for it too.
    if (reply instanceof Error && !this.notebook.read.length && !hasCode(reply, 'timeout')) throw reply;
    this.#results = { query: args.query, results: reply instanceof Error ? [] : reply.results };
    if (!this.#results.results.length && !this.notebook.read.length) throw new Setback('the search gave nothing');
  }

  /** The results of the search before this sub-task, if there was one. */
  #takeLeads(text: string, subject?: number): Lead[] | undefined {
    const searched = this.#results;
    this.#results = undefined;
    const { topic, subjects, asks } = inquiryOf(text);
    const sought = {
      text,
      topic: [...topic, ...subjects.filter((_, at) => at === subject)],
      words: asks.flatMap(({ terms }) => terms),
    };
    return searched && resultLeads(sought, searched.results, searched.query);
  }

  async #act(task: Task): Promise<void> {
    const leads = this.#takeLeads(task.text);
    if (leads && !(await new Trail(this.#run, leads).next({ text: task.text, topic: [], words: [] })))
      throw new Setback('no page was found for it');
    const wishOf = ({ id, text }: Task): Wish =>
      this.#wishes.get(id) ?? (this.#wishes.set(id, new Wish(text, this.#brief.background)).get(id) as Wish);
    const end = this.left.findIndex(({ kind }) => kind !== 'act');
    await this.#errand.fulfil(wishOf(task), this.left.slice(1, end < 0 ? undefined : end).map(wishOf));
  }

  async #collect(task: Task): Promise<void> {
    const inquiry = inquiryOf(task.text);
    const listing: Listing = { items: [], wanted: inquiry.count, tried: [] };
    this.notebook.listings.splice(0, Number(this.#replans > 0), listing);
    await collect(this.#run, inquiry, listing, this.#takeLeads(task.text) ?? []);
    if (!listing.items.length) throw new Setback('no list was found');
    if (!inquiry.compares) return;
    this.notebook.listings.splice(this.notebook.listings.indexOf(listing), 1);
    for (const { title, url } of listing.items) {
      const subject = termsOf(title).map((term) => ({ ...term, exact: true }));
      await findOut(this.#run, this.notebook, {
        inquiry: { ...inquiry, topic: [] },
        subject,
        leads: url ? [{ label: title, url, score: 9 }] : [],
        fromHere: !url,
      });
    }
  }

  async #answer(task: Task): Promise<void> {
    const inquiry = inquiryOf(task.text);
    const leads = this.#takeLeads(task.text, task.subject);
    const title = task.subject === -1 ? (await lookAt(this.#run, '', 100)).title : undefined;
    const subject = title === undefined ? inquiry.subjects[task.subject ?? -1] : termsOf(title);
    const before = this.notebook.findings.filter(({ text }) => text).length;
    const quest = { inquiry, subject, leads: leads ?? [], fromHere: !leads, earlier: leads ? [] : this.#seen };
    this.#seen = [...this.#seen, ...(await findOut(this.#run, this.notebook, quest))];
    const gained = this.notebook.findings.filter(({ text }) => text).length > before;
    const mayGoOn = !inquiry.here && this.#replans < 1 && !this.done.some((id) => this.#wishes.has(id));
    if (!gained && mayGoOn) throw new Setback('the pages read did not have it');
  }

  /** Fails unless most of what was asked for was found. */
  requireFound(): void {
    const { findings, listings } = this.notebook;
    const missing = findings.filter(({ text }) => !text);
    if (missing.length && missing.length * 2 >= findings.length)
      fail(
        'not_reached',
        `Not found on the pages that were read: ${[...new Set(missing.map(({ label }) => label))].join(', ')}`.replace(
          /[^?]$/,
          '$&.',
        ),
        'Name a site that has it, or ask in the words that the site would use.',
      );
    const short = listings.find(({ items, wanted = 0 }) => Number.isFinite(wanted) && items.length < wanted * ENOUGH);
    if (short)
      fail(
        'not_reached',
        `Only ${short.items.length} of the ${short.wanted} items were found.`,
        'The result has those. Name another page for more.',
      );
  }
}
