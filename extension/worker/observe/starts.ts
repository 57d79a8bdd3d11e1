import { fail } from '../../../shared/failure.ts';
import { rootOf } from '../frames.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Page } from '../work.ts';
import type { SurveyRequest } from './survey.ts';

export type Start = Pick<SurveyRequest, 'mode' | 'frameId' | 'root' | 'from'>;

const KEPT_CURSORS = 20;

/** Where observations of one format begin: at a scope, or where a cursor left off, with whatever else it kept. */
export class Starts<Kept extends object = object> {
  readonly #prefix: string;
  readonly #cursors = new WeakMap<Tab, Map<string, Start & Partial<Kept>>>();
  #last = 0;

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  keep(tab: Tab, start: Start & Partial<Kept>): string {
    const name = `${this.#prefix}${++this.#last}`;
    this.#cursors.set(tab, new Map([...[...(this.#cursors.get(tab) ?? [])].slice(-KEPT_CURSORS), [name, start]]));
    return name;
  }

  find(page: Page, { scope, cursor }: { scope: string; cursor?: string }): Start & Partial<Kept> {
    if (cursor) {
      const next = 'Use the cursor of the latest observation in this format, or observe without one.';
      return (
        this.#cursors.get(page.tab)?.get(cursor.trim().replaceAll('"', '')) ??
        fail('bad_cursor', `Tab ${page.tab.number} has no such cursor.`, next)
      );
    }
    return { mode: scope === 'view' ? 'view' : 'page', ...rootOf(page, scope) } as Start & Partial<Kept>;
  }
}
