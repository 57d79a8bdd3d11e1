/** The only ways by which a page's or a user's text enters a spec. */
import { capital, clip, escapeRegExp } from '../../../shared/text.ts';

const COMMENT_CHARS = 300;
const NAME_WORDS = 3;
const FILLER = /^(?:.|an|the|to|be|of|is)$/;
/** What would end a line, or hide or reorder what a reader sees. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0]/gu;
const SHORT: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

const spelled = (text: string): string =>
  text.replace(
    UNSEEN,
    (found) => SHORT[found] ?? found.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

export function str(given: string): string {
  const text = String(given);
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  return quote + spelled(text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`)) + quote;
}

/** A run's files can be edited, so not even its numbers are taken as they stand. */
export const num = (value: number): string => String(Number(value));

export const list = (texts: string[]): string => `[${texts.map(str).join(', ')}]`;

/** `source` is escaped by `RegExp` itself, so that it cannot end the literal. */
export const regex = ({ source, flags }: RegExp): string => `/${spelled(source)}/${flags}`;

/** A regular expression for any text that holds `part`. */
export const containing = (part: string): string => regex(new RegExp(escapeRegExp(part)));

export const comment = (text: string): string => `// ${spelled(clip(text.replace(/\s+/g, ' '), COMMENT_CHARS))}`;

/** `buyMilkRow`, from the ASCII letters of "Buy milk". The noun keeps it from being a keyword. */
export function nameFor(text: string, noun: string): string {
  const own = (
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z][a-z\d]{0,15}/g) ?? []
  )
    .filter((word) => word !== noun && !FILLER.test(word))
    .slice(0, NAME_WORDS);
  return [...own, noun].map((word, at) => (at ? capital(word) : word)).join('');
}
