import { tidy } from '../../../shared/text.ts';
import { WORD, wordsIn } from '../../../shared/words.ts';

/** A line of a check is words, with `#` for a run of numbers and dates. It must be a whole phrase of the page. */

const LOCALES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
const CONTROL =
  /(?:@\d+ (?:[a-z]+ )?|\b(?:button|link|clickable|tab|menuitem|heading|dialog|form|region) )"((?:[^"\\]|\\.)*)"/g;
const FIELD_VALUE = / = "(?:[^"\\]|\\.)*"/g;
const PHRASE_END = /[\n|•·()[\]"“”。！？、]|[.,:;!?…](?=\s|$)|\s[-–—]\s/;

let dateWords: Set<string> | undefined;

function isDateWord(word: string): boolean {
  dateWords ??= new Set([
    ...['am', 'pm', 'today', 'tomorrow', 'yesterday'],
    ...LOCALES.flatMap((locale) =>
      (locale === 'en' ? (['long', 'short'] as const) : (['long'] as const)).flatMap((width) => {
        const format = new Intl.DateTimeFormat(locale, { month: width, weekday: width });
        return Array.from({ length: 12 }, (_, month) => wordsIn(format.format(new Date(2024, month, 1)))).flat();
      }),
    ),
  ]);
  return dateWords.has(word);
}

const varies = (word: string): boolean => /\p{N}/u.test(word) || isDateWord(word.toLowerCase());

/** An observation's line as a person reads it: controls are their names, and what fields hold is left out. */
export const plainText = (text: string): string => text.replace(FIELD_VALUE, '').replace(CONTROL, '|$1|');

/** Puts `#` for what will differ next time. */
export const blankNumbers = (text: string): string =>
  text
    .replace(/#/g, ' ')
    .replace(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)+/gu, (code) =>
      /\p{N}/u.test(code) && !/\p{Ll}{3}/u.test(code) ? '#' : code,
    )
    .replace(WORD, (word) => (varies(word) ? '#' : word))
    .replace(/#(?:[\s.,:/-]*#)+/g, '#');

/** A page's words, and where its phrases begin. */
export class PageText {
  readonly #words: string[] = [];
  readonly #starts = new Set<number>([0]);
  /** The words of codes such as `AB-12`, which vary as a whole. */
  readonly #coded = new Set<number>();

  constructor(text: string) {
    for (const phrase of plainText(text).split(PHRASE_END)) {
      for (const chunk of phrase.split(/\s+/)) {
        const isCode = /\p{N}/u.test(chunk) && !/\p{Ll}{3}/u.test(chunk);
        for (const word of wordsIn(chunk)) {
          if (isCode) this.#coded.add(this.#words.length);
          this.#words.push(word);
        }
      }
      this.#starts.add(this.#words.length);
    }
  }

  has(words: string): boolean {
    return ` ${this.#words.join(' ')} `.includes(` ${wordsIn(words).join(' ')} `);
  }

  /** "Saved" is not said by "Not saved". */
  says(line: string): boolean {
    const parts = tidy(line)
      .split('#')
      .flatMap((part, at) => [...(at ? ['#'] : []), ...wordsIn(part)]);
    let places = [...this.#starts];
    for (const [at, part] of parts.entries()) {
      places = part === '#' ? this.#pastNumbers(places) : this.#pastWord(places, part, parts[at - 1] === '#');
    }
    return places.some((place) => this.#starts.has(place));
  }

  /** After a count, "item" may have become "items". */
  #pastWord(places: number[], word: string, counted: boolean): number[] {
    const isForm = (one: string, other: string): boolean =>
      one.length > 2 && other.startsWith(one.replace(/y$/, '')) && Math.abs(other.length - one.length) <= 2;
    const fits = (own = ''): boolean => own === word || (counted && (isForm(own, word) || isForm(word, own)));
    return places.filter((place) => fits(this.#words[place])).map((place) => place + 1);
  }

  #pastNumbers(places: number[]): number[] {
    const ends = new Set<number>();
    for (const place of places)
      for (let at = place; !ends.has(at + 1) && (this.#coded.has(at) || varies(this.#words[at] ?? '')); at++)
        ends.add(at + 1);
    return [...ends];
  }
}
