import { toFailure } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import { TABLE } from '../../../shared/reading/dom.ts';
import { findPaging, type Paging } from '../../../shared/reading/records/paging.ts';
import type { Control } from '../../../shared/reading/records/paging-controls.ts';
import { isLoading, placeholders, statedTotal } from '../../../shared/reading/records/totals.ts';
import { selectorOf } from '../../../shared/reading/selector.ts';
import type { Snapshot } from '../snapshot.ts';
import { doubtOf } from './doubts.ts';
import { isScrolledDown, isWindowed, mayScrollOn, startsMidway } from './extent.ts';
import { Ledger } from './ledger.ts';
import { ListTab, Stop } from './list-tab.ts';
import { inDrawnOrder, Overlap } from './overlap.ts';
import type { ListContext, Reader, Row, Sheet } from './types.ts';

/** Each wait lasts until the page is at rest, and about half a second if nothing happens. */
const WAITS = { quiet: 1, promised: 4, loading: 20 };
const MOST_IDLE_SCROLLS = 30;

function settled(sheet: Sheet): Sheet {
  const waiting = new Set(placeholders(sheet.set));
  return { ...sheet, rows: inDrawnOrder(sheet.rows.filter(({ record }) => !waiting.has(record))) };
}

/** Follows a list through its pages and loads. */
export class Journey {
  readonly ledger = new Ledger();
  pages = 1;
  readonly #overlap = new Overlap();
  readonly #reader: Reader;
  readonly #context: ListContext;
  readonly #tab: ListTab;
  readonly #maxPages: number | undefined;
  /** The table that the caller chose, which others with the same header must not join. */
  readonly #table: string | undefined;
  #url: string;
  #sheet: Sheet;
  /** Placeholders stayed though they were waited for. */
  #isStuck = false;

  constructor(
    start: { snapshot: Snapshot; sheet: Sheet },
    reader: Reader,
    maxPages: number | undefined,
    context: ListContext,
  ) {
    this.#url = start.snapshot.url;
    this.#sheet = settled(start.sheet);
    this.#table = start.snapshot.root.matches(TABLE) ? selectorOf(start.snapshot.root) : undefined;
    this.#reader = reader;
    this.#maxPages = maxPages;
    this.#context = context;
    this.#tab = new ListTab(start.snapshot.tab, context, () => this.pages);
  }

  /** Reads as far as it can, and gives the reason if that was not the whole list. Only cancelling loses the rows. */
  async run(): Promise<string | undefined> {
    try {
      return this.#maxPages === 1 ? this.#stay() : await this.#follow();
    } catch (error) {
      if (!this.ledger.size) this.ledger.add(this.#sheet.rows.slice(0, LIMITS.listRows), this.#url);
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
    return findPaging(this.#sheet.set, this.#url);
  }

  #doubt(paging: Paging): string | undefined {
    const { requestFailed, isAtWork } = this.#tab;
    const course = { rows: this.ledger.size, hasGap: this.#overlap.hasGap, isStuck: this.#isStuck };
    return doubtOf(this.#sheet.set, paging, { ...course, requestFailed, isAtWork });
  }

  #keep(rows: Row[]): boolean {
    const room = LIMITS.listRows - this.ledger.size;
    this.ledger.add(rows.slice(0, room), this.#url);
    if (rows.length > room)
      throw new Stop(`One call reads at most ${LIMITS.listRows} rows. Narrow the list with the site's filters.`);
    if (rows.length) [this.#tab.requestFailed, this.#tab.isAtWork] = [false, false];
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
    await this.#tab.use(control);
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
    await (nextUrl ? this.#tab.open(nextUrl) : this.#tab.use(next as Control));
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
      if (waited >= (this.#tab.isAtWork || (found && isLoading(this.#sheet.set)) ? WAITS.loading : waits)) return false;
      await this.#tab.act({ action: 'wait' });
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
      await this.#tab.act({ action: 'wait' });
    }
  }

  async #read(): Promise<boolean> {
    const snapshot = await this.#tab.snapshot();
    const root = (this.#table && snapshot.document.querySelector(this.#table)) || snapshot.root;
    const sheet = this.#reader.read(root, snapshot.url);
    if (sheet) [this.#url, this.#sheet] = [snapshot.url, settled(sheet)];
    return sheet !== undefined;
  }

  /** A row as the target makes the list's own area scroll, whichever that is. */
  #scroll(value?: string): Promise<Receipt> {
    const row = this.#sheet.rows.at(-1)?.record.parts[0] ?? this.#sheet.set.container;
    return this.#tab.act({
      action: 'scroll',
      target: `css=${selectorOf(value ? this.#sheet.set.container : row)}`,
      value,
    });
  }
}
