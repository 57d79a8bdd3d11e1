import type { Ranked } from '../../../shared/reading/fields/candidate.ts';
import type { Chooser } from '../chooser.ts';
import type { Wanted } from './shape.ts';

/** One field on one page. */
export interface Case {
  field: Wanted;
  title: string;
  /** The page's values of the field's type, the likeliest first. */
  options: Ranked[];
  chooser: Chooser;
}

export interface Verdict {
  option?: Ranked;
  confidence: number;
  /** `page` is the page's own word for it. A `guess` is the likeliest of several, which no model has judged. */
  by: 'page' | 'model' | 'skill' | 'guess';
  /** Why there is no option. */
  reason?: string;
}

/** From this score the page itself names a value as the field. */
export const NAMED = 0.6;
/** Under this score a value is a guess, and under this confidence it is not given, unless its field says otherwise. */
export const LIKELY = 0.3;
/** A value that leads the next by this much has no rival. */
export const CLEAR_LEAD = 0.15;

export const leadOf = ([first, second]: Ranked[]): number => (first?.score ?? 0) - (second?.score ?? 0);

/** Whether the page leaves no doubt, so that a model would add nothing. */
export const isPlain = ({ options, field }: Case): boolean =>
  (options[0]?.score ?? 0) >= Math.max(NAMED, field.minConfidence ?? 0) && leadOf(options) >= CLEAR_LEAD;

/** The belief in a value that the page suggests with `score`, and a model with `support`. */
export const jointConfidence = (score: number, support: number): number => 1 - (1 - score) * (1 - 0.75 * support);
