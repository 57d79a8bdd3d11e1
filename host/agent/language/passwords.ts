const PASSWORD =
  /\b(?:pass(?:word|code|phrase)|pin(?=\D{1,6}\d{4,8}\b(?![-/]))(?! #))\b(?:\s+(?:is|to|of|as|from))?\s*[:=]?\s*(?:"([^"]+)"|“([^”]+)”|'([^']+)'|(\S*[^\s.,;]))(?:\s+to\s+(\S*[^\s.,;]))?/gi;

/** Unquoted, a password is told from the sentence's next word by not being a plain word. */
const isOdd = (word: string): boolean => word.length > 3 && !/^\p{L}\p{Ll}*$/u.test(word);

/** The passwords that a text spells out. The names of stored secrets are none. */
export function passwordsIn(text: string, secretNames: string[]): string[] {
  const names = new Set(secretNames.map((name) => name.toLowerCase().replace(/[-.]/g, '_')));
  return [...text.matchAll(PASSWORD)]
    .flatMap(([said, double, curly, single, bare = '', next = '']) => {
      const stated = /^\w+(?:\s+is\s|\s*[:=])/.test(said) && !/^(?:in|the|my|stored|saved|kept)$/i.test(bare);
      const first = double ?? curly ?? single ?? (isOdd(bare) || stated ? bare : []);
      return [first, /\bfrom\b/i.test(said) && isOdd(next) ? next : []].flat();
    })
    .filter((password) => password && !names.has(password.toLowerCase().replace(/[-.]/g, '_')));
}

/** Takes a goal's passwords out of it. Words stand in for them, so no prompt, event or file holds one. */
export class Passwords {
  readonly #values: string[] = [];
  readonly #secretNames: string[];

  constructor(secretNames: string[]) {
    this.#secretNames = secretNames;
  }

  conceal(text: string): string {
    this.#values.push(
      ...passwordsIn(text, this.#secretNames).filter((value) => !this.#values.includes(value) && !isStandIn(value)),
    );
    return [...this.#values]
      .sort((a, b) => b.length - a.length)
      .reduce((rest, value) => {
        const alone = new RegExp(
          `(?<![\\p{L}\\p{N}])${value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}(?![\\p{L}\\p{N}])`,
          'gu',
        );
        return rest.replace(alone, `HIDDEN${this.#values.indexOf(value) + 1}`);
      }, text);
  }

  /** The password for which a word stands. */
  reveal(word: string): string | undefined {
    return isStandIn(word) ? this.#values[Number(word.replace(/\D/g, '')) - 1] : undefined;
  }
}

export const isStandIn = (word: string): boolean => /^HIDDEN\d+$/.test(word);
