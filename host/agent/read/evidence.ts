import { sumOf } from '../../../shared/collections.ts';
import { findMoney } from '../../../shared/reading/values/money.ts';
import { isSlipOf, likenessIn, stemOf } from '../../language/words.ts';
import { type Ask, KIND_WORDS, type ValueKind } from '../language/inquiry.ts';
import type { Term } from '../language/terms.ts';
import type { Passage } from './passages.ts';

/** A passage that may answer a question. */
export interface Candidate {
  passage: Passage;
  score: number;
  /** It has every word that was asked about. */
  whole: boolean;
}

const HOLDS: Record<ValueKind, (text: string) => boolean> = {
  money: (text) =>
    findMoney(text, {}).length > 0 || /\d[\d.,]*\s?(?:triệu|tỷ|đồng|đ\b|euros?|dollars?|pounds?)|\bfree\b/iu.test(text),
  time: (text) => /\b\d\d?[:h]\d\d\b|\d ?[ap]\.?m\b/i.test(text),
  date: (text) =>
    /\b(?:1[5-9]|20)\d\d\b|\b\d\d?[:/]\d\d?\b|\d ?[ap]m\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b|day\b|\bago\b/i.test(
      text,
    ),
  number: (text) => /\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|hundred|thousand)\b/i.test(text),
};

/** How well a word is found. A name may be misspelt, but has no synonyms, and a figure is only itself. */
export function found(term: Term, stems: string[]): number {
  if (!term.exact) return likenessIn(term.stem, stems);
  return stems.includes(term.stem)
    ? 1
    : stems.some((stem) => term.stem.length > 4 && isSlipOf(term.stem, stem))
      ? 0.8
      : 0;
}

/** The share of a name's words that are there. A name whose figure is missing is another name. */
export function cover(run: Term[], stems: string[]): number {
  const words = run.filter(({ kind }) => kind !== 'filler');
  if (stems.includes(stemOf(words.map(({ plain }) => plain).join('')))) return 1;
  if (words.some((term) => /\d/.test(term.stem) && !found(term, stems))) return 0;
  return sumOf(words, (term) => found(term, stems)) / (words.length || 1);
}

/** A page seldom says that what it shows holds now. */
const UNSAID = /^(?:today|tonight|right)$/;
const NAMED = 0.66;

export const isName = (run: Term[]): boolean => run.some(({ exact }) => exact);

export const mentions = (stems: string[], topic: Term[][]): boolean =>
  topic.filter(isName).every((name) => cover(name, stems) >= NAMED);

/** The passages that may answer, the likeliest first. `page` holds the stems of the page's title and address. */
export function candidatesFor(ask: Ask, topic: Term[][], passages: Passage[], page: string[]): Candidate[] {
  const rarity = (term: Term): number =>
    1 / Math.sqrt(1 + passages.filter(({ stems }) => found(term, stems)).length / 4);
  const plain = topic.filter((run) => !isName(run)).flat();
  const weights = new Map([...ask.terms, ...plain].map((term) => [term, rarity(term)]));
  const candidates = passages.flatMap((passage): Candidate[] => {
    const { text, stems, around, value, teaser } = passage;
    const holds = ask.kind !== undefined && HOLDS[ask.kind](value ?? text);
    if ((ask.kind && !holds) || (teaser && !holds) || !mentions([...stems, ...around, ...page], topic)) return [];
    const isImplied = (term: Term): boolean => holds && KIND_WORDS[ask.kind as ValueKind].has(term.stem);
    const strength = (term: Term): number =>
      Math.max(found(term, stems), 0.8 * found(term, around), isImplied(term) ? 0.6 : 0);
    const near = sumOf(
      [...weights],
      ([term, weight]) => strength(term) * (ask.terms.includes(term) ? 1 + weight : weight),
    );
    const named = sumOf(topic.filter(isName), (name) => Math.max(cover(name, stems), 0.9 * cover(name, around)));
    const missed = [...weights.keys()].filter(
      (term) => !strength(term) && !found(term, page) && !UNSAID.test(term.plain),
    );
    const telling = ask.terms.filter((term) => !isImplied(term));
    const answers =
      (telling.length ? telling : ask.terms).some(strength) || (holds && (!telling.length || ask.terms.length === 1));
    if (!answers || missed.length > Math.max(1, weights.size * 0.7)) return [];
    const score = near + named + (value ? 0.2 : 0) - (teaser ? 1 : 0) - text.length / 1_000;
    return [
      { passage, score, whole: !missed.some((term) => ask.terms.includes(term)) && missed.length <= plain.length / 2 },
    ];
  });
  return candidates.sort((a, b) => b.score - a.score);
}
