import { remembering, wordSet } from '../../collections.ts';
import type { Candidate, Field, Ranked, Source, Value } from './candidate.ts';
import { type Concept, isShown } from './concepts/concept.ts';
import { conceptOf } from './concepts/index.ts';
import { AROUND, STRUCK } from './page-text.ts';
import { typedValue } from './value.ts';
import { lettersOf, wordsOf } from './words.ts';

const TRUST: Record<Source, number> = { 'json-ld': 0.95, microdata: 0.95, meta: 0.9, page: 1, 'embedded-json': 0.75 };
const STRENGTH = {
  /** The label is the field's name, has it among other words, or shares words with the description. */
  named: 0.9,
  mentioned: 0.55,
  described: 0.4,
  /** The element's own class or id says so, or that of one around it. */
  hinted: 0.62,
  hintedAround: 0.45,
  /** Nothing names it, but it is one of the field's options or in its format. */
  fitting: 0.35,
  otherwiseNamed: 0.25,
  /** Nothing speaks for it. Only a model could tell. */
  unnamed: 0.05,
};
/** What is left of a label that merely stands before the text, and of one on an attribute. */
const UNSURE_LABEL = 0.85;
const ATTRIBUTE = 0.65;
/** How much a value gains from its best candidate in another source, and from its second in the same one. */
const AGREEMENT = { other: 0.7, same: 0.2 };
const MOST_VALUES = 30;

const FILLER = wordSet('a an the of for in on to it its is as at by or and that this what which how s page gives');
const stemsOf = (text: string): string[] =>
  wordsOf(text)
    .split(' ')
    .filter((word) => word && !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)s$/, '').replace(/our$/, 'or'));

/** Gives a function that says how surely a label names the field. Pages repeat their labels, so answers are kept. */
function labelJudge(field: Field, concept: Concept | undefined): (label: string) => number {
  const [name, description] = [stemsOf(field.name), stemsOf(field.description ?? '')];
  // When only the description says what is wanted, the name is a poor guide.
  const isNameLoose = concept && !conceptOf({ ...field, description: '' });
  return remembering((label) => {
    const [words, stems] = [wordsOf(label), stemsOf(label)];
    const listed = concept?.labels.find(([pattern]) => pattern.test(words))?.[1];
    if (listed || !stems.length) return listed ?? 0;
    if (stems.join('') === name.join('')) return isNameLoose ? STRENGTH.described : STRENGTH.named;
    if (concept) return 0;
    const share = (some: string[], all: string[]): number =>
      some.filter((stem) => all.includes(stem)).length / some.length;
    if (name.length && share(name, stems) === 1) return STRENGTH.mentioned + (0.2 * name.length) / stems.length;
    const covered = share(stems, [...name, ...description]);
    return covered > 0.5 ? STRENGTH.described * covered + 0.1 * Math.min(stems.length - 1, 2) : 0;
  });
}

function strengthJudge(field: Field, concept: Concept | undefined): (candidate: Candidate) => number {
  const ofLabel = labelJudge(field, concept);
  const name = wordsOf(field.name);
  const hint = concept ? concept.hint : new RegExp(`(?:^| )${name}s?(?: |$)`);
  const isFitting = Boolean(field.enum || field.format);
  const isNumeric = field.type === 'number' || field.type === 'integer';
  return (candidate) => {
    const { label, under, context, place, source, text } = candidate;
    const isNamedWithHeading = !concept && under && ofLabel(`${under} ${label}`) === STRENGTH.named;
    const labelled = isNamedWithHeading ? STRENGTH.named : label ? ofLabel(label) : 0;
    if (!isShown(candidate)) {
      // `seller: {name}` and `address: {city}` are named by two keys together.
      const nested = concept || !place.path ? 0 : ofLabel(place.path.slice(-2).join(' '));
      return (
        Math.max(labelled, nested > 0.8 ? nested : 0) *
        (source === 'page' && place.attribute?.startsWith('data-') ? ATTRIBUTE : 1)
      );
    }
    const [own = '', around = ''] = context.split(AROUND);
    const hinted = hint?.test(own) ? STRENGTH.hinted : hint?.test(around) ? STRENGTH.hintedAround : 0;
    const strength = Math.max(labelled * (place.label ? 1 : UNSURE_LABEL), hinted);
    if (concept) return strength;
    const isOwnLabel = text.length < 40 && ofLabel(text) === STRENGTH.named && !/\d/.test(text);
    if (isOwnLabel || own.includes(STRUCK)) return 0;
    // `Tax (8%)` is a label, whose number is not the tax.
    const saysItself =
      isNumeric && text.length < 40 && !/%\)/.test(text) ? ofLabel(text.replace(/[\d.,]+/g, ' ')) * UNSURE_LABEL : 0;
    // A label names both a cell and the cell's first piece. The whole is the better value.
    const completeness = 1 + Math.min(text.length, 100) / 10_000;
    // What the page calls the invoice date is not the date that it was paid.
    const isAnother = field.format && name.includes(' ') && (place.label || /^[\p{L} ]+[:：] /u.test(text));
    const least = !isFitting ? STRENGTH.unnamed : isAnother ? STRENGTH.otherwiseNamed : STRENGTH.fitting;
    return Math.max(strength * completeness, saysItself, least);
  };
}

type Scored = { candidate: Candidate; value: Value; score: number };

/** Independent sources that agree remove each other's doubt. A source that repeats itself removes little. */
function together(group: Scored[]): Ranked {
  const [best, ...others] = group.sort((a, b) => b.score - a.score) as [Scored, ...Scored[]];
  const heard = new Map([[best.candidate.source, 1]]);
  let doubt = 1 - best.score;
  for (const { candidate, score } of others) {
    const times = heard.get(candidate.source) ?? 0;
    heard.set(candidate.source, times + 1);
    doubt *= 1 - score * ([AGREEMENT.other, AGREEMENT.same][times] ?? 0);
  }
  return {
    value: best.value,
    score: 1 - doubt,
    candidate: best.candidate,
    agreeing: group.map(({ candidate }) => candidate),
  };
}

/** The values that a page offers for a field, the likeliest first. */
export function rank(field: Field, candidates: Candidate[]): Ranked[] {
  const concept = conceptOf(field);
  const strengthOf = strengthJudge(field, concept);
  const groups = new Map<Value, Scored[]>();
  for (const candidate of candidates) {
    const named = strengthOf(candidate);
    const value =
      named || (concept && candidate.source !== 'embedded-json') ? typedValue(field, concept, candidate) : undefined;
    if (value === undefined) continue;
    const strength = Math.min(0.95, concept?.adjust?.(named, candidate) ?? named);
    if (!strength) continue;
    const key = typeof value === 'string' ? lettersOf(value) : value;
    const group = groups.get(key) ?? [];
    group.push({ candidate, value, score: strength * candidate.weight * TRUST[candidate.source] });
    groups.set(key, group);
  }
  const ranked = [...groups.values()].map(together);
  let other: Ranked[] | undefined;
  const rankOther = (wanted: Field): Ranked[] => (other ??= rank(wanted, candidates));
  return ranked
    .map((each) => ({ ...each, score: concept?.revise?.(each, ranked, rankOther) ?? each.score }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_VALUES);
}
