import { wordSet } from '../../../shared/collections.ts';
import { NUMBER_WORDS } from '../../../shared/words.ts';

/** A goal as words that keep their places, so that a value can be cut out as it was typed. */

export interface Token {
  /** Without case, and without punctuation unless it is part of a number or an address. */
  key: string;
  start: number;
  end: number;
}

export const ARTICLES = wordSet('the a an');

/** Words that begin another clause. */
export const JOINERS = wordSet('and then or but also plus afterwards und dann oder et puis ou y luego và rồi');

/** Words that add a condition, a place or a choice to a request, or point at something instead of naming it. */
const QUALIFIERS = wordSet(
  'from to in into on at for with without of by as via if unless except when while until after before not no never ' +
    'instead only again twice too now later today tomorrow all every everything each both any other others rest ' +
    'it them this that these those here my our your me first last next previous most least best cheapest newest oldest',
);

export const isFiller = ({ key }: Pick<Token, 'key'>): boolean =>
  ARTICLES.has(key) || JOINERS.has(key) || QUALIFIERS.has(key);

const OPENING =
  /^(?:(?:hi|hello|hey|ok|okay|please|pls|kindly|just|now|(?:can|could|would|will) you|i (?:want|need|would like)(?: you)? to|id like(?: you)? to) )+/;
const CLOSING = /(?: (?:please|pls|thanks|thank you|for me))+$/;

/** The number that `12` or `twelve` is; 0 for any other word. */
export const countIn = (word: string): number =>
  /^\d{1,6}$/.test(word) ? Number(word) : Math.max(0, NUMBER_WORDS.indexOf(word.toLowerCase()));

export function tokensOf(text: string): Token[] {
  return [...text.matchAll(/\{\{[^{}\s]+\}\}|[^\s"“”«»]+/gu)].flatMap(({ 0: chunk, index }) => {
    const [, lead = '', core = ''] = /^([('‘[¿¡]*)(.*?)[.,;:!?)'’\]…]*$/su.exec(chunk) ?? [];
    const lower = core.normalize().toLowerCase();
    const key = /[\p{N}@/{]/u.test(lower) ? lower : lower.replace(/\p{Pd}|['’]/gu, '');
    const start = index + lead.length;
    return key ? { key, start, end: start + core.length } : [];
  });
}

/** Without "please", "could you" and the like at either end. */
export function requestOf(text: string): Token[] {
  const tokens = tokensOf(text);
  const line = tokens.map(({ key }) => key).join(' ');
  const count = (pattern: RegExp): number => pattern.exec(line)?.[0].trim().split(' ').length ?? 0;
  return tokens.slice(count(OPENING), tokens.length - count(CLOSING));
}

/** Whether punctuation parts a token from the one before it. */
export const followsPause = (text: string, before: Token, token: Token): boolean =>
  /[.,;:!?\n]/.test(text.slice(before.end, token.start));
