import { fail } from '../../../shared/failure.ts';
import type { ClientSites } from '../../../shared/guard/rules.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Client } from '../../../shared/protocol/messages.ts';
import { Tab } from './tab.ts';

/** A run of refs that one frame gave out. */
interface RefRange {
  first: number;
  end: number;
  tab: number;
  frameId: number;
}

export interface TabRecord {
  id: number;
  number: number;
  touched?: boolean;
  lent?: boolean;
  /** The debugger's id for it, which no tab of another run of the browser has. */
  target?: string;
  /** The user closed Chrome's debugging bar while it was attached. */
  cancelled?: boolean;
}

/** What is stored, so that a restarted worker still knows the session's tabs and never repeats a ref. */
export interface LeaseRecord {
  session: string;
  client: string;
  incognito?: boolean;
  sites?: ClientSites;
  /** What the user has allowed for this task, such as `site example.com`. It ends when the tabs are given up. */
  granted: string[];
  tabs: TabRecord[];
  current?: number;
  lastTab: number;
  nextRef: number;
  ranges: RefRange[];
  lastUsed: number;
}

const KEPT_RANGES = 500;

/** The tabs that one session holds. */
export class Lease {
  readonly record: LeaseRecord;
  memory: Client['memory'];
  /** Set for a spare tab that raises no question, and enters only public hosts and those of `allow`. */
  aside?: { allow: string[] };
  readonly #tabs = new Map<number, Tab>();

  constructor(record: LeaseRecord) {
    this.record = record;
    for (const { id, number } of record.tabs) this.#tabs.set(number, new Tab(id, number));
  }

  get tabs(): Tab[] {
    return [...this.#tabs.values()];
  }

  /** The numbered tab, or the current one, if it is open. */
  find(number: number | undefined = this.record.current): Tab | undefined {
    return number === undefined ? undefined : this.#tabs.get(number);
  }

  /** Like `find`, for a request that cannot do without the tab. */
  tab(number: number | undefined = this.record.current): Tab {
    if (number === undefined) fail('no_tab', 'No tab is open.', 'Open a page with browser_navigate.');
    const open = this.#tabs.size
      ? `Use one of the open tabs: ${[...this.#tabs.keys()].join(', ')}.`
      : 'Open a page with browser_navigate.';
    const cause = number <= this.record.lastTab ? `Tab ${number} has been closed.` : `There is no tab ${number}.`;
    return this.#tabs.get(number) ?? fail('unknown_tab', cause, open);
  }

  requireRoom(): void {
    if (this.#tabs.size >= LIMITS.tabsPerSession)
      fail('too_large', `A session holds at most ${LIMITS.tabsPerSession} tabs.`, 'Close one with browser_tabs.');
  }

  /** A restarted worker knows only when the lease was last used. */
  isIdle(tab: Tab, forMs: number): boolean {
    return !tab.busy && !tab.dialog && Date.now() - (tab.lastUsed || this.record.lastUsed) > forMs;
  }

  add(id: number): Tab {
    const tab = new Tab(id, ++this.record.lastTab);
    this.#tabs.set(tab.number, tab);
    this.record.tabs.push({ id, number: tab.number });
    return tab;
  }

  recordOf({ number }: Tab): TabRecord | undefined {
    return this.record.tabs.find((tab) => tab.number === number);
  }

  /** Chrome may give a tab a new id when it discards it. */
  move(tab: Tab, id: number): void {
    Object.assign(this.recordOf(tab) ?? {}, { id });
    if (tab.id !== id) tab.moveTo(id);
  }

  drop({ number }: Tab): void {
    this.#tabs.delete(number);
    this.record.tabs = this.record.tabs.filter((tab) => tab.number !== number);
    if (this.record.current === number) this.record.current = this.record.tabs.at(-1)?.number;
  }

  /** Sets numbers aside for one page call. The function that it returns takes back those that went unused. */
  reserveRefs(tab: Tab, frameId: number, count: number): { first: number; settle: (used: number) => void } {
    const { record } = this;
    const first = record.nextRef;
    record.nextRef += count;
    const settle = (used: number): void => {
      if (record.nextRef === first + count) record.nextRef = first + used;
      if (!used) return;
      const last = record.ranges.at(-1);
      if (last?.end === first && last.tab === tab.number && last.frameId === frameId) last.end += used;
      else
        record.ranges = [...record.ranges.slice(-KEPT_RANGES), { first, end: first + used, tab: tab.number, frameId }];
    };
    return { first, settle };
  }

  /** The frame that gave out a ref. One too old to be on record can only be the main frame's, which will know. */
  frameOf(tab: Tab, ref: number): number {
    const range = this.record.ranges.find(({ first, end }) => ref >= first && ref < end);
    if (ref < 1 || ref >= this.record.nextRef)
      fail('unknown_ref', `There is no @${ref}.`, 'Use a ref from browser_observe.');
    if (range && range.tab !== tab.number) {
      const next = this.#tabs.has(range.tab)
        ? `Pass tab: ${range.tab}, or observe this tab.`
        : 'That tab is closed; observe this one.';
      fail('unknown_ref', `@${ref} belongs to tab ${range.tab}, not tab ${tab.number}.`, next);
    }
    return range?.frameId ?? 0;
  }
}
