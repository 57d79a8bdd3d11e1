const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ı: 'i', ł: 'l', ø: 'o', đ: 'd', æ: 'ae', œ: 'oe', ς: 'σ' };

/** The Vietnamese hook stays, or its word for a card would be the English "the". */
const unaccented = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u0308\u030a-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[ßıłøđæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** A label, attribute or key as plain words: `billingAddress2` and `Billing address 2:` read alike. */
export const plain = (text: string | undefined): string =>
  unaccented(
    (text ?? '')
      .normalize('NFKC')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2'),
  )
    .replace(/(\p{L})(?=\d)|(\d)(?=\p{L})/gu, '$& ')
    .replace(/[^\p{L}\p{M}\p{N}〒]+/gu, ' ')
    .trim();

/** For telling whether two names are the same but for case, accents, spaces and punctuation. */
export const squashed = (text: string | undefined): string =>
  plain(text)
    .normalize('NFD')
    .replace(/ |\u0309/g, '')
    .normalize('NFC');

/** The letters of scripts that put spaces between words. */
const SPACED = '[a-z\\u0370-\\u052f\\u0900-\\u097f]';
const isSpaced = new RegExp(SPACED);
/** A phrase this long is found inside compounds, inflections and run-together names too. */
const DISTINCT_LETTERS = 7;

function sourceOf(phrase: string): string {
  const words = phrase.split('…').map(plain);
  const letters = words.join('').replaceAll(' ', '');
  const bounded = (edge: string | undefined, open: boolean): boolean =>
    !open &&
    isSpaced.test(edge ?? '') &&
    (letters.length < DISTINCT_LETTERS || /(?:^| )\S\S?(?: |$)/.test(words.join(' ')));
  return [
    bounded(letters[0], phrase.startsWith('*')) ? `(?<!${SPACED})` : '',
    words.map((part) => part.replaceAll(' ', ' ?')).join('.{0,30}'),
    bounded(letters.at(-1), phrase.endsWith('*')) ? `(?!${SPACED})` : '',
    /\d$/.test(letters) ? '(?!\\d)' : '',
  ].join('');
}

/**
 * A list of phrases, parted by commas or lines, to look for in `plain` text. A space in a phrase is optional.
 * `*` lets a word run on at that end, `…` stands for a few words, and a phrase after `=` must be all that is said.
 */
export class Phrases {
  readonly #list: string;
  #compiled?: { anywhere: RegExp; whole: Set<string> };

  constructor(list: string) {
    this.#list = list;
  }

  get #patterns(): { anywhere: RegExp; whole: Set<string> } {
    if (this.#compiled) return this.#compiled;
    const phrases = this.#list.split(/\s*[,\n]\s*/).filter(Boolean);
    const sources = phrases
      .filter((phrase) => !phrase.startsWith('='))
      .sort((a, b) => b.length - a.length)
      .map(sourceOf);
    const whole = new Set(
      phrases.filter((phrase) => phrase.startsWith('=')).map((phrase) => plain(phrase).replaceAll(' ', '')),
    );
    this.#compiled = { anywhere: new RegExp(sources.join('|') || '(?!)', 'g'), whole };
    return this.#compiled;
  }

  /** `core` is the text without the words that add nothing, such as "please enter your". */
  foundIn(text: string, core: string = text): boolean {
    return this.isAllOf(text) || this.isAllOf(core) || text.search(this.#patterns.anywhere) >= 0;
  }

  isAllOf(text: string): boolean {
    return this.#patterns.whole.has(text.replaceAll(' ', ''));
  }

  /** The text without any phrase of any list, where they overlap too. */
  static removedFrom(text: string, lists: Phrases[]): string {
    const letters = text.split('');
    for (const phrases of new Set(lists))
      for (const { index, 0: found } of text.matchAll(phrases.#patterns.anywhere))
        letters.fill(' ', index, index + found.length);
    return letters.join('').replace(/ +/g, ' ').trim();
  }

  removedFrom(text: string): string {
    return Phrases.removedFrom(text, [this]);
  }
}
