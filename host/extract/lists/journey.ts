import { hasCode, toFailure } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Observation, Receipt } from '../../../shared/page-model.ts';
import type { Timeouts } from '../../../shared/protocol/methods.ts';
import { TABLE } from '../../../shared/reading/records/grid.ts';
import { type Control, findPaging, type Paging } from '../../../shared/reading/records/paging.ts';
import {
  isLoading,
  placeholders,
  showsTrouble,
  statedCount,
  statedTotal,
  undrawnWidth,
} from '../../../shared/reading/records/totals.ts';
import { selectorOf } from '../../../shared/reading/selector.ts';
import type { Step } from '../../../shared/tools/step.ts';
import { timeoutsOf } from '../../browser/timeouts.ts';
import { type Snapshot, takeSnapshot } from '../snapshot.ts';
import { isScrolledDown, isWindowed, mayScrollOn, startsMidway } from './extent.ts';
import { Ledger } from './ledger.ts';
import { inDrawnOrder, Overlap } from './overlap.ts';
import type { ListContext, Reader, Row, Sheet } from './types.ts';

/** The receipts' text is not used. */
const RECEIPT_TOKENS = 50;
/** Each wait lasts until the page is at rest, and about half a second if nothing happens. */
const WAITS = { quiet: 1, promised: 4, loading: 20 };
const MOST_IDLE_SCROLLS = 30;

/** Ends the journey before the list's end. Its message is the reason. */
class Stop extends Error {}

function settled(sheet: Sheet): Sheet {
  const waiting = new Set(placeholders(sheet.set));
  return { ...sheet, rows: inDrawnOrder(sheet.rows.filter(({ record }) => !waiting.has(record))) };
}

/** Follows a list through its pages and loads, by the same guarded actions that an agent would use. */
export class Journey {
  readonly ledger = new Ledger();
  pages = 1;
  readonly #overlap = new Overlap();
  readonly #reader: Reader;
  readonly #context: ListContext;
  readonly #maxPages: number | undefined;
  /** The table that the caller chose, which others with the same header must not join. */
  readonly #table: string | undefined;
  #snapshot: Snapshot;
  #sheet: Sheet;
  #clicksWork = true;
  /** A request to the site has failed since the last rows came. */
  #requestFailed = false;
  /** A click or a scroll since the last rows has set off work that outlasted it. */
  #isAtWork = false;
  /** Placeholders stayed though they were waited for. */
  #isStuck = false;

  constructor(
    start: { snapshot: Snapshot; sheet: Sheet },
    reader: Reader,
    maxPages: number | undefined,
    context: ListContext,
  ) {
    this.#snapshot = start.snapshot;
    this.#sheet = settled(start.sheet);
    this.#table = start.snapshot.root.matches(TABLE) ? selectorOf(start.snapshot.root) : undefined;
    this.#reader = reader;
    this.#maxPages = maxPages;
    this.#context = context;
  }

