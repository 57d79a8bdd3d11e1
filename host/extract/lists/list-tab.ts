import { hasCode } from '../../../shared/failure.ts';
import type { Observation, Receipt } from '../../../shared/page-model.ts';
import type { Timeouts } from '../../../shared/protocol/methods.ts';
import type { Control } from '../../../shared/reading/records/paging-controls.ts';
import { selectorOf } from '../../../shared/reading/selector.ts';
import type { Step } from '../../../shared/tools/step.ts';
import { timeoutsOf } from '../../browser/timeouts.ts';
import { type Snapshot, takeSnapshot } from '../snapshot.ts';
import type { ListContext } from './types.ts';

/** The receipts' text is not used. */
const RECEIPT_TOKENS = 50;

/** Ends the reading before the list's end. Its message is the reason. */
export class Stop extends Error {}

/** The tab that a list is read in, worked by the same guarded actions that an agent would use. */
export class ListTab {
  /** A request to the site has failed since the last rows came. */
  requestFailed = false;
  /** A click or a scroll since the last rows has set off work that outlasted it. */
  isAtWork = false;
  readonly #context: ListContext;
  readonly #pagesRead: () => number;
  #tab: number;
  #clicksWork = true;

  constructor(tab: number, context: ListContext, pagesRead: () => number) {
    this.#tab = tab;
    this.#context = context;
    this.#pagesRead = pagesRead;
  }

  snapshot(): Promise<Snapshot> {
    const { session, timeoutMs } = this.#context;
    return takeSnapshot(session, { tab: this.#tab }, timeoutMs, this.#context);
  }

  /** A link that cannot be clicked, as under a banner or on a site that may only be read, can still be followed. */
  async use({ element, url }: Control): Promise<void> {
    if (url && !this.#clicksWork) return this.open(url);
    try {
      await this.act({ action: 'click', target: `css=${selectorOf(element)}` });
    } catch (error) {
      if (!url || !hasCode(error, 'covered', 'hidden', 'unstable', 'not_found', 'site_read_only')) throw error;
      this.#clicksWork = false;
      await this.open(url);
    }
  }

  async open(url: string): Promise<void> {
    const { session, timeoutMs } = this.#context;
    this.#check(await session.request('navigate', { ...this.#common(), url }, timeoutMs, this.#context));
  }

  async act(step: Step): Promise<Receipt> {
    const { session, timeoutMs } = this.#context;
    const receipt = await session.request(
      'act',
      { ...this.#common(), steps: [step], budget: RECEIPT_TOKENS },
      timeoutMs,
      this.#context,
    );
    this.#check(receipt);
    if (step.action !== 'wait') this.isAtWork ||= receipt.notes.includes('the page is still at work');
    return receipt;
  }

  #common(): { tab: number; timeouts: Timeouts } {
    return { tab: this.#tab, timeouts: timeoutsOf(this.#context.settings) };
  }

  #check({ tab, dialog, wall, notes }: Observation): void {
    this.#tab = tab;
    const status = notes.find((note) => /^HTTP \d+$/.test(note));
    if (status) throw new Stop(`The page after page ${this.#pagesRead()} answered ${status}. Try again later.`);
    if (dialog) throw new Stop('A dialog is open. Answer it, and extract again.');
    if (wall?.blocking)
      throw new Stop('A sign-in or a check for humans stands before the further rows. Use browser_request_help.');
    this.requestFailed ||= notes.includes('a request failed');
  }
}
