import { distinctBy } from '../../../shared/collections.ts';
import { clip } from '../../../shared/text.ts';
import { perform } from '../act/perform.ts';
import { LEAD } from '../prompts.ts';
import type { Run } from '../run.ts';
import { lookAt, type View } from '../view.ts';
import { aboutness } from './about.ts';
import { type Lead, pageLeads, type Sought } from './leads.ts';

const MARGIN = 0.15;
const LEAST_SCORE = 0.45;
/** Leads with no word in common with the goal that the model may pick. */
const GUESSES = 2;

export async function open(run: Run, url: string, lead?: Lead): Promise<boolean> {
  const args = { url, observe: false };
  const page = await run.step('browser_navigate', `open ${lead ? `"${clip(lead.label, 70)}"` : url}`, () =>
    run.call('browser_navigate', args),
  );
  if (page instanceof Error) {
    if (!lead) throw page;
    return false;
  }
  const after = { url: page.url, title: page.title };
  await run.record(
    lead?.query ? { kind: 'search', query: lead.query, opened: url, after } : { kind: 'open', url, after },
  );
  return true;
}

/** Goes from page to page in search of something, always by the likeliest lead that has not been followed. */
export class Trail {
  readonly #run: Run;
  readonly #followed: Set<string>;
  #leads: Lead[] = [];
  #guesses = 0;

  /** `known` are addresses that have been read for this already. */
  constructor(run: Run, leads: Lead[], known: string[] = []) {
    [this.#run, this.#leads, this.#followed] = [run, leads, new Set(known)];
  }

  /** Takes note of a page that was read, and of the ways on from it. */
  passed(view: View, sought: Sought): void {
    this.#followed.add(view.url);
    this.offers(view, sought);
  }

  offers(view: View, sought: Sought): void {
    this.#leads = [...this.#leads.filter(({ from }) => from !== view.url), ...pageLeads(sought, view, aboutness(view))];
  }

  /** The next page, or nothing when no lead is left. */
  async next(sought: Sought): Promise<View | undefined> {
    for (let lead = await this.#choose(sought); lead; lead = await this.#choose(sought)) {
      this.#followed.add(lead.url ?? lead.label);
      const went = lead.move
        ? !((await perform(this.#run, lead.move)) instanceof Error)
        : await open(this.#run, lead.url as string, lead);
      if (went) return lookAt(this.#run, sought.text);
    }
    return undefined;
  }

  async #choose(sought: Sought): Promise<Lead | undefined> {
    const ranked = this.#leads
      .filter(({ url, label, from }) => !this.#followed.has(url ?? label) && (!from || from === this.#run.url))
      .sort((a, b) => b.score - a.score);
    const left = distinctBy(ranked, ({ url, label }) => url ?? label);
    const [best] = left;
    const poll = { system: LEAD, question: `Sought: ${sought.text}`, label: ({ label }: Lead) => clip(label, 100) };
    if (best && best.score >= LEAST_SCORE) {
      const close = left.filter(({ score }) => score >= best.score - MARGIN * (this.#run.adviser.roomy ? 5 : 1));
      return (close.length > 1 && (await this.#run.adviser.pick({ ...poll, choices: close }))) || best;
    }
    return this.#guesses++ < GUESSES ? this.#run.adviser.pick({ ...poll, choices: left, orNone: true }) : undefined;
  }
}
