import type { List, ListEvidence } from './reading/records/list.ts';

export const TEMPLATE_NAMES = [
  'product',
  'news_article',
  'search_result',
  'showtime',
  'video',
  'generic',
  'table',
] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];

/** Why a value is believed, or why there is none. */
export interface ValueEvidence {
  /** From 0 to 1. */
  confidence: number;
  /** The page's own text that the value was read from. */
  quote?: string;
  selector?: string;
  /** The attribute of the selector's element that holds the quote, if its text does not. */
  attribute?: string;
  /** The visible page, JSON-LD, OCR and so on. */
  source?: string;
  /** Why the value is null. */
  reason?: string;
}

export type RowsEvidence = ListEvidence & Pick<List, 'pages' | 'complete' | 'stopped'> & { reason?: never };

export interface Extraction {
  tab: number;
  url: string;
  /** Of the template's or the schema's shape, with null for what was not found. */
  data: unknown;
  /** By the value's path in `data`, such as `seller.name`. A list at the root is `rows`. */
  fields: Record<string, ValueEvidence | RowsEvidence>;
  modelCalls: number;
  /** What became of the site's field skill. */
  skill?: 'used' | 'learned' | 'relearned';
  /** The page had not changed since the same request, and was not read again. */
  cached?: true;
  /** For a list at the root: whether it has no further rows. */
  complete?: boolean;
  /** What went wrong or was left out, and what to do about it. */
  notes?: string[];
}

/** The path of a list that is the whole result. */
export const ROOT_LIST = 'rows';

/** A key with a dot in it is quoted, so that no two values share a path. */
export const pathFrom = (keys: string[]): string =>
  keys.map((key) => (/^$|[."]/.test(key) ? JSON.stringify(key) : key)).join('.');

/** The list's first rows, with evidence for those alone. */
export function firstRows(evidence: RowsEvidence, count: number, stopped: string): RowsEvidence {
  const kept = <Entry>(byRow?: Record<number, Entry>): Record<number, Entry> | undefined =>
    byRow && Object.fromEntries(Object.entries(byRow).filter(([row]) => Number(row) < count));
  const rows = evidence.rows
    .filter(({ from }) => from < count)
    .map((run) => ({ ...run, count: Math.min(run.count, count - run.from) }));
  return {
    ...evidence,
    rows,
    quotes: kept(evidence.quotes),
    selectors: kept(evidence.selectors),
    complete: false,
    stopped,
  };
}
