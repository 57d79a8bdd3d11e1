/** How an observation writes controls, and how page text is kept from passing for one. */

export interface ControlNotation {
  role: string;
  name: string;
  /** Words such as `checked`, then any `= "value"`. */
  state: string;
}

export function writeControl(ref: number | undefined, { role, name, state }: ControlNotation): string {
  const head = `${ref === undefined ? '' : `@${ref} `}${role === 'link' ? '' : `${role} `}`;
  return `${head}${JSON.stringify(name)}${state && ` ${state}`}`;
}

const STATE_START =
  /^(\s*)(?=(?:checked|mixed|selected|pressed|current|expanded|collapsed|disabled|readonly|required|invalid|filled|scrolled|multiple)\b|=|→|of \S+,)/;

/** `@12` in a page's text becomes `@\12`, and a backslash parts a control from words that would read as its state. */
export function escapeText(text: string, afterControl: boolean): string {
  const escaped = text.includes('@') ? text.replace(/@(?=\d)/g, '@\\') : text;
  return afterControl ? escaped.replace(STATE_START, '$1\\') : escaped;
}

const CONTROL = /@(\d+) (?:[a-z]+ )?"(?:[^"\\]|\\.)*"/g;

export const refsIn = (line: string): number[] => [...line.matchAll(CONTROL)].map((match) => Number(match[1]));
