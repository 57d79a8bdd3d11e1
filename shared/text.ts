import { dropUnseen } from './unseen.ts';

/** Runs of white space become one space, and characters that draw nothing go. */
export const squeeze = (text: string): string =>
  !/[^ -~]| {2}/.test(text) ? text : dropUnseen(text).replace(/[\s\u0085]+/g, ' ');

export const tidy = (text: string | null | undefined): string => (text ? squeeze(text).trim() : '');

export const clip = (text: string, chars: number): string =>
  text.length > chars ? `${text.slice(0, chars).toWellFormed()}…` : text;

/** For comparing texts as a person would: without case, and without a label's colon or asterisk. */
export const fold = (text: string): string =>
  tidy(text)
    .toLowerCase()
    .replace(/[\s:*]+$/, '');

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const countWords = (text: string): number => text.match(/[\p{L}\p{N}]+/gu)?.length ?? 0;

/** How pages say that they are at work: "Loading", "Saving your changes…". */
export const looksBusy = (text: string): boolean =>
  text.length < 60 &&
  /^\W*(?:loading|please wait|one moment|just a moment|redirecting)\b|^(?:saving|sending|submitting|searching)$|^\p{L}+ing\b[^.]*(?:…|\.\.\.)$/iu.test(
    text,
  );

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A run of backticks that nothing in the code can close. */
export const fenceFor = (code: string, least: number): string =>
  '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

/** The source of a regular expression that matches just this text. */
export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The value of a text that may be JSON. */
export function tryJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
