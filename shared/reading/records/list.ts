/** One property of the objects of a list. */
export interface ListField {
  name: string;
  description?: string;
  /** `array` is a list of texts or of `items`, such as a film's times. */
  type: 'string' | 'number' | 'integer' | 'boolean' | 'array';
  items?: 'string' | 'number' | 'integer';
  /** As in JSON Schema: `uri`, `date`, `date-time`. */
  format?: string;
  enum?: unknown[];
}

export type ListValue = string | number | boolean | null | (string | number)[];

/** What holds for a field in every row. */
export interface ColumnEvidence {
  confidence: number;
  /** `page` is the visible page. */
  source?: 'page' | 'json-ld';
  /** Follows the selector of a row, after a space. One that starts with `^` stands alone, as for a heading above the row. */
  selector?: string;
  /** Why the field is null in every row. */
  reason?: string;
}

/** Rows that follow each other on one page. */
export interface RowRun {
  url: string;
  /** Matches these rows, in order. */
  selector: string;
  /** The index of the first of them in the list. */
  from: number;
  count: number;
}

export interface ListEvidence {
  columns: Record<string, ColumnEvidence>;
  /** The columns from left to right, where a row's keys do not tell: an object puts a name such as `2024` first. */
  order?: string[];
  rows: RowRun[];
  /** By row index and field. A value that has no entry is its own quote. An array has a line for each item. */
  quotes?: Record<number, Record<string, string>>;
  /** By row index and field, where a value is not at its column's selector. */
  selectors?: Record<number, Record<string, string>>;
}

export interface List {
  rows: Record<string, ListValue>[];
  evidence: ListEvidence;
  /** Pages, and loads of further rows, that were read. */
  pages: number;
  /** Whether the list has no further rows. */
  complete: boolean;
  /** Why it is not complete, and what to do. */
  stopped?: string;

  /** What the user should know of the files of skills. */
  notes?: string[];
}
