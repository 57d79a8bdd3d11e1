/** How an observation writes controls, and how page text is kept from passing for one. */

export interface ControlNotation {
  role: string;
  name: string;
  /** Words such as `checked`, then any `= "value"`. */
  state: string;
}

/** Inside a JSON string, `@7 button ` and the closing quote would read as a control. */
const blunt = (json: string): string =>
  json.includes('@') ? json.replace(/@(?=\d+ (?:[a-z]+ )?\\?")/g, '\\u0040') : json;

/** A page's text as a JSON string. */
export const quote = (text: string): string => blunt(JSON.stringify(text));

export function writeControl(ref: number | undefined, { role, name, state }: ControlNotation): string {
  const head = `${ref === undefined ? '' : `@${ref} `}${role === 'link' ? '' : `${role} `}`;
  return `${head}${quote(name)}${state && ` ${blunt(state)}`}`;
}

const STATE_START =
  /^(\s*)(?=(?:checked|mixed|selected|pressed|current|expanded|collapsed|disabled|readonly|required|invalid|filled|scrolled|multiple|multiline)\b|=|→|of \S+,)/;

/** `@12` in a page's text becomes `@\12`, and a backslash parts a control from words that would read as its state. */
export function escapeText(text: string, afterControl: boolean): string {
  const escaped = /[@\ufe6b\uff20]/.test(text)
    ? text.replace(/[@\ufe6b\uff20](?=[\p{M}\p{Cf}]*\p{Nd})/gu, '$&\\')
    : text;
  return afterControl ? escaped.replace(STATE_START, '$1\\') : escaped;
}

const REPLY_START =
  /^(?=untrusted\b.*:|error [a-z_]+:|would_(?:work|fail)\b|(?:changed|navigated|dialog|no_effect|unknown) \| (?:tab \d|\d+ steps))/;
const OWN_LINE_START = /^(?=tab \d+ \||! |…$)/;

/** A backslash goes before a line that would read as the start of another reply, or of another block. */
export const escapeReplyStart = (line: string): string => line.replace(REPLY_START, '\\');

/** In an observation, also before one that would read as a tab, a download or a gap. */
export const escapeLine = (line: string): string =>
  /^[cdentuw!…]/.test(line) ? escapeReplyStart(line).replace(OWN_LINE_START, '\\') : line;

const CONTROL = /@(\d+) (?:[a-z]+ )?"(?:[^"\\]|\\.)*"/g;

export const refsIn = (line: string): number[] => [...line.matchAll(CONTROL)].map((match) => Number(match[1]));
