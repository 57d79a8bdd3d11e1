import { groupBy } from '../../../shared/collections.ts';
import { DEED_VERBS, FILLERS, FOREIGN_FILLERS, LIGHT_VERBS, PAGE_NOUNS, STATES } from '../../language/lexicon.ts';
import { stemSet, type Word, wordsOf } from '../../language/words.ts';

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
  /** Its phrase says what to leave alone, so nothing is pressed for it. */
  barred: boolean;
  /** It names an exception, as in "all except A" or "B rather than A". It is an aside, and what it names is left alone. */
  spared: boolean;
}

export const LIGHT = stemSet(LIGHT_VERBS);
export const DEEDS = stemSet(DEED_VERBS);
const PARTS = stemSet(PAGE_NOUNS);

const QUOTED = /"([^"]+)"|“([^”]+)”|«([^»]+)»|‘([^’]+)’|(?<![\p{L}\p{N}])'(.+?)'(?![\p{L}\p{N}])/dgu;
const REASON =
  /^(?:because|since|nothing else|(?:if|when) (?:it asks|asked|prompted)|without \w+ing\b|so (?:that|i|we|it)\b|as (?:i|we)\b|(?:i|we)(?:['’](?:m|re|ve)| am| are| have| had| was)\b(?! to))/i;
const BAR =
  /^(?:don['’]t (?!forget|(?:want|need)\b(?! to (?!get|receive|hear|see)))|do not (?!disturb|forget|(?:want|need)\b(?! to (?!get|receive|hear|see)))|(?:but|just) not\b|leave\b[^,.]*\b(?:alone|as|untouched|unchanged)\b)/i;
const EXCEPTION = /^(?:except|excluding|apart from|other than|rather than|instead of)\b/i;
/** These make an exception only at the start of a phrase, or after "all". */
const LATE_EXCEPTION = /(?<=(?:,|\band) )not (?:the|my|by|to|in|on|for)\b|(?<=\b(?:all|everything|everyone) )but\b/iy;
/** "Keep it private" asks for something, and "keep the rest" does not. */
export const MAKES_IT = /^keep (?:it|this|them) (?!as\b|the\b|un|off\b|on\b)\w/i;
const LISTS_ON = /^[^,.]{1,30}(?:,| and | or )/;
/** A comment that is left is also sent. */
const COMPOSES = /^(?:leave|write) an? /i;
/** In a list of details, this "email" sends nothing. */
const LABELS_ADDRESS = /^e-?mail:? \S+@\S+?(?:[,;]|\.?$| and )/i;
/** These follow a verb, so the unknown word that opens a phrase before them is one. */
const OBJECT_STARTS = /^(?:the|my|our|this|that|these|it|them|me|all|an?)$/;
const OPENS_WITH_VERB = /^first(?:,| \w+ (?:the|my|it)\b)/i;
/** After these a noun comes. "Please", "can you" and "I want to" leave the verb still to come. */
const NOUN_STARTS = /^(?:an?|the|my|our|this|that|in|on|for|with|from|of|under)$/;

/** Where each quotation's own text starts and ends. */
export const quotationsIn = (text: string): [number, number][] =>
  [...text.matchAll(QUOTED)].flatMap(({ indices }) => indices?.slice(1).filter(Boolean) as [number, number][]);

const isPlainForm = ({ plain }: Word): boolean => !/(?:[^s]s|...ing|[^e]ed)$|[^a-z]/.test(plain);

export const isVerb = (word: Word): boolean => (LIGHT.has(word.stem) || DEEDS.has(word.stem)) && isPlainForm(word);

function opensException(text: string, { start }: Word): boolean {
  LATE_EXCEPTION.lastIndex = start;
  return EXCEPTION.test(text.slice(start)) || LATE_EXCEPTION.test(text);
}

export function termsOf(text: string): Term[] {
  const quotations = quotationsIn(text);
  const words = wordsOf(text);
  /** Capitals tell of a name only in a text that has lower case too. */
  const cased = words.some((word) => /^\p{Ll}/u.test(word.text)) || words.length < 5;
  const isEnglish =
    words.filter(({ text: word }) => FILLERS.has(word.toLowerCase())).length >=
    words.filter(({ plain }) => FOREIGN_FILLERS.has(plain)).length;
  const isFiller = ({ plain }: Word): boolean => (isEnglish ? FILLERS : FOREIGN_FILLERS).has(plain);
  let [phrase, aside, barred, spared, mayBeVerb] = [0, false, false, false, true];
  return words.map((word, at): Term => {
    const [before, rest] = [words[at - 1], text.slice(word.start)];
    const quotation = quotations.find(([start, end]) => word.start >= start && word.start < end);
    const quoted = quotation !== undefined;
    const gap = quoted && (before?.start ?? -1) >= quotation[0] ? '' : text.slice(before?.end ?? 0, word.start);
    const opensSentence = !at || /[.!?]\W*\s|\n/.test(gap);
    const isYear = gap === ', ' && /^\d\d?$/.test(before?.stem ?? '') && /^(?:19|20)\d\d$/.test(word.plain);
    const next = words[at + 1];
    const joins =
      word.plain === 'or'
        ? /^(?:the|my)$/.test(next?.plain ?? '') && !spared
        : word.plain === 'so' && next && isVerb(next);
    const opensPhrase =
      opensSentence ||
      (!quoted && Boolean(joins)) ||
      (/[,;]|\s[-–—]\s/.test(gap) && !isYear) ||
      (!quoted && /^(?:and|then|but)$/.test(word.plain));
    if (at && opensPhrase) [phrase, mayBeVerb, barred] = [phrase + 1, true, false];
    if (/:\s/.test(gap) && aside) mayBeVerb = true;
    if (opensSentence || /;/.test(gap) || word.plain === 'then') [aside, spared] = [false, false];
    const excepts = !quoted && opensException(text, word);
    if (excepts) [spared, mayBeVerb] = [true, false];
    aside ||= !quoted && REASON.test(rest) && !/^(?:when|whether|that)$/.test(before?.plain ?? '');
    barred ||=
      !quoted && (BAR.test(rest) || (phrase > 0 && mayBeVerb && word.plain === 'keep' && !MAKES_IT.test(rest)));

    const named = cased && !opensSentence && /^\p{Lu}/u.test(word.text) && !/^I(?:['’]|$)/.test(word.text);
    const takesObject =
      isEnglish &&
      !named &&
      !isFiller(word) &&
      isPlainForm(word) &&
      OBJECT_STARTS.test(words[at + 1]?.plain ?? '') &&
      /^ $/.test(text.slice(word.end, words[at + 1]?.start));
    // In "I would like", "like" is no verb of the page's.
    const verb =
      !quoted &&
      mayBeVerb &&
      (isVerb(word) || takesObject) &&
      !(phrase > 0 && LABELS_ADDRESS.test(rest)) &&
      !(word.plain === 'like' && /^(?:would|id|wed)$/.test(before?.plain ?? ''));
    if (verb && !barred && phrase > 0 && !/^(?:am|are|have|im|ive)$/.test(before?.plain ?? '')) aside = false;
    // An exception runs on through "and" to the next verb, unless it came first: "Instead of A, B".
    if (verb || (!excepts && gap.includes(',') && !LISTS_ON.test(rest))) spared = false;
    const isState = STATES.has(word.plain) && /^(?:to|as)$/.test(before?.plain ?? '');
    const isTurn = opensPhrase && word.plain === 'first' && OPENS_WITH_VERB.test(rest);
    const filler = (isFiller(word) || excepts || isTurn) && !verb && !named && !isState;
    mayBeVerb &&=
      (filler && (!NOUN_STARTS.test(word.plain) || before?.plain === 'after')) ||
      /^(?:first|next|dont|not)$/.test(word.plain);
    const exact = !filler && !verb && (quoted || named || /[\d@]/.test(word.stem + word.text));
    const light = verb
      ? LIGHT.has(word.stem) && !DEEDS.has(word.stem) && !COMPOSES.test(rest)
      : !exact && PARTS.has(word.stem);
    const kind = filler ? 'filler' : light ? 'light' : verb ? 'deed' : 'thing';
    return { ...word, kind, exact, quoted, phrase, aside: aside || spared, barred, spared };
  });
}

/** The text from one term to another, as it was typed. */
export const spanOf = (text: string, terms: Term[]): string => text.slice(terms[0]?.start, terms.at(-1)?.end);

export const phraseNumbers = (terms: Term[]): number[] => [...new Set(terms.map(({ phrase }) => phrase))];

export const phrasesOf = (terms: Term[]): Term[][] => [...groupBy(terms, ({ phrase }) => phrase).values()];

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
