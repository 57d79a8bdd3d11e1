export const ENGINE_NAMES = ['duckduckgo', 'bing', 'google', 'brave', 'youtube'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export interface SearchResult {
  title: string;
  url: string;
  snippet: string;
}

export interface ResultsPage {
  /** Organic results only. None means that the engine found nothing. */
  results: SearchResult[];
  /** The address of the following page. */
  next?: string;
}

export interface Engine {
  base: string;
  /** The path and query of the first page of results. */
  path(query: string, locale?: Intl.Locale): string;
  /** Undefined for anything but a page of results: a captcha, a consent wall, a demand for JavaScript. */
  parse(document: Document, pageUrl: string): ResultsPage | undefined;
  /** Selects the links that hide their destination, which only asking the engine reveals. */
  opaqueLinks?: string;
}

export interface SearchReply {
  engine: EngineName;
  results: SearchResult[];
  /** The engines that were tried first, and why each gave nothing. */
  skipped: { engine: EngineName; reason: string }[];
  /** Why a later page of results could not be had. */
  cutShort?: string;
}
