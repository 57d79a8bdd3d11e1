import { distinctBy } from '../../../shared/collections.ts';
import type { Candidate, Ranked } from '../../../shared/reading/fields/candidate.ts';
import { conceptOf } from '../../../shared/reading/fields/concepts/index.ts';
import { HEADLINE } from '../../../shared/reading/fields/page-text.ts';
import { rank } from '../../../shared/reading/fields/rank.ts';
import { lettersOf } from '../../../shared/reading/fields/words.ts';
import { countWords } from '../../../shared/text.ts';
import { type Wanted, wantsAddress } from './shape.ts';
import { LIKELY } from './verdict.ts';

/**
 * A page seldom uses the words of a caller's own field. What the model is then offered are the page's salient values:
 * its headline, its sums of money, and whatever it labels or declares.
 */

const SALIENCE = {
  headline: 1,
  labelledMoney: 1,
  money: 0.8,
  labelled: 0.75,
  declared: 0.7,
  plain: 0.45,
  fragment: 0.2,
  scripted: 0.15,
};
/** A value gains this much from standing in a second place. */
const REPEATED = 0.2;
/** Under this score a label only shares a word with the field, which is worth about as much as salience. */
const WELL_LABELLED = 0.45;
const MOST_SALIENT = 60;
const BY_KEY_ALONE = { common: 0.2, other: 0.65 };

const isMoney = (text: string): boolean => /\p{Sc} ?\d|\d ?\p{Sc}/u.test(text);

function kindOf({ text, context, source, place }: Candidate, isNumeric: boolean): keyof typeof SALIENCE {
  const words = countWords(text.replace(/[\d.,]+/g, ' '));
  if (source === 'embedded-json' || (source === 'page' && place.attribute)) return 'scripted';
  if (isNumeric && words > 1) return 'fragment';
  if (isMoney(text)) return !isNumeric ? 'fragment' : place.label ? 'labelledMoney' : 'money';
  if (context.includes(HEADLINE)) return 'headline';
  if (source !== 'page') return source === 'meta' && words > 20 ? 'plain' : 'declared';
  if (/[:：]$/.test(text)) return 'fragment';
  if (place.label) return 'labelled';
  return /^[\p{Ll}&([]/u.test(text) ? 'fragment' : 'plain';
}

const keyOf = ({ value }: Ranked): unknown => (typeof value === 'string' ? lettersOf(value) : value);

const bestOfEach = (options: Ranked[]): Ranked[] =>
  distinctBy(
    options.toSorted((a, b) => b.score - a.score),
    keyOf,
  );

/** Salience alone never makes a value likely. */
function byName(field: Wanted, all: Candidate[]): Ranked[] {
  if (conceptOf(field) || field.format || field.enum) return rank(field, all);
  const candidates = wantsAddress(field) ? all : all.filter(({ text }) => !/^https?:\/\//.test(text));
  const isNumeric = field.type === 'number' || field.type === 'integer';
  const salienceOf = (candidate: Candidate): number => SALIENCE[kindOf(candidate, isNumeric)] * candidate.weight;
  const salient = candidates
    .filter(({ text }) => !isNumeric || /\d/.test(text))
    .map((candidate) => ({ candidate, salience: salienceOf(candidate) }))
    .sort((a, b) => b.salience - a.salience)
    .slice(0, MOST_SALIENT)
    .map(({ candidate }) => candidate);

  function rescored(option: Ranked): Ranked {
    const isNamed = option.score >= WELL_LABELLED || lettersOf(option.candidate.label ?? '') === lettersOf(field.name);
    if (isNamed) return option;
    const agreeing = option.agreeing.toSorted((a, b) => salienceOf(b) - salienceOf(a));
    const [candidate = option.candidate] = agreeing;
    const isRepeated = agreeing.some(
      ({ element }) => !element.contains(candidate.element) && !candidate.element.contains(element),
    );
    const salience = (salienceOf(candidate) + (isRepeated ? REPEATED : 0)) / (1 + 2 * REPEATED);
    return { ...option, candidate, agreeing, score: LIKELY * Math.max(salience, option.score) };
  }
  const half = MOST_SALIENT / 2;
  const options = [candidates, salient.slice(0, half), salient.slice(half)].flatMap((some) => rank(field, some));
  return bestOfEach(options.map(rescored));
}

/**
 * The values that a page offers for a field, the likeliest first. A page may well label `size.width` as "Width", but
 * what it calls the name or the price is its subject's, and seldom `seller.name` or `shipping.price`.
 */
export function shortlist(field: Wanted, candidates: Candidate[]): Ranked[] {
  const options = byName(field, candidates);
  if (!field.key) return options;
  const bare = { ...field, name: field.key, description: undefined };
  const byKey = byName(bare, candidates);
  // Where several sections have such a label, only their headings can say whose value it is.
  const sections = new Set(byKey.filter(({ score }) => score >= WELL_LABELLED).map(({ candidate }) => candidate.under));
  const share = conceptOf(bare) || sections.size > 1 ? BY_KEY_ALONE.common : BY_KEY_ALONE.other;
  return bestOfEach([...options, ...byKey.map((option) => ({ ...option, score: option.score * share }))]);
}
