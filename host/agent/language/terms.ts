import { DEED_VERBS, FILLERS, LIGHT_VERBS, PAGE_NOUNS } from './lexicon.ts';
import { stemSet, type Word, wordsOf } from './words.ts';

/** A word of a goal, with the part that it plays. */
export interface Term extends Word {
  kind: 'filler' | 'light' | 'deed' | 'thing';
  /** A name, a figure or a quoted word, for which nothing else will do. */
  exact: boolean;
  quoted: boolean;
  /** Counts the commas, "and"s and full stops before it. */
  phrase: number;
  /** It gives a reason or background. It may supply a value, and asks for nothing. */
  aside: boolean;
}

export const LIGHT = stemSet(LIGHT_VERBS);
export const DEEDS = stemSet(DEED_VERBS);
const PARTS = stemSet(PAGE_NOUNS);

export const QUOTED = /"([^"]+)"|“([^”]+)”|«([^»]+)»|‘([^’]+)’|(?<![\p{L}\p{N}])'(.+?)'(?![\p{L}\p{N}])/dgu;
const REASON =
  /^(?:because|since|so (?:that|i|we|it)|as (?:i|we)\b|(?:i|we)(?:['’](?:m|re|ve)| am| are| have| had| was)\b(?! to))/i;

/** Where each quotation's own text starts and ends. */
export const quotationsIn = (text: string): [number, number][] =>
  [...text.matchAll(QUOTED)].flatMap(({ indices }) => indices?.slice(1).filter(Boolean) as [number, number][]);

export const isVerb = ({ stem, plain }: Word): boolean =>
  (LIGHT.has(stem) || DEEDS.has(stem)) && !/(?:[^s]s|...ing|[^e]ed)$/.test(plain);

export function termsOf(text: string): Term[] {
  const quotations = quotationsIn(text);
  const words = wordsOf(text);
  /** Capitals tell of a name only in a text that has lower case too. */
  const cased = words.some((word) => /^\p{Ll}/u.test(word.text)) || words.length < 5;
  let [phrase, aside, mayBeVerb] = [0, false, true];
  return words.map((word, at): Term => {
    const quotation = quotations.find(([start, end]) => word.start >= start && word.start < end);
    const inside = quotation !== undefined && (words[at - 1]?.start ?? -1) >= quotation[0];
    const gap = inside ? '' : text.slice(words[at - 1]?.end ?? 0, word.start);
    const opensSentence = !at || /[.!?]\W*\s|\n/.test(gap);
    const joins = !quotation && /^(?:and|then|but)$/.test(word.plain);
    if (at && (opensSentence || /[,;]/.test(gap) || joins)) [phrase, mayBeVerb] = [phrase + 1, true];
    if (opensSentence || /;/.test(gap) || word.plain === 'then') aside = false;
    if (!quotation && REASON.test(text.slice(word.start))) aside = true;

    const verb = !quotation && mayBeVerb && isVerb(word) && !(word.plain === 'like' && at > 0 && !gap.includes(','));
    if (verb && /[,:]/.test(gap + text.slice(words[at - 2]?.end ?? 0, word.start))) aside = false;
    const named = cased && !opensSentence && /^\p{Lu}/u.test(word.text) && !/^I(?:['’]|$)/.test(word.text);
    const filler = FILLERS.has(word.plain) && !verb && !named;
    const exact = !filler && !verb && (quotation !== undefined || named || /[\d@]/.test(word.stem + word.text));
    // "Please", "can you" and "I want to" leave the verb still to come; an article does not.
    mayBeVerb &&=
      (filler && !/^(?:an?|the|my|our|this|that|in|on|for|with|from|of)$/.test(word.plain)) || word.plain === 'first';
    const light = verb ? !DEEDS.has(word.stem) : !exact && PARTS.has(word.stem);
    const kind = filler ? 'filler' : light ? 'light' : verb ? 'deed' : 'thing';
    return { ...word, kind, exact, quoted: quotation !== undefined, phrase, aside };
  });
}

/** The text from one term to another, as it was typed. */
export const spanOf = (text: string, terms: Term[]): string => text.slice(terms[0]?.start, terms.at(-1)?.end);

/** The runs of neighbouring terms, within a phrase, that pass a test. */
export function runsOf(terms: Term[], belongs: (term: Term) => boolean): Term[][] {
  const runs: Term[][] = [];
  terms.forEach((term, at) => {
    if (!belongs(term)) return;
    const before = terms[at - 1];
    const last = runs.at(-1);
    if (last && before && last.at(-1) === before && before.phrase === term.phrase) last.push(term);
    else runs.push([term]);
  });
  return runs;
}
