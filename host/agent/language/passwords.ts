import { escapeRegExp } from '../../../shared/text.ts';

const PASSWORD =
  /\b(?:pass(?:word|code|phrase)|pin(?=\D{1,6}\d{4,8}\b(?![-/]))(?! #))\b(?:\s+(?:is|to|of|as|from))?\s*[:=]?\s*(?:"([^"]+)"|“([^”]+)”|'([^']+)'|(\S*[^\s.,;]))(?:\s+to\s+(\S*[^\s.,;]))?/gi;

/** Unquoted, a password is told from the sentence's next word by not being a plain word. */
const isOdd = (word: string): boolean => word.length > 3 && !/^\p{L}\p{Ll}*$/u.test(word);

/** Before a word that is also the password, these show that it is meant as the user's name. */
const NAMES_USER = /(?<!pass\w+ )\b(?:as|user(?: ?name)?:?) ["“']?$/i;

export function withoutNames(passwords: string[], secretNames: string[]): string[] {
  const folded = (name: string): string => name.toLowerCase().replace(/[-.]/g, '_');
  return passwords.filter((password) => password && !secretNames.map(folded).includes(folded(password)));
}

/** The passwords that a text spells out. The names of stored secrets are none. */
function passwordsIn(text: string, secretNames: string[]): string[] {
  const found = [...text.matchAll(PASSWORD)].flatMap(([said, double, curly, single, bare = '', next = '']) => {
    const stated = /^\w+(?:\s+is\s|\s*[:=])/.test(said) && !/^(?:in|the|my|stored|saved|kept)$/i.test(bare);
    const first = double ?? curly ?? single ?? (isOdd(bare) || stated ? bare : []);
    return [first, /\bfrom\b/i.test(said) && isOdd(next) ? next : []].flat();
  });
  return withoutNames(found, secretNames);
}

/** Takes a goal's passwords out of it. Words stand in for them, so no prompt, event or file holds one. */
export class Passwords {
  readonly #values: string[] = [];
  readonly #secretNames: string[];
  readonly #find: typeof passwordsIn;

  constructor(secretNames: string[], find = passwordsIn) {
    [this.#secretNames, this.#find] = [secretNames, find];
  }

  conceal(text: string): string {
    this.#values.push(
      ...this.#find(text, this.#secretNames).filter((value) => !this.#values.includes(value) && !isStandIn(value)),
    );
    return [...this.#values]
      .sort((a, b) => b.length - a.length)
      .reduce((rest, value) => {
        const alone = new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(value)}(?![\\p{L}\\p{N}])`, 'gu');
        const places = [...rest.matchAll(alone)].map(({ index }) => index);
        // In "as admin with password admin" and in "password password", the first is no secret.
        const isOwnWord = (at: number): boolean =>
          at !== places.at(-1) && (NAMES_USER.test(rest.slice(0, at)) || /^password$/i.test(value));
        return rest.replace(alone, (word, at) => (isOwnWord(at) ? word : `HIDDEN${this.#values.indexOf(value) + 1}`));
      }, text);
  }

  get values(): string[] {
    return [...this.#values];
  }

  /** The password for which a word stands. */
  reveal(word: string): string | undefined {
    return isStandIn(word) ? this.#values[Number(word.replace(/\D/g, '')) - 1] : undefined;
  }
}

export const isStandIn = (word: string): boolean => /^HIDDEN\d+$/.test(word);
