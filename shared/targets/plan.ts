import type { PageHeader } from '../page-model.ts';

/** How to find one element again. Plans are stored, so a change to what any field means needs a new version. */
export const PLAN_VERSION = 1;

/** Each means what Playwright's locator of that name does. Texts match whole, and all but XPath enter shadow roots. */
export type Lookup =
  | { by: 'testId'; attribute: string; value: string }
  | { by: 'role'; role: string; name: string }
  | { by: 'label'; text: string }
  | { by: 'placeholder'; text: string }
  | { by: 'text'; text: string }
  | { by: 'css'; css: string }
  | { by: 'xpath'; xpath: string };

/** The part of the page in which to look. */
export type Anchor =
  /** The elements that match `css` and, if it is given, hold `text`. */
  | { css: string; text?: string }
  /** The nearest element round `text` that holds a match of the XPath step `holding`, unless it also holds the text `without`. */
  | { text: string; holding: string; without?: string };

export type Selector = Lookup & {
  /** From 0 to 1: how likely it is to outlast a rebuild. */
  score: number;
  within?: Anchor;
  /** For twins that nothing else tells apart. It holds only while there are exactly `of` matches. */
  position?: { index: number; of: number };
};

export interface SelectorPlan {
  version: typeof PLAN_VERSION;
  /** What the element was called when the plan was made. */
  role: string;
  name: string;
  /** A chain for each frame on the way to the element, outermost first. */
  frames: Selector[][];
  /** Best first. The first that matches exactly one element gives it. */
  selectors: Selector[];
}

/** How a control reads, for when no selector finds it. It counts only if exactly one control reads so. */
export interface Likeness {
  /** Decides between controls that are otherwise alike. */
  role: string;
  /** Its whole name, in any case. */
  name?: string;
  /** Whole words of its name. */
  nameHas?: string;
  /** Whole words of its row or section. */
  rowHas?: string;
  /** `rowHas` is also the whole text of some element. */
  wholeRow?: boolean;
}

export interface Located extends PageHeader {
  ref: number;
  /** The place in the chain of the selector that found it; past its end if its likeness did. */
  by: number;
  /** A frame on the way was not found by its first selector. */
  frameHealed: boolean;
}

export interface Planned extends PageHeader {
  ref: number;
  plan: SelectorPlan;
  notes: string[];
}

export interface PlanWithCode extends Planned {
  /** JavaScript that declares an async function from a Playwright `Page` to the element's `Locator`. */
  playwright: string;
}

export const cssString = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/[\n\r\f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}"`;

export const xpathString = (text: string): string =>
  text.includes('"') ? `concat("${text.replaceAll('"', `", '"', "`)}")` : `"${text}"`;

export const attributeCss = (attribute: string, value: string): string => `[${attribute}=${cssString(value)}]`;

/** From an anchor's text to the element round it. */
export const holderXpath = (step: string): string => `ancestor-or-self::*[.//${step}][1]`;
