/**
 * Fingerprints of what is distinctive in a text: codes, numbers, mail addresses and phrases. Each is a hash of a run
 * of tokens, so case, spacing and punctuation do not matter, and the text itself is not kept.
 */

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}';
const TOKEN = new RegExp(`[${UNSPACED}]|[[\\p{L}\\p{M}]--[${UNSPACED}]]+|\\p{N}+`, 'gv');
const DENSE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LINK = /https?:\/\/[^\s"'<>]+/g;
const ORIGIN = /https?:\/\/[^\s"'<>/?#]+/g;
const MAIL = /[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+/g;
const CODE = /[a-z\d]+(?:[-_][a-z\d]+)*/g;
const NUMBER = /\d+(?:[.,/-]\d+)*/g;
const SPACED_NUMBER = /(?<!\d)\d{2,}(?:\)? \d{2,}(?:-\d+)*)+/g;
const DATE =
  /^(?:(?:19|20)\d\d[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-](?:19|20)?\d\d|(?:19|20)\d\d[ /-](?:19|20)\d\d)$/;

const COMMON = new Set(
  `about after again also best been before being could dear does each forward from good have hearing hello help here
  into just kind know like look looking make many more most much need only other over please questions regards should
  some soon than thank thanks that their them then there these they this those time very want well were what when where
  which will with would your account address click email information password policy privacy settings sign terms`.split(
    /\s+/,
  ),
);

const RUN_TOKENS = 14;
/** A phrase counts from this many words, which hold this many letters outside short and common words. */
const PHRASE_WORDS = 4;
const PHRASE_WEIGHT = 20;
const NUMBER_DIGITS = 6;
const CODE_CHARS = 8;
const KEY_CHARS = 20;

const normal = (text: string): string => text.normalize('NFKC').toLowerCase();
const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

/** Two 32-bit hashes, cut to the 53 bits of a number: with 32, a long text would match something by chance. */
class Hash {
  #low = 0x811c9dc5;
  #high = 0x1b873593;

  add(token: string): number {
    for (let at = 0; at < token.length; at++) {
      this.#low = Math.imul(this.#low ^ token.charCodeAt(at), 0x01000193);
      this.#high = Math.imul(this.#high ^ token.charCodeAt(at), 0x5bd1e995);
      this.#high ^= this.#high >>> 15;
    }
    return (this.#high >>> 11) * 2 ** 32 + (this.#low >>> 0);
  }
}

const hashOf = (text: string): number => new Hash().add(text);

const weightOf = (token: string): number =>
  token.length > 3 ? (COMMON.has(token) ? 0 : token.length) : DENSE.test(token) ? 2 : 0;

function phrasesOf(tokens: string[]): number[] {
  const weights = tokens.map(weightOf);
  return tokens.flatMap((_, start) => {
    const hash = new Hash();
    for (let at = start, weight = 0; weights[start] && at < Math.min(tokens.length, start + RUN_TOKENS); at++) {
      const print = hash.add(tokens[at] ?? '');
      weight += weights[at] ?? 0;
      if (weight >= PHRASE_WEIGHT && at - start + 1 >= PHRASE_WORDS) return print;
    }
    return [];
  });
}

function isTellingNumber(number: string): boolean {
  const digits = number.replace(/\D/g, '');
  return digits.length >= NUMBER_DIGITS && !DATE.test(number) && !/^\d{1,2}0+$/.test(digits);
}

/** Letters and digits, but not a word with a year or a version after it. */
function isCode(code: string): boolean {
  const bare = code.replace(/[-_]/g, '');
  if (bare.length >= KEY_CHARS && bare === code) return true;
  const mixed =
    /[a-z]/.test(bare) && /\d/.test(bare) && !/^[a-z]+(?:\d{1,2}|(?:19|20)\d\d)$|^\d{1,3}[a-z]+$/.test(bare);
  return mixed && bare.length >= CODE_CHARS;
}

/** Stands for a whole address, which may be opened as it was read. */
export const linkPrint = (url: string): number => hashOf(`\0${url.replace(/[.,;:!?)\]/]{1,8}$/, '')}`);

export function fingerprintsOf(given: string): number[] {
  const text = normal(given.replace(ORIGIN, ' '));
  const all = (pattern: RegExp): string[] => text.match(pattern) ?? [];
  const items = [
    ...all(MAIL),
    ...all(CODE).filter(isCode),
    ...[...all(NUMBER), ...all(SPACED_NUMBER)].filter(isTellingNumber),
  ];
  // Items come last, since the oldest fingerprints are the first to be dropped.
  return [
    ...phrasesOf(tokensOf(text)),
    ...(given.match(LINK) ?? []).map(linkPrint),
    ...items.map((item) => hashOf(tokensOf(item).slice(0, RUN_TOKENS).join(''))),
  ];
}

/** Whether any run of the text's tokens has one of these fingerprints. */
export function carries(text: string, prints: ReadonlySet<number>): boolean {
  const tokens = tokensOf(normal(text));
  return tokens.some((_, start) => {
    const hash = new Hash();
    return tokens.slice(start, start + RUN_TOKENS).some((token) => prints.has(hash.add(token)));
  });
}
