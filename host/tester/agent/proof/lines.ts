/** Texts in a snapshot, and what sort of thing each stands in. */

import { upTo } from '../../../../shared/collections.ts';
import { isBlock, lineage } from '../../../../shared/reading/dom.ts';
import { fontOf, hidesItself, seenText } from '../../../../shared/reading/snapshot.ts';
import { escapeRegExp } from '../../../../shared/text.ts';
import { TROUBLE, WARNING } from '../../../agent/act/effects.ts';

export const LINE_CHARS = 200;
export const ROWS = 'li, tr, article, [role=row], [role=listitem], [role=option]';
export const CONTROLS = 'button, a[href], [role=button], [role=link], [role=tab], [role=menuitem]';
export const CHROME = 'nav, [role=navigation], [role=menu], [role=tablist], body > header, body > footer';

const EDITORS = '[contenteditable]:not([contenteditable=false])';
const COMPLAINT =
  /\b(?:errors|fail(?:s|ure)|required|must (?:be|not|have|contain)|please (?:fill|enter|provide|select|choose|correct|accept)|is missing|unavailable|not (?:found|available)|oops|problem|unfortunately|rejected|forbidden|unauthori[sz]ed|timed out|exception|(?:was|were|has|have)(?: not|n['’]t)|not \w+ed|not sent)\b/i;
const CONFIRMS =
  /\b(?:thanks?|thank you|success(?:ful(?:ly)?)?|welcome|done|completed?|congratulations|all set|confirm(?:ed|ation)|saved|sent|added|created|updated|changed|renamed|removed|deleted|submitted|received|placed|booked|reserved|applied|subscribed|registered|uploaded|published|(?:signed|logged) (?:in|up|out))\b/i;

export const complains = (text: string): boolean =>
  text.length < LINE_CHARS && (TROUBLE.test(text) || COMPLAINT.test(text)) && !WARNING.test(text);
export const confirms = (text: string): boolean => text.length < LINE_CHARS && CONFIRMS.test(text) && !complains(text);

/** An element and its ancestors within the body. */
export const ancestry = (element: Element): Element[] =>
  upTo(lineage(element), ({ localName }) => localName === 'body');

/** What the markup calls an element, as words. */
export const namesOf = (element: Element): string =>
  ['id', 'class', 'name', 'role', 'aria-label', 'data-testid', 'data-test']
    .map((name) => element.getAttribute(name) ?? '')
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z])|[-_]+/g, ' ');

export const isCalled = (element: Element, pattern: RegExp): boolean =>
  ancestry(element)
    .slice(0, 4)
    .some((each) => pattern.test(namesOf(each)));

export const blockOf = (element: Element): Element =>
  ancestry(element).find(isBlock) ?? ancestry(element).at(-1) ?? element;

/** The row that an element is in, or else its block. */
export function lineOf(element: Element): Element {
  const row = element.closest(ROWS);
  return row && seenText(row).length < 2 * LINE_CHARS ? row : blockOf(element);
}

/** The blocks that have text and hold no other such block. */
export function blocksIn(element: Element): Element[] {
  if (hidesItself(element)) return [];
  const inner = [...element.children].flatMap(blocksIn);
  return inner.length
    ? inner
    : (isBlock(element) || element.hasAttribute('role')) && seenText(element)
      ? [element]
      : [];
}

/** Matches a text as whole words in any case. A figure matches no longer one, but its cents may be written or not. */
export function patternOf(text: string): RegExp {
  const source = escapeRegExp(text.trim())
    .replace(/(?<![\d,]|\\\.)(\d[\d,]*\d|\d)(?:\\\.00)?(?![\d\p{L}]|\\\.\d|,\d)/gu, '$1(?:[.,]00)?')
    .replace(/['’]/g, "['’]")
    .replace(/\s+/g, '\\s+');
  const spaced = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u;
  const start = /^\W?\d/.test(text)
    ? '(?<![\\p{L}\\d]|\\d[.,:]|(?<!\\w)[-−])'
    : spaced.test(text[0] ?? '')
      ? '(?<![\\p{L}\\d])'
      : '';
  const end = /\d$/.test(text) ? '(?![\\p{L}\\d]|[.,:]\\d)' : spaced.test(text.at(-1) ?? '') ? '(?![\\p{L}\\d])' : '';
  return new RegExp(start + source + end, 'iu');
}

/** The innermost elements that show a text. What is typed into an editor, and a struck-out figure, are not shown. */
export function holdersOf(root: Element, text: string): Element[] {
  const pattern = patternOf(text);
  const core = (/[\p{L}]+|\d+/u.exec(text)?.[0] ?? '').toLowerCase();
  const walk = (element: Element): Element[] => {
    const own = seenText(element);
    if (!own.toLowerCase().includes(core)) return [];
    const inner = [...element.children].flatMap(walk);
    return inner.length ? inner : pattern.test(own) ? [element] : [];
  };
  return walk(root).filter((each) => !each.closest(EDITORS) && !(/^\W?\d/.test(text) && fontOf(each)?.struck));
}
