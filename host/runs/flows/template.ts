import { cssString, type Selector, type SelectorPlan, xpathString } from '../../../shared/targets/plan.ts';
import { escapeRegExp } from '../../../shared/text.ts';
import { WORD } from '../../../shared/words.ts';
import { SLOT, slotsIn } from '../../skills/flow-format.ts';

/** Texts, addresses and selectors with `{{name}}` in place of a value, and back. */

export type Values = ReadonlyMap<string, string>;

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const EDGE = '[\\p{L}\\p{N}]';

export const slot = (name: string): string => `{{${name}}}`;

/** A shorter value, such as a quantity, turns up anywhere by chance. */
export const isTelling = (value: string): boolean => value.trim().length >= 3 || /^[^\0-\u2e7f]{2}$/.test(value);

function wholeWords(value: string): string {
  const source = escapeRegExp(value.trim()).replace(/\s+/g, '\\s+');
  const isUnspaced = value.length > 1 && value.match(WORD)?.length === value.length;
  return isUnspaced ? `(${source})` : `(?<!${EDGE})(${source})(?!${EDGE})`;
}

/** Puts slots for the values that stand in a text as whole words, in any case. `rest` changes what is between them. */
export function withSlots(text: string, values: Values, rest = (part: string): string => part): string {
  const entries = [...values].filter(([, value]) => value.trim()).sort(([, a], [, b]) => b.length - a.length);
  const pattern = new RegExp(entries.map(([, value]) => wholeWords(value)).join('|') || '(?!)', 'giu');
  const literal = (part: string): string => rest(part).replaceAll('{{', '{{}}');
  let [result, from] = ['', 0];
  for (const match of text.matchAll(pattern)) {
    const [name = ''] = entries[match.slice(1).findIndex((group) => group !== undefined)] ?? [];
    result += literal(text.slice(from, match.index)) + slot(name);
    from = match.index + match[0].length;
  }
  return result + literal(text.slice(from));
}

export const fill = (text: string, values: Values, encode = (value: string): string => value): string =>
  text.replace(SLOT, (_, name: string) => (name ? encode(values.get(name) ?? '') : '{{'));

export function decoded(part: string): string {
  try {
    return decodeURIComponent(part.replaceAll('+', ' '));
  } catch {
    return part;
  }
}

/** Only a segment of the path or a value of the query gets a slot, never the host or a key. */
export function addressWithSlots(url: string, values: Values): string {
  const [, origin = '', rest = ''] = /^([a-z]+:\/\/[^/?#]*)?(.*)$/is.exec(url) ?? [];
  const templated = rest.replace(/[^/?#&=]+(?![^/?#&=]*=)/g, (part) => {
    const own = withSlots(decoded(part), values, encodeURIComponent);
    return slotsIn(own).length ? own : part;
  });
  return origin + templated.replace(/\{\{(?![\p{L}\p{M}\p{N}_]+\}\})/gu, '{{}}');
}

export const fillAddress = (url: string, values: Values): string =>
  fill(url, values, (value) => encodeURIComponent(value.toWellFormed()));

interface Rewrite {
  text(text: string): string;
  /** These two get one string of the selector, with its quotes. */
  css(quoted: string): string;
  xpath(quoted: string): string;
}

function rewrite(selector: Selector, { text, css, xpath }: Rewrite): Selector {
  const inCss = (given: string): string => given.replace(QUOTED, css);
  const inXpath = (given: string): string =>
    given.replace(/(\[@\w+=)?("[^"]*")|'[^']*'/g, (all, key, own) => (own && !key ? xpath(own) : all));
  const ways = { name: text, text, value: text, css: inCss, xpath: inXpath, holding: inXpath };
  const over = <Part extends object>(part: Part): Part => ({
    ...part,
    ...Object.fromEntries(
      Object.entries(ways).flatMap(([key, way]) => {
        const own: unknown = Reflect.get(part, key);
        return typeof own === 'string' ? [[key, way(own)]] : [];
      }),
    ),
  });
  return { ...over(selector), ...(selector.within && { within: over(selector.within) }) };
}

/**
 * Where a value names the element, only the selectors that hold it are kept: any other would find the recorded
 * element whatever the value is.
 */
export function planWithSlots(plan: SelectorPlan, values: Values, ownName = true): SelectorPlan {
  const rewritten = (own: Values, around: Values): Selector[] =>
    plan.selectors.map((selector) => {
      const by = (some: Values): Selector => {
        const text = (given: string): string => withSlots(given, some);
        return rewrite(selector, { text, css: text, xpath: text });
      };
      return { ...by(own), ...(selector.within && { within: by(around).within }) };
    });
  const own: Values = ownName ? values : new Map();
  const [name, selectors] = [withSlots(plan.name, own), rewritten(own, values)];
  const named = slotsIn([name, selectors.map(({ within }) => within?.text)]);
  if (!named.length) return { ...plan, name, selectors: rewritten(new Map(), new Map()) };
  const holdsAll = (selector: Selector): boolean => named.every((each) => slotsIn(selector).includes(each));
  return { ...plan, name, selectors: selectors.filter((selector) => holdsAll(selector) && !selector.position) };
}

export const fillSelector = (selector: Selector, values: Values): Selector =>
  rewrite(selector, {
    text: (text) => fill(text, values),
    css: (quoted) => fill(quoted, values, (value) => cssString(value).slice(1, -1)),
    xpath: (quoted) => xpathString(fill(quoted.slice(1, -1), values)),
  });
