import { upTo } from '../../shared/collections.ts';
import { fail, hasCode } from '../../shared/failure.ts';
import type { SearchResult } from '../../shared/search/engine.ts';
import { callTool } from '../runs/context.ts';
import { Errand } from './act/errand.ts';
import { Wish } from './act/wish.ts';
import { inquiryOf } from './language/inquiry.ts';
import { spanOf, termsOf } from './language/terms.ts';
import type { Task } from './plan/sub-tasks.ts';
import { collect } from './read/collect.ts';
import { cover, isName } from './read/evidence.ts';
import { findOut } from './read/find-out.ts';
import { type Listing, Notebook } from './read/finding.ts';
import { type Lead, resultLeads } from './read/leads.ts';
import { searchStems } from './read/passages.ts';
import { open, Trail } from './read/trail.ts';
import { type Run, Setback } from './run.ts';
import { lookAt, type View } from './view.ts';

export interface Brief {
  /** Facts that the goal may need. */
  background?: string;
  /** The names of the user's stored secrets. */
  secrets: string[];
}

/** Does one sub-task at a time. One that another plan may do better ends in a `Setback`. */
export class Worker {
  readonly notebook = new Notebook();
  readonly errand: Errand;
  readonly #run: Run;
  readonly #background?: string;
  readonly #wishes = new Map<string, Wish>();
  readonly #listings = new Map<string, Listing>();
  /** What the last search gave, for the sub-task after it. */
  #searched?: { query: string; results: SearchResult[] };
  #seen: View[] = [];

  constructor(run: Run, { background, secrets }: Brief) {
    [this.#run, this.#background, this.errand] = [run, background, new Errand(run, secrets)];
  }

  /** `later` are the sub-tasks after it. With `isFirstPlan`, facts that were not found are worth another plan. */
  async work(task: Task, later: Task[], isFirstPlan: boolean): Promise<void> {
    if (task.kind === 'open') await open(this.#run, task.text);
    else if (task.kind === 'search') await this.#search(task, later[0]);
    else if (task.kind === 'act') await this.#act(task, later);
    else if (task.kind === 'collect') await this.#collect(task);
    else await this.#answer(task, isFirstPlan);
  }

  async #search({ text, site }: Task, next?: Task): Promise<void> {
    if (next?.kind === 'act' && !inquiryOf(next.text).topic.some(isName))
      fail(
        'not_reached',
        'The goal does not say on which site to act.',
        'Name the site or its address, or start on its page.',
      );
    const engine = !site && /\byoutube\b/i.test(text) ? ('youtube' as const) : undefined;
    const args = { query: (engine && text.replace(/\s*\byoutube\b/i, '')) || text, site, engine };
    const reply = await this.#run.step('browser_search', `search for "${args.query}"`, () =>
      callTool(this.#run.context, 'browser_search', args),
    );
    // A fact that the site did not give is missing, whether or not the web could be searched for it too.
    const isOnlyHope = !this.notebook.read.length;
    if (reply instanceof Error && isOnlyHope && !hasCode(reply, 'timeout')) throw reply;
    this.#searched = { query: args.query, results: reply instanceof Error ? [] : reply.results };
    if (!this.#searched.results.length && isOnlyHope) throw new Setback('the search gave nothing');
  }

  #takeLeads({ text, subject }: Task): Lead[] | undefined {
    const searched = this.#searched;
    this.#searched = undefined;
    const { topic, subjects, asks } = inquiryOf(text);
    const sought = {
      text,
      topic: [...topic, ...subjects.filter((_, at) => at === subject)],
      words: asks.flatMap(({ terms }) => terms),
    };
    return searched && resultLeads(sought, searched.results, searched.query);
  }

  #wishOf({ id, text }: Task): Wish {
    const wish = this.#wishes.get(id) ?? new Wish(text, this.#background);
    this.#wishes.set(id, wish);
    return wish;
  }

  async #act(task: Task, later: Task[]): Promise<void> {
    // A deed is done only on a site that goes by a name in the goal.
    const names = inquiryOf(task.text).topic.filter(isName);
    const leads = this.#takeLeads(task)?.filter(({ label, url }) =>
      names.some((name) => cover(name, searchStems(`${label} ${url?.replace(/\W/g, ' ')}`)) === 1),
    );
    if (leads && !(await new Trail(this.#run, leads).next({ text: task.text, topic: [], words: [] })))
      throw new Setback('no page was found for it');
    const deeds = upTo(later, ({ kind }) => kind !== 'act');
    await this.errand.fulfil(
      this.#wishOf(task),
      deeds.map((each) => this.#wishOf(each)),
    );
  }

  async #collect(task: Task): Promise<void> {
    const inquiry = inquiryOf(task.text);
    const listing = this.#listings.get(task.id) ?? { items: [], wanted: inquiry.count, tried: [] };
    if (!this.#listings.has(task.id) && !inquiry.compares) this.notebook.listings.push(listing);
    this.#listings.set(task.id, listing);
    await collect(this.#run, inquiry, listing, this.#takeLeads(task) ?? []);
    if (!listing.items.length) throw new Setback('no list was found');
    for (const { title, url } of inquiry.compares ? listing.items : []) {
      const subject = termsOf(title).map((term) => ({ ...term, exact: term.kind !== 'filler' }));
      const leads = url ? [{ label: title, url, score: Number.POSITIVE_INFINITY }] : [];
      await findOut(this.#run, this.notebook, {
        inquiry: { ...inquiry, topic: [] },
        subject: { name: title, terms: subject },
        leads,
        fromHere: !url,
      });
    }
  }

  async #answer(task: Task, isFirstPlan: boolean): Promise<void> {
    const inquiry = inquiryOf(task.text);
    const leads = this.#takeLeads(task);
    const terms = inquiry.subjects.find((_, at) => at === task.subject);
    const page = task.subject === 'page' ? await lookAt(this.#run, '') : undefined;
    const subject = page
      ? { name: page.title || page.url, terms: [] }
      : terms && { name: spanOf(task.text, terms), terms };
    const before = this.notebook.found;
    const quest = { inquiry, subject, leads: leads ?? [], fromHere: !leads, earlier: leads || page ? [] : this.#seen };
    this.#seen = [...this.#seen, ...(await findOut(this.#run, this.notebook, quest))];
    // After a deed, as behind a sign-in, the answer is on this site or nowhere.
    const maySearch = isFirstPlan && !inquiry.here && !page && !this.#wishes.size;
    if (this.notebook.found === before && maySearch) throw new Setback('the pages read did not have it');
  }
}