  /** Reads as far as it can, and gives the reason if that was not the whole list. Only cancelling loses the rows. */
  async run(): Promise<string | undefined> {
    try {
      return this.#maxPages === 1 ? this.#stay() : await this.#follow();
    } catch (error) {
      if (!this.ledger.size) this.ledger.add(this.#sheet.rows.slice(0, LIMITS.listRows), this.#snapshot.url);
      if (error instanceof Stop) return error.message;
      const { code, message, next } = toFailure(error);
      if (this.#context.signal?.aborted || code === 'stopped' || code === 'internal') throw error;
      return `Going on failed with ${code}: ${message} ${next}`;
    }
  }

  #stay(): string | undefined {
    this.#keep(this.#sheet.rows);
    const paging = this.#paging();
    if (paging.next ?? paging.more ?? this.#sheet.nextUrl) return 'The list goes on. Raise maxPages to read more.';
    const doubt = this.#doubt(paging);
    return (
      doubt ??
      (paging.hasPager || !mayScrollOn(this.#sheet)
        ? undefined
        : 'Scrolling may load more rows. Raise maxPages to find out.')
    );
  }

  async #follow(): Promise<string | undefined> {
    const first = this.#paging();
    if (placeholders(this.#sheet.set).length) await this.#look();
    await this.#rewind();
    this.#keep(this.#overlap.turned(this.#sheet) ?? []);
    for (;;) {
      const paging = this.#paging();
      if (paging.more) await this.#loadMore(paging.more);
      else if ((!paging.hasPager || isWindowed(this.#sheet)) && (await this.#scrollOn(paging.hasPager))) continue;
      else if (this.#paging().more) continue;
      else if (!(await this.#turn())) return this.#doubt({ ...paging, hasEarlier: first.hasEarlier });
    }
  }

  /** Goes to the top of the list's area, and again for as long as that brings earlier rows. */
  async #rewind(): Promise<void> {
    while (startsMidway(this.#sheet) || isScrolledDown(this.#sheet)) {
      const opening = (): string => this.#sheet.rows[0]?.record.cells.map(({ text }) => text).join() ?? '';
      const [before, wasMidway] = [opening(), startsMidway(this.#sheet)];
      this.#requireRoom();
      await this.#scroll('top');
      const grew = await this.#await(WAITS.quiet, () => wasMidway || opening() !== before);
      if (wasMidway || !grew) return;
      this.pages++;
    }
  }

  #paging(): Paging {
    return findPaging(this.#sheet.set, this.#snapshot.url);
  }

  /** Why a list that leads no further may still not be whole. */
  #doubt({ hasEarlier, unsure, page = 0, lastPage = 0 }: Paging): string | undefined {
    const { set } = this.#sheet;
    const total = statedTotal(set) ?? 0;
    const [count, width] = [total || statedCount(set), undrawnWidth(set)];
    if (hasEarlier) return 'The pages before the one that was open were not read. Go to the first, and extract again.';
    if (page < lastPage) return `The pager shows ${lastPage} pages, but no way on from page ${page} was found.`;
    if (this.#overlap.hasGap) return 'The list leapt while it scrolled, so rows may be missing. Extract again.';
    if (width) return `The grid has ${width} columns, and draws only some at a time. Those were read.`;
    if (this.#isStuck) return 'Some rows were still loading. Extract again.';
    if (count > this.ledger.size) return `The page speaks of ${count} rows, and ${this.ledger.size} were read.`;
    if (total === this.ledger.size) return undefined;
    if (unsure)
      return `A control that may lead to more rows was not used, as it may do something else: css=${selectorOf(unsure)}`;
    if (this.#requestFailed) return 'A request to the site failed where more rows may have come. Extract again.';
    if (this.#isAtWork || isLoading(set)) return 'The list was still loading. Extract again.';
    return showsTrouble(set) ? 'The page shows a notice where more rows would be. Observe it.' : undefined;
  }

  #keep(rows: Row[]): boolean {
    const room = LIMITS.listRows - this.ledger.size;
    this.ledger.add(rows.slice(0, room), this.#snapshot.url);
    if (rows.length > room)
      throw new Stop(`One call reads at most ${LIMITS.listRows} rows. Narrow the list with the site's filters.`);
    if (rows.length) [this.#requestFailed, this.#isAtWork] = [false, false];
    if (rows.length)
      this.#context.onProgress?.(`${this.ledger.size} rows from ${this.pages} ${this.pages > 1 ? 'pages' : 'page'}`);
    return rows.length > 0;
  }

  #requireRoom(): void {
    if (this.pages >= LIMITS.listPages)
      throw new Stop(`One call reads at most ${LIMITS.listPages} pages. Go to the next, and extract again.`);
    if (this.pages === this.#maxPages) throw new Stop('The list goes on. Raise maxPages to read more.');
  }

  async #loadMore(control: Control): Promise<void> {
    this.#requireRoom();
    await this.#use(control);
    const grew = await this.#await(WAITS.promised, () => {
      const rows = this.#overlap.grown(this.#sheet);
      if (rows.length) this.pages++;
      return this.#keep(rows) || (!this.#paging().more && !isLoading(this.#sheet.set));
    });
    if (!grew) throw new Stop('The control for more rows brought none. Observe the page.');
  }

  async #turn(): Promise<boolean> {
    const { nextUrl } = this.#sheet;
    const { next } = this.#paging();
    if (!next && !nextUrl) return false;
    this.#requireRoom();
    await (nextUrl ? this.#open(nextUrl) : this.#use(next as Control));
    const arrived = await this.#await(WAITS.promised, () => {
      const rows = this.#overlap.extends(this.#sheet)
        ? this.#overlap.grown(this.#sheet)
        : this.#overlap.turned(this.#sheet);
      if (!rows) return false;
      this.pages++;
      this.#keep(rows);
      return true;
    });
    if (!arrived) throw new Stop(`The page after page ${this.pages} showed no new rows of this list. Observe it.`);
    return true;
  }

  /** Scrolls until rows come or the end stays the end. */
  async #scrollOn(isPaged: boolean): Promise<boolean> {
    const take = (): boolean => {
      const rows = this.#overlap.grown(this.#sheet);
      // The screenfuls of a virtual list are no pages, unless the caller counts them.
      if (rows.length && (!this.#overlap.isVirtual || this.#maxPages)) {
        this.#requireRoom();
        this.pages++;
      }
      return this.#keep(rows);
    };
    for (let idle = 0; idle < MOST_IDLE_SCROLLS; idle++) {
      // Bringing the last row into view leaps over the rows that are there, and can skip none that are not.
      const leaps = idle === 0 && !this.#overlap.isVirtual;
      const direction = isWindowed(this.#sheet) || this.#overlap.isVirtual || idle < 3 ? 'down' : 'bottom';
      const { outcome } = await this.#scroll(leaps ? undefined : direction);
      if ((await this.#look()) && take()) return true;
      if (outcome !== 'changed' && !leaps) break;
    }
    const isAllThere = isPaged || statedTotal(this.#sheet.set) === this.ledger.size;
    return !isAllThere && this.#await(mayScrollOn(this.#sheet) ? WAITS.quiet : 0, take);
  }

  /** Looks at the page until `done` says so, and for longer while the list says that it is loading. */
  async #await(waits: number, done: () => boolean): Promise<boolean> {
    for (let waited = 0; ; waited++) {
      const found = await this.#look();
      if (found && done()) return true;
      if (waited >= (this.#isAtWork || (found && isLoading(this.#sheet.set)) ? WAITS.loading : waits)) return false;
      await this.#act({ action: 'wait' });
    }
  }

  /** Rows that only stand in are waited for, since scrolling on would lose the real ones. */
  async #look(): Promise<boolean> {
    for (let waited = 0; ; waited++) {
      if (!(await this.#read())) return false;
      const waiting = placeholders(this.#sheet.set);
      // Those at the end of a list that keeps its rows load when they are scrolled to.
      const canWait =
        waiting.at(-1) === this.#sheet.set.records.at(-1) && !this.#overlap.isVirtual && !isWindowed(this.#sheet);
      if (!waiting.length || this.#isStuck || (canWait && this.#sheet.rows.length)) return true;
      this.#isStuck = waited === WAITS.loading;
      await this.#act({ action: 'wait' });
    }
  }

  async #read(): Promise<boolean> {
    const { session, timeoutMs } = this.#context;
    const snapshot = await takeSnapshot(session, { tab: this.#snapshot.tab }, timeoutMs, this.#context);
    const root = (this.#table && snapshot.document.querySelector(this.#table)) || snapshot.root;
    const sheet = this.#reader.read(root, snapshot.url);
    if (sheet) [this.#snapshot, this.#sheet] = [snapshot, settled(sheet)];
    return sheet !== undefined;
  }

  /** A row as the target makes the list's own area scroll, whichever that is. */
  #scroll(value?: string): Promise<Receipt> {
    const row = this.#sheet.rows.at(-1)?.record.parts[0] ?? this.#sheet.set.container;
    return this.#act({ action: 'scroll', target: `css=${selectorOf(value ? this.#sheet.set.container : row)}`, value });
  }

  /** A link that cannot be clicked, as under a banner or on a site that may only be read, can still be followed. */
  async #use({ element, url }: Control): Promise<void> {
    if (url && !this.#clicksWork) return this.#open(url);
    try {
      await this.#act({ action: 'click', target: `css=${selectorOf(element)}` });
    } catch (error) {
      if (!url || !hasCode(error, 'covered', 'hidden', 'unstable', 'not_found', 'site_read_only')) throw error;
      this.#clicksWork = false;
      await this.#open(url);
    }
  }

  async #open(url: string): Promise<void> {
    const { session, timeoutMs } = this.#context;
    this.#check(await session.request('navigate', { ...this.#common(), url }, timeoutMs, this.#context));
  }

  async #act(step: Step): Promise<Receipt> {
    const { session, timeoutMs } = this.#context;
    const receipt = await session.request(
      'act',
      { ...this.#common(), steps: [step], budget: RECEIPT_TOKENS },
      timeoutMs,
      this.#context,
    );
    this.#check(receipt);
    if (step.action !== 'wait') this.#isAtWork ||= receipt.notes.includes('the page is still at work');
    return receipt;
  }

  #common(): { tab: number; timeouts: Timeouts } {
    return { tab: this.#snapshot.tab, timeouts: timeoutsOf(this.#context.settings) };
  }

  #check({ tab, dialog, wall, notes }: Observation): void {
    this.#snapshot = { ...this.#snapshot, tab };
    const status = notes.find((note) => /^HTTP \d+$/.test(note));
    if (status) throw new Stop(`The page after page ${this.pages} answered ${status}. Try again later.`);
    if (dialog) throw new Stop('A dialog is open. Answer it, and extract again.');
    if (wall?.blocking)
      throw new Stop('A sign-in or a check for humans stands before the further rows. Use browser_request_help.');
    this.#requestFailed ||= notes.includes('a request failed');
  }
}
