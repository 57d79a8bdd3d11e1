/** A test's goal speaks of passwords more often than other goals, and spells out plainer ones. */

import { wordSet } from '../../../shared/collections.ts';
import { Passwords, withoutNames } from '../../agent/language/passwords.ts';
import { quotationsIn } from '../../agent/language/terms.ts';
import { FILLERS } from '../../language/lexicon.ts';

const KEY = String.raw`\b(?:pass(?:word|code|phrase)|passwd|pwd?|pin(?=\D{1,6}\d{4,8}\b))\b`;
const VALUE = String.raw`(?:"([^"]+)"|“([^”]+)”|‘([^’]+)’|'([^']+)'(?!\w)|\x60([^\x60]+)\x60|(\S*[^\s.,;]))`;
const FIELD = '(?: (?:field|box|input))?';

const WORDINGS = [
  String.raw`${KEY}["”']?(?:${FIELD} (?:with|to)(?= )| (?:is|of|as|from)(?= ))?(?:\s*[:=]\s*|\s+)${VALUE}`,
  String.raw`${KEY} from \S+ to ${VALUE}`,
  String.raw`(?<!\S)${VALUE} (?:as|for) (?:the |my |a |its )?(?:\w+ )?${KEY}`,
  String.raw`\b(?:type|enter|put|fill in|fill|and) ${VALUE} in(?:to)? (?:the )?["“']?(?:\w+ )?${KEY}`,
  String.raw`\b(?:(?:log|sign) ?in (?:as|with)|credentials:?) [^\s/]+ ?/ ?${VALUE}`,
].map((wording) => new RegExp(wording, 'gi'));

/** What follows "password" in a sentence about one. */
const TALK = wordSet(
  `field fields box input reset recovery change changed changes updated saved stored strength meter hint policy rules
  error errors message warning prompt page form screen dialog link button label confirmation manager settings length
  empty blank required missing wrong incorrect invalid valid too short shorter long longer weak strong hidden masked
  visible shown shows show says appears gives fails works displays causes keeps stays remains matches not no twice
  cannot rejected accepted refused still ask asks check verify expect make click press submit`,
);

const isTalk = (word: string): boolean =>
  /n['’]t$/i.test(word) || TALK.has(word.toLowerCase()) || FILLERS.has(word.toLowerCase());

/** Within a quotation, as in 'Password is required', the word is the page's. */
export function passwordsInTest(text: string, secretNames: string[]): string[] {
  const quotations = quotationsIn(text);
  const found = WORDINGS.flatMap((wording) => [...text.matchAll(wording)]).flatMap((match) => {
    const [said, ...values] = match;
    const bare = values.pop()?.replace(/^([^(]*)\)$/, '$1');
    const isQuoted = quotations.some(([start, end]) => match.index >= start && match.index + said.length <= end + 1);
    const isPlain = /^\p{L}+\W*$/u.test(bare ?? '');
    const isWord = bare !== undefined && (isTalk(bare.replace(/["”':]+$/, '')) || !/[\p{L}\p{N}]/u.test(bare));
    if (isWord || (isQuoted && isPlain)) return [];
    return values.find(Boolean) ?? (isQuoted ? bare?.replace(/["”']$/, '') : bare) ?? [];
  });
  return [...new Set(withoutNames(found, secretNames))];
}

/** The goal as it may be stored and shown. */
export const concealGoal = (goal: string): string => new Passwords([], passwordsInTest).conceal(goal);
