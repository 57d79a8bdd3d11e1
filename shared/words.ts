/** Scripts that put no spaces between words count each character as one. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';

export const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');

export const wordsIn = (text: string): string[] => text.normalize().toLowerCase().match(WORD) ?? [];

/** Whether a text holds these words whole and in a row, case and punctuation aside. */
export function hasWords(text: string, words: string): boolean {
  const wanted = wordsIn(words).join(' ');
  return wanted !== '' && ` ${wordsIn(text).join(' ')} `.includes(` ${wanted} `);
}

/** Each stands at the place of its number. */
export const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
