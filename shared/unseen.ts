/** Characters that draw nothing, in which a page could hide words, reorder a line or command a terminal. */

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are what is taken out
// biome-ignore-start lint/suspicious/noMisleadingCharacterClass: each joiner and selector is meant alone
/**
 * Controls, but for white space and the two that reading/marks.ts writes with, and Unicode's default ignorables.
 * As ranges, which compile quicker than a property.
 */
const UNSEEN =
  /[\x00\x03-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}]+/gu;
const SHAPING = /^[\u180b-\u180d\ufe0e\ufe0f]?[\u200c\u200d]?$/;
const MARK_OR_BREAK = /[\x01\x02\v\f\r\x85\u2028\u2029]/g;
// biome-ignore-end lint/suspicious/noMisleadingCharacterClass: as above
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

/** Emoji, Persian and Indic scripts need one selector or joiner after a character. */
const shapes = (run: string, at: number, text: string): boolean => text.charCodeAt(at - 1) > 0x7f && SHAPING.test(run);

export const dropUnseen = (text: string): string =>
  text.replace(UNSEEN, (run, at) => (shapes(run, at, text) ? run : ''));

const spelt = (run: string): string =>
  run.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Writes them, and every line break but `\n`, as JSON escapes. Dropping one this late could join `@` to a number. */
export const spellUnseen = (text: string): string =>
  text.replace(UNSEEN, (run, at) => (shapes(run, at, text) ? run : spelt(run))).replace(MARK_OR_BREAK, spelt);
