/** What a page has said since the deeds began, for claims that give no words to look for. */
import type { AssertRequest } from '../../../../shared/assert-request.ts';
import { seenAll, seenText } from '../../../../shared/reading/snapshot.ts';
import type { Snapshot } from '../../../extract/snapshot.ts';
import { isSamePage } from './finding.ts';
import { blocksIn, CHROME, complains, confirms, isCalled, LINE_CHARS, patternOf } from './lines.ts';

const STYLED = /\b(?:errors?|invalid|danger)\b/i;
const MARKED = '[role=alert], [class*=error], [class*=invalid], [class*=danger]';
const ASSERTED_CHARS = 80;

export interface Notices {
  errors: string[];
  confirmations: string[];
  others: string[];
}

const textsOf = ({ root }: Snapshot): Map<string, Element> =>
  new Map(
    [...blocksIn(root), ...seenAll(root, MARKED).filter((each) => !each.querySelector('input, select, textarea'))].map(
      (each) => [seenText(each), each],
    ),
  );

/** The lines that have appeared, by what they say. Our own values in them say nothing. */
export function noticesOf(page: Snapshot, befores: Snapshot[], values: string[]): Notices {
  const before = befores.find((each) => isSamePage(each, page)) ?? befores.at(-1);
  const old = new Set(before && textsOf(before).keys());
  const notices: Notices = { errors: [], confirmations: [], others: [] };
  for (const [text, element] of textsOf(page)) {
    if (!text || old.has(text) || text.length >= LINE_CHARS || element.closest(CHROME)) continue;
    const own = values
      .filter((value) => value.length > 3)
      .reduce((rest, value) => rest.replace(patternOf(value), ' '), text);
    const isStyled =
      STYLED.test(element.className) || (isCalled(element, /\berrors?\b/i) && !element.closest('label, button'));
    const isError =
      complains(own) || ((isStyled || element.closest('[role=alert]')) && !confirms(own) && !element.matches('button'));
    notices[isError ? 'errors' : confirms(own) ? 'confirmations' : 'others'].push(text);
  }
  return notices;
}

/** A line up to its first figure, since an order's number or a time will differ in the next run. */
export function asserting(line: string): AssertRequest[] {
  const [steady = ''] = line.slice(0, ASSERTED_CHARS).split(/\S*(?:\d|\*\*\*)/);
  return [{ kind: 'text', value: steady.trim().length > 5 ? steady.trim() : line.slice(0, ASSERTED_CHARS) }];
}

/** The browser's own complaint about a field is drawn outside the page. */
export const INVALID_FIELD: AssertRequest = { kind: 'visible', target: 'css=form:not([novalidate]) :user-invalid' };

export const NO_ERROR: AssertRequest[] = [
  {
    kind: 'visible',
    target: 'css=[role=alert]:not(:empty), [aria-invalid=true], [class*=error]:not(:empty)',
    not: true,
  },
  { kind: 'text', value: 'error', not: true },
  { kind: 'visible', target: 'css=[aria-invalid=true]', not: true },
];
