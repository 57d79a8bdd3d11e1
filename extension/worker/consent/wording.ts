import {
  ASSENTS,
  CODES,
  CODES_UNSPACED,
  type Consequence,
  LEAD_INS,
  MESSAGES,
  NOTICES,
  NOUNS_UNSPACED,
  REPLIES,
  TRIFLES,
  TRIFLES_UNSPACED,
  VERBS,
  WARNINGS,
} from './vocabulary.ts';

const START = '(?<![\\p{L}\\p{M}])';
const END = '(?![\\p{L}\\p{M}-])';

const pattern = (source: string): RegExp => new RegExp(source.replace(/\n\s*/g, ''), 'u');
const word = (words: string): string => `${START}(?:${words})${END}`;

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+|\p{Cf}/giu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ');

const RULES = (Object.keys(VERBS) as Consequence[]).map((consequence) => {
  const { first, either, unspaced } = VERBS[consequence];
  const warning = WARNINGS[consequence as keyof typeof WARNINGS];
  return {
    consequence,
    command: pattern(`^(?:(?:${LEAD_INS}) )*(?:${first}|${either})${END}|${word(either)}$|${unspaced}`),
    mention: pattern(`${word([first, either, warning].filter(Boolean).join('|'))}|${unspaced}`),
  };
});

/** Every question about cookies says that this can be done. */
const CONSENT = '(?:revoke|withdraw) (?:\\p{L}+ )?consent';

const HARMLESS: Partial<Record<Consequence, RegExp>> = {
  delete: pattern(`${word(TRIFLES)}|${TRIFLES_UNSPACED}|^${CONSENT}`),
  send: pattern(`${word(CODES)}|${CODES_UNSPACED}|^send (?:to (?:back|front)|backward)`),
  pay: pattern(`^(?:pay (?:later|monthly|yearly|annually)|buy (?:it )?again)|^${CONSENT}`),
};
const NOUN = pattern(NOUNS_UNSPACED);
/** Verbs that are also kinds of thing: "Book (12)", "Book: Emma", "Format: Book". */
const KIND = /^(?:book|rent|reserve) ?(?::|\(\d+\)$)|: ?(?:book|rent|reserve)$/;
const ASSENT = pattern(`^(?:${ASSENTS})${END}`);
const REPLY = pattern(`^(?:${REPLIES})(?: all)?$`);
const NOTICE = pattern(NOTICES);
const WARNING = pattern(`[?？]|${Object.values(WARNINGS).join('|')}`);
const MESSAGE = pattern(MESSAGES);
/** "Save and publish", "Yes, delete it" and "Send (Ctrl+Enter)" each hold a command. */
const CLAUSE_BREAK = /[,;:(|·&]| (?:[-–—]|and|und|et|y|e|en|и) /;
/** What makes a command harmless stands next to its verb; further on come the words of a title. */
const OBJECT_WORDS = 5;

const trimmed = (text: string): string => text.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, '');

function isHarmless(consequence: Consequence, clause: string): boolean {
  const words = clause.split(' ');
  const object = / from (?:\S+ ){1,2}$/.exec(`${clause} `)?.[0] ?? '';
  return HARMLESS[consequence]?.test(words.slice(0, OBJECT_WORDS).join(' ') + object) ?? false;
}

/** What a control's name tells the page to do. A question, such as a heading of an FAQ, tells it nothing. */
export function commandIn(name: string): Consequence | undefined {
  const text = plain(name);
  if (/[?？]\s*$/.test(text) || NOUN.test(text)) return undefined;
  const clauses = text.replace(KIND, '').split(CLAUSE_BREAK).map(trimmed);
  return RULES.find(({ consequence, command }) =>
    clauses.some((clause) => command.test(clause) && !isHarmless(consequence, clause)),
  )?.consequence;
}

/** What a dialog asks leave for: the first of the four that it mentions. */
export function mentionedIn(sentence: string): Consequence | undefined {
  const text = plain(sentence);
  const found = RULES.flatMap(({ consequence, mention }) => {
    const at = text.search(mention);
    const around = text.length < 40 ? text : (text.slice(at).split(/[.?!]/)[0] ?? '');
    return at < 0 || isHarmless(consequence, around) ? [] : { consequence, at };
  });
  return found.sort((a, b) => a.at - b.at)[0]?.consequence;
}

/** A notice only tells, whatever verbs it holds: it neither asks nor warns. */
export const isNotice = (dialog: string): boolean => NOTICE.test(plain(dialog)) && !WARNING.test(plain(dialog));

export const isAssent = (name: string): boolean => ASSENT.test(trimmed(plain(name)));

export const isReply = (name: string): boolean => REPLY.test(trimmed(plain(name)));

export const namesMessage = (name: string): boolean => MESSAGE.test(plain(name));
