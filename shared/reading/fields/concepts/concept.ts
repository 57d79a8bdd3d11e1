import type { Candidate, Field, Ranked, Value } from '../candidate.ts';

/** What is known of a kind of value that callers often ask for. Patterns are tried on plain words; see `wordsOf`. */
export interface Concept {
  /** Fields' names that mean it. */
  asked: RegExp;
  /** Descriptions that mean it, for a field whose name does not say. */
  described?: RegExp;
  /** Labels and keys, each with how surely it names the value. The first that matches counts. */
  labels: [RegExp, number][];
  /** Classes and ids that suggest it. */
  hint?: RegExp;
  /** The value, or nothing if this text cannot be one. Without this, the field's type decides. */
  read?(candidate: Candidate): Value | undefined;
  /** Changes the strength that the label and the hint gave, by what else is known. */
  adjust?(strength: number, candidate: Candidate): number;
  /** A value's final score, in view of its rivals and of the page's other fields. */
  revise?(value: Ranked, ranked: Ranked[], rankOther: (field: Field) => Ranked[]): number;
}

/** Text that a person reads, as against data in scripts and attributes. */
export const isShown = ({ source, place }: Candidate): boolean => source === 'page' && !place.attribute;

export const isPlainName = (text: string, longest: number): boolean =>
  text.length <= longest &&
  /\p{L}/u.test(text) &&
  !/^(?:https?:|\/|(?:true|false|null|undefined|none|n\/a)$)|[:：]$/i.test(text);
