import { remembering, sumOf, wordSet } from '../collections.ts';
import type { Candidate } from './model.ts';
import { isRoleWord, mayMean } from './roles.ts';

/** Ranks controls against a goal in plain words. A score depends on no other control, so frames' scores compare. */

/** What a word of the goal earns, by where the control has it. */
const WEIGHTS = {
  /** Words that say what the control is. */
  subject: { name: 1, purpose: 0.8, section: 0.5, row: 0.45 },
  /** Words after "in", "for", "next to"…, which say where it is. */
  place: { name: 0.9, purpose: 0.5, section: 1, row: 0.9 },
};
/** What is left of a score when the name is all other words, the role is another, or the control is disabled. */
const KEPT = { otherWords: 0.8, otherRole: 0.55, disabled: 0.95 };
const LEAST_SCORE = 0.2;

const PLACE_WORDS = wordSet('in inside within under below for of on at near beside from');
const FILLERS = wordSet('the a an to that this with and my your s please');
const PLACE_KINDS = wordSet('form section row card dialog panel area table list frame page');
const VERBS = wordSet('click press tap find fill enter type choose');

/** Spellings of one thing, applied to the goal and the page alike. */
const SAME: [RegExp, string][] = [
  [/\be-mail/g, 'email'],
  [/\b(?:sign|log)[ -]?(in|out|up)\b/g, 'sign$1'],
  [/\b(?:telephone|mobile)\b/g, 'phone'],
  [/\b(?:post(?:al)? ?code|zip code)\b/g, 'zip'],
  [/\b(?:remove|trash)\b/g, 'delete'],
  [/\b(?:basket|bag)\b/g, 'cart'],
  [/\bdrop[ -]down\b/g, 'dropdown'],
  [/\b(check|text) box\b/g, '$1box'],
  [/\bradio button\b/g, 'radio'],
  [/\bnext to\b/g, 'beside'],
  [/\bclose\b/g, 'dismiss'],
];
const ANY_SAME = new RegExp(SAME.map(([pattern]) => pattern.source).join('|'));
/** Scripts without spaces go character by character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}])+/gu;

const singular = (word: string): string => (word.length > 3 ? word.replace(/(?<=ss)es$|(?<!s)s$/, '') : word);

function wordsIn(text: string): string[] {
  let plain = text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
  if (ANY_SAME.test(plain)) for (const [pattern, word] of SAME) plain = plain.replace(pattern, word);
  return (plain.match(WORD) ?? []).filter((word) => !FILLERS.has(word)).map(singular);
}

interface Goal {
  role?: string;
  terms: { word: string; part: keyof typeof WEIGHTS }[];
}

function parseGoal(goal: string): Goal {
  const words = wordsIn(goal);
  if (words.length > 1 && VERBS.has(words[0] ?? '')) words.shift();
  const turn = words.findIndex((word, at) => at > 0 && PLACE_WORDS.has(word));
  const subject = turn < 0 ? words : words.slice(0, turn);
  // In "the date of birth field" the role comes last of all.
  const role = subject.findLast(isRoleWord) ?? words.slice(-1).find(isRoleWord);
  const terms = words.flatMap((word, at): Goal['terms'] => {
    const part = at < subject.length ? 'subject' : 'place';
    const idle = word === role || PLACE_WORDS.has(word) || (part === 'place' && PLACE_KINDS.has(word));
    return idle ? [] : [{ word, part }];
  });
  return { role, terms };
}

/** Scores a control from 0, when it has nothing to do with the goal, to 1. */
export function goalScorer(goal: string): (control: Candidate) => number {
  const { role, terms } = parseGoal(goal);
  const asked = new Set([role, ...terms.map(({ word }) => word)]);
  // Twins share their names, and neighbours their rows and sections.
  const read = remembering(wordsIn);

  return (control) => {
    const fitsRole = role === undefined || mayMean(role, control.role);
    if (!terms.length) return role && fitsRole ? 1 : 0;
    const name = read(control.name).filter((word) => !PLACE_WORDS.has(word));
    const has = {
      name,
      purpose: read(control.purposes.join(' ')),
      section: read(control.section),
      row: read(control.row),
    };
    const places = Object.keys(has) as (keyof typeof has)[];
    const earned = sumOf(terms, ({ word, part }) =>
      Math.max(...places.map((at) => (has[at].includes(word) ? WEIGHTS[part][at] : 0))),
    );
    const explained = name.filter((word) => asked.has(word)).length / (name.length || 1);
    // "Select all" and "New tab" have a role's word as part of their names.
    const namesRole = role !== undefined && name.includes(role);
    const score =
      (earned / terms.length) *
      (KEPT.otherWords + (1 - KEPT.otherWords) * explained) *
      (fitsRole || namesRole ? 1 : KEPT.otherRole) *
      (control.enabled ? 1 : KEPT.disabled);
    return score < LEAST_SCORE ? 0 : score;
  };
}

export interface Ranked<T> {
  control: T;
  score: number;
}

/** The controls that score at all, best first; equals keep their order. */
export const rank = <T>(controls: readonly T[], scoreOf: (control: T) => number): Ranked<T>[] =>
  controls
    .map((control) => ({ control, score: scoreOf(control) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
