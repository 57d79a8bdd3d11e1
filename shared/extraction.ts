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
  /** The page that it is from, if that is a further one. */
  url?: string;
  /** Why the value is null. */
  reason?: string;
}

export interface Extraction {
  tab: number;
  url: string;
  /** Of the template's or the schema's shape, with null for what was not found. */
  data: unknown;
  /** By the value's path in `data`, such as `seller.name`. A list at the root is `rows`. */
  fields: Record<string, ValueEvidence>;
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
