import type { Locale } from '../values/locale.ts';

export const SOURCES = ['json-ld', 'microdata', 'meta', 'embedded-json', 'page'] as const;
export type Source = (typeof SOURCES)[number];

/** A place that other pages of the same template share. It is plain JSON, and only `locateAmong` needs to look inside. */
export interface Where {
  source: Source;
  selector: string;
  /** Read in place of the element's text. */
  attribute?: string;
  /** The keys that lead to the value in JSON. In JSON-LD the first is the item's type. */
  path?: string[];
  /** The words that stand before the value. They find it again when rows move. */
  label?: string;
  /** Which of the element's own runs of text is meant, from 0. */
  run?: number;
  /** Where the selector only counts, how many siblings of its kind the element had, itself included. */
  among?: number;
  /** The name of the rule that cuts the value out of a longer text. */
  part?: string;
  /** Set for struck-through text, so that an old price never stands in for the price. */
  struck?: boolean;
}

/** A text on a page that may be some field's value. */
export interface Candidate {
  text: string;
  /** The page's own words, which hold the text. */
  quote: string;
  source: Source;
  /** What the page calls it: a label, a JSON key, a property's name. */
  label?: string;
  /** The heading of its column or section, which tells apart texts with the same label. */
  under?: string;
  /** Weaker signs of what it is: classes, ids, the keys and types around it. */
  context: string;
  /** From 0 to 1: how likely it is about the page's subject, and not an old price, a menu or a related item. */
  weight: number;
  element: Element;
  locale: Locale;
  /** The part of `where` that costs nothing to know. */
  place: Omit<Where, 'source' | 'selector'>;
  /** This and `where` are getters that search the document, so a spread does not copy them. */
  readonly selector: string;
  readonly where: Where;
}

export type Value = string | number | boolean;

/** One value that a caller wants, in JSON Schema's terms. */
export interface Field {
  name: string;
  description?: string;
  type: 'string' | 'number' | 'integer' | 'boolean';
  /** `date`, `date-time`, `uri` and `email` are understood. */
  format?: string;
  enum?: readonly Value[];
}

export interface Ranked {
  value: Value;
  /** From 0 to 1. Under 0.3 it is a guess; from 0.6 the page names it as this field. */
  score: number;
  /** The best evidence for the value. */
  candidate: Candidate;
  /** Every candidate that gives this value, best first. */
  agreeing: Candidate[];
}
