import { xpathString } from '../../../shared/targets/plan.ts';
import { evaluateXpath } from './engine.ts';

/** XPath by words and neighbours. None is a path from the root, which one new wrapper would break. */

const NEIGHBOUR_CHARS = 80;

const wordsOf = (node: Node): string =>
  document.evaluate('normalize-space()', node, null, XPathResult.STRING_TYPE).stringValue;

/** XPath enters no shadow root, and needs a namespace for SVG. */
const isReachable = (element: Element): boolean =>
  element instanceof HTMLElement && element.getRootNode() === document && /^[a-z][\w-]*$/.test(element.localName);

/** `button[@type="submit"]`, and the element's words if they are its name. */
export function stepFor(element: Element, worded: boolean): string {
  const marks = ['type', 'role'].map((name) => {
    const value = element.getAttribute(name);
    return value ? `[@${name}=${xpathString(value)}]` : '';
  });
  const words = worded ? `[normalize-space()=${xpathString(wordsOf(element))}]` : '';
  return `${element.localName}${marks.join('')}${words}`;
}

export const byOwnWords = (element: Element): string[] =>
  isReachable(element) && wordsOf(element) ? [`//${stepFor(element, true)}`] : [];

/** The first such element after a text (before it, for a tick box), with no other words between them. */
export function byNeighbour(element: Element, worded: boolean): string[] {
  if (!isReachable(element)) return [];
  const ticks = element.matches('[type=checkbox], [type=radio]');
  const [toText, toElement] = ticks ? ['following', 'preceding'] : ['preceding', 'following'];
  const [neighbour] = evaluateXpath(`${toText}::text()[normalize-space()][1]`, element);
  const words = neighbour?.parentElement?.checkVisibility() ? wordsOf(neighbour) : '';
  if (words.length > NEIGHBOUR_CHARS || !/\p{L}{2}/u.test(words) || neighbour?.parentElement?.closest('textarea'))
    return [];
  const text = `//text()[normalize-space()=${xpathString(words)}]`;
  const self = `self::${stepFor(element, worded)}`;
  const next = `${toElement}::node()[${self} or self::text()[normalize-space()]][1][${self}]`;
  // A twin right behind the element would take its place if it went.
  return evaluateXpath(text).length === 1 && !evaluateXpath(next, element).length ? [`${text}/${next}`] : [];
}
