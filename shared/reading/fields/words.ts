/** A label, key or class list as plain words: `og:priceAmount` is `og price amount`. */
export const wordsOf = (name: string): string =>
  name
    .normalize('NFC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Matches a text that is one of these alternatives. */
export const exactly = (...alternatives: string[]): RegExp => new RegExp(`^(?:${alternatives.join('|')})$`, 'u');

/** Latin, Greek and Cyrillic letters. Chinese and Japanese have no spaces to go by. */
const SPACED_LETTER = '[a-zà-ӿḀ-ỹ]';

/** Matches a text that has one of these alternatives as whole words. */
export const anyOf = (...alternatives: string[]): RegExp =>
  new RegExp(`(?<!${SPACED_LETTER})(?:${alternatives.join('|')})(?!${SPACED_LETTER})`, 'u');

/** The share of the shorter text's words that the other has too. */
export function likeness(a: string, b: string): number {
  const [few = [], many = []] = [a, b].map((text) => wordsOf(text).split(' ')).sort((x, y) => x.length - y.length);
  const shared = few.filter((word) => word && many.includes(word)).length;
  // One or two words are in many a title by chance.
  return shared / Math.max(few.length, Math.min(3, many.length));
}
