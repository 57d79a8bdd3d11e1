import type { PageHeader, Remainder } from '../page-model.ts';
import type { Purpose } from './purposes.ts';

/** What a search reads of a control. Every string but the role is the page's. */
export interface Candidate {
  role: string;
  name: string;
  /** Words such as `checked`, then any `= "value"`. */
  state: string;
  enabled: boolean;
  /** The most telling first. */
  purposes: readonly Purpose[];
  /** The visible words of its row, card or line. */
  row: string;
  /** The forms, regions and headings that it stands under, outermost first. */
  section: string;
}

export interface Filter {
  role?: string;
  name?: string;
  text?: string;
  purpose?: Purpose;
  enabled?: boolean;
}

export type Query = Filter | { goal: string };

export interface Control {
  ref: number;
  role: string;
  name: string;
  purpose?: Purpose;
  state: string;
  row?: string;
  section?: string;
  /** From 0 to 1: how well it answers the search. */
  score?: number;
  /** In the pixels of the tab's viewport, which it may lie outside. */
  box?: { x: number; y: number; width: number; height: number };
  /** From 0 to 1: how sure it is that this is a control of that name, times any `score`. */
  confidence?: number;
  /** CSS, each matching nothing else in its document or shadow root. */
  selectors?: string[];
  href?: string;
}

/** The best matches of a search, best first and then in reading order. */
export interface Found extends PageHeader {
  controls: Control[];
  /** How many matched, listed or not. */
  total: number;
  notes: string[];
}

export interface ControlList extends PageHeader {
  notes: string[];
  more?: Omit<Remainder, 'words'>;
  controls: Control[];
}

export const twoPlaces = (share: number): number => Math.round(share * 100) / 100;
