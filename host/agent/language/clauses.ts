import type { SubTask } from '../../../shared/runs.ts';
import { isVerb, type Term, termsOf } from './terms.ts';
import { isSlipOf } from './words.ts';

export interface Clause {
  text: string;
  /** Absent if its words do not say. */
  kind?: Extract<SubTask['kind'], 'act' | 'answer'>;
}

const QUESTION_WORDS = 'what whats which who whom whose when where why how'.split(' ');
const READING_VERBS =
  'tell list compare summarise summarize describe explain extract collect gather count research'.split(' ');
/** They ask for facts at the end of a goal, and for a place on the page before a deed. */
const FINDING_VERBS = 'find get give show lookup check see read search'.split(' ');
const YES_OR_NO = /^(?:is|are|does|did|was|were|has|do (?:they|you|i|we))\b(?! not)/i;

const firstWord = (terms: Term[]): Term | undefined =>
  terms.find(({ kind, plain }) => kind !== 'filler' || QUESTION_WORDS.includes(plain));

const among = (words: string[], { plain }: Term): boolean => words.includes(plain);

function opensClause(phrase: Term[]): boolean {
  const first = firstWord(phrase);
  if (!first || first.exact || first.aside) return false;
  return (
    first.kind === 'deed' ||
    (first.kind === 'light' && isVerb(first)) ||
    among([...READING_VERBS, ...QUESTION_WORDS], first)
  );
}

function kindOf(text: string, terms: Term[], isLast: boolean): Clause['kind'] {
  const own = terms.filter(({ aside }) => !aside);
  const first = firstWord(own);
  if (!first) return undefined;
  if (among([...QUESTION_WORDS, ...READING_VERBS], first) || YES_OR_NO.test(text)) return 'answer';
  if (among(FINDING_VERBS, first)) {
    if (
      /^\W*\w+ (?:out|me|if|whether)\b/i.test(text.slice(first.start)) ||
      own.some((term) => among(QUESTION_WORDS, term))
    )
      return 'answer';
    if (!isLast || first.plain === 'search') return 'act';
    return among(['show', 'check'], first) ? undefined : 'answer';
  }
  if (first.kind !== 'thing' && isVerb(first)) return 'act';
  const slipped = [...QUESTION_WORDS, ...READING_VERBS].some((word) => isSlipOf(first.plain, word));
  return slipped || /\?\W*$/.test(text) ? 'answer' : undefined;
}

/** Cuts a goal before each phrase that has a verb of its own. One without, as in "with A and B", stays with its verb. */
export function clausesOf(goal: string): Clause[] {
  const terms = termsOf(goal);
  const groups: Term[][] = [];
  for (const phrase of new Set(terms.map((term) => term.phrase))) {
    const own = terms.filter((term) => term.phrase === phrase);
    const last = groups.at(-1);
    const dictated =
      last && /\b(?:saying|that says)\b:? [^"“'‘]|: [^"“'‘]/.test(goal.slice(last[0]?.start, last.at(-1)?.end));
    const cuts =
      opensClause(own) && (!dictated || firstWord(own)?.kind === 'deed' || own.some((term) => term.plain === 'then'));
    const hasVerb = last?.some((_, at) => last[at - 1]?.phrase !== last[at]?.phrase && opensClause(last.slice(at)));
    const leadsOn = last?.every(({ kind }) => kind === 'filler');
    if (last && (leadsOn || !(cuts && hasVerb))) last.push(...own);
    else groups.push(own);
  }
  return groups.map((group, at) => {
    const opening = /["“«‘']$/.test(goal.slice(0, group[0]?.start)) ? 1 : 0;
    const text = goal
      .slice(at ? (group[0]?.start ?? 0) - opening : 0, groups[at + 1]?.[0]?.start)
      .replace(/^(?:and|but)\s+|[\s,;]+$/gi, '');
    const from = group.findIndex(
      (term, index) => group[index - 1]?.phrase !== term.phrase && opensClause(group.slice(index)),
    );
    const own = termsOf(text);
    return {
      text,
      kind: kindOf(text, from > 0 ? own.slice(from - (group.length - own.length)) : own, at === groups.length - 1),
    };
  });
}
