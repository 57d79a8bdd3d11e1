import { wordSet } from '../../../shared/collections.ts';
import type { RecordedStep } from '../../../shared/recording.ts';
import { MASK, redactText, redactUrlPasswords } from '../../../shared/secrets/credentials.ts';
import { isDistinctive, Mask } from '../../../shared/secrets/mask.ts';
import { escapeRegExp } from '../../../shared/text.ts';

/** The parts of an entry that are free text. A word or a short number is masked only there, or it would spoil a replay. */
const FREE = wordSet('args text url summary actual evidence source requestHeaders responseHeaders');

function mapTexts<T>(data: T, change: (text: string) => string): T {
  if (typeof data === 'string') return change(data) as T;
  if (Array.isArray(data)) return data.map((item) => mapTexts(item, change)) as T;
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([key, item]) => [change(key), mapTexts(item, change)])) as T;
}

export const withoutCredentials = <T>(data: T): T => mapTexts(data, (text) => redactText(redactUrlPasswords(text)));

const LEAST_BEGINNING = 3;
const LONGEST_BEGINNING = 100;

/** Finds any beginning of a text that stands alone, as it is or as an address or JSON writes it. */
function beginningsOf(text: string): RegExp {
  const chars = [...text.toWellFormed()].slice(0, LONGEST_BEGINNING).map((char) => {
    const spellings = [
      encodeURIComponent(char),
      new URLSearchParams({ '': char }).toString().slice(1),
      JSON.stringify(char).slice(1, -1),
      char,
    ];
    return `(?:${[...new Set(spellings)].map(escapeRegExp).join('|')})`;
  });
  const rest = chars.slice(LEAST_BEGINNING).reduceRight((tail, char) => `(?:${char}${tail})?`, '');
  return new RegExp(`(?<![a-zA-Z\\d])${chars.slice(0, LEAST_BEGINNING).join('')}${rest}(?![a-zA-Z\\d])`, 'g');
}

/** What has been typed into password and card fields during one run. */
export class Secrecy {
  readonly #values = new Set<string>();
  #all = new Mask([]);
  #distinctive = this.#all;
  #typing: { beginnings: RegExp; actions: number }[] = [];

  /** Says whether any was new. */
  learn(values: string[]): boolean {
    const { size } = this.#values;
    for (const value of values) if (value !== MASK) this.#values.add(value);
    if (size === this.#values.size) return false;
    const secrets = [...this.#values].map((value) => ({ value }));
    this.#all = new Mask(secrets);
    this.#distinctive = new Mask(secrets.filter(({ value }) => isDistinctive(value)));
    return true;
  }

  /** A page may log or send a field's value at every key, which gives the secret away bit by bit. */
  beginTyping(text: string): void {
    if (text.length > LEAST_BEGINNING) this.#typing.push({ beginnings: beginningsOf(text), actions: 0 });
  }

  /** What the keys set off may be heard of only during the next action. */
  countAction(): void {
    this.#typing = this.#typing.filter((typing) => ++typing.actions < 2);
  }

  /** For what a page logs or sends. It also masks the beginnings of a secret that is being typed. */
  sent(text: string): string {
    return this.#typing.reduce((masked, { beginnings }) => masked.replace(beginnings, MASK), this.text(text));
  }

  text(text: string): string {
    return this.#all.isEmpty ? text : this.#all.apply(text);
  }

  entry<Entry extends object>(entry: Entry): Entry {
    const parts = Object.entries(entry).map(([key, part]) => {
      if (key === 'error' && typeof part === 'object') return [key, this.entry(part)];
      if (key === 'recorded') return [key, this.#step(part)];
      if (this.#all.isEmpty) return [key, part];
      const mask = FREE.has(key) ? this.#all : this.#distinctive;
      return [key, mapTexts(part, (text) => mask.apply(text))];
    });
    return Object.fromEntries(parts);
  }

  /** A replay would look in vain for a line with a mask in it. */
  #step(step: RecordedStep): RecordedStep {
    const appeared = step.after?.appeared?.filter((line) => !this.text(line).includes(MASK));
    const after = step.after && { ...step.after, appeared };
    return mapTexts({ ...step, after }, (text) => this.#distinctive.apply(text));
  }

  /** Masks the entries of a file. Each line keeps its length, so that a reader who follows the file keeps their place. */
  lines(text: string): string {
    return text.replace(/[^\n]+(?=\n)/g, (line) => {
      const masked = JSON.stringify(this.entry(JSON.parse(line)));
      return masked + ' '.repeat(Math.max(Buffer.byteLength(line) - Buffer.byteLength(masked), 0));
    });
  }
}
