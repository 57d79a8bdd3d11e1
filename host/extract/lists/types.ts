import type { ColumnEvidence, List, ListField } from '../../../shared/reading/records/list.ts';
import type { PageRecord, RecordSet } from '../../../shared/reading/records/record.ts';
import type { Reading } from '../../../shared/reading/records/typed.ts';
import type { Chooser } from '../chooser.ts';
import type { ExtractContext } from '../context.ts';

export type ListTemplate = 'table' | 'search_result' | 'showtime';

export interface ListRequest {
  /** A template, or the fields of one object of the caller's array. */
  shape: ListTemplate | ListField[];
  /** The array's name and description, which tell one list of a page from another. */
  about?: string;
  /** The array's own key, which picks the rows under a heading of that name. */
  name?: string;
  /** Pages, or loads of further rows. By default `table` reads to the end, and the others read one. */
  maxPages?: number;
  /** Sets aside what was learned of the site. */
  forceReanalyze?: boolean;
  /** The tool's own `{template}` or `{schema}`, with which the skill can be learned again. */
  request?: Record<string, unknown>;
}

export interface ListContext extends ExtractContext {
  chooser: Chooser;
}

export interface Row {
  record: PageRecord;
  values: Record<string, Reading | undefined>;
}

/** What one snapshot shows of a list. */
export interface Sheet {
  set: RecordSet;
  rows: Row[];
  /** The following page, when the reader knows better than the pager. */
  nextUrl?: string;
}

/** Reads one list, from this page and from those that follow it. */
export interface Reader {
  read(root: Element, url: string): Sheet | undefined;
  /** Every field so far, in order. */
  columns: Map<string, ColumnEvidence>;
  /** Settles what only all the rows together can. */
  finish?(list: List): void;
}

/** How a list begins. There is no sheet when the page has no such list. */
export interface Start {
  reader?: Reader;
  sheet?: Sheet;
  notes?: string[];
}
