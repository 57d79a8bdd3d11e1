import { remembering } from '../../collections.ts';
import { HEADINGS } from '../dom.ts';
import { seenText, shownValue } from '../snapshot.ts';
import type { Span, Spans } from './spans.ts';

/** What a page calls each of its texts. */

export interface Label {
  label?: string;
  /** It is written as a label, and does not merely stand beside the text. */
  isSure?: boolean;
  /** The heading of its column or section. */
  under?: string;
}

const LONGEST_LABEL = 40;
const LABEL_TAGS = 'th, dt, label, td:first-child';
const COLON = /\s*[:：]$/;

const couldLabel = (text: string): boolean => text.length <= LONGEST_LABEL && /\p{L}/u.test(text);
const cellsOf = (row: Element): Element[] => [...row.children].filter((cell) => cell.matches('td, th'));
const sure = (text: string): Label => (couldLabel(text) ? { label: text.replace(COLON, ''), isSure: true } : {});

/** The text before a span, if both stand in one row. */
function labelBefore({ element, text, first }: Span, pieces: Span[]): Label {
  const hasColonApart = /^[:：]$/.test(pieces[first - 1]?.text ?? '');
  const piece = pieces[first - (hasColonApart ? 2 : 1)];
  if (!piece || !couldLabel(piece.text) || COLON.test(text) || shownValue(piece.element) !== undefined) return {};
  let row: Element | null = piece.element;
  for (let steps = 0; row && !row.contains(element); steps++)
    row = steps > piece.wrappers + 1 ? null : row.parentElement;
  if (!row) return {};
  const cell = piece.element.closest(LABEL_TAGS);
  const hasColon = hasColonApart || /[:：#]$/.test(piece.text) || /^[:：]/.test(text);
  // A label whose value is missing does not name the next label.
  const own = element.closest('th, dt, label, button');
  if (own && !own.contains(piece.element) && (!hasColon || own.localName !== 'th')) return {};
  if (cell?.parentElement === row && cell.nextElementSibling?.contains(element)) return sure(piece.text);
  if (/^\p{L}[\p{L} ]{0,30}(?:: |：)/u.test(text)) return {};
  return { ...sure(piece.text), isSure: hasColon };
}

const isWords = (span?: Span): boolean =>
  /^\p{L}\P{N}+$/u.test(span?.text ?? '') && couldLabel(span?.text ?? '') && !COLON.test(span?.text ?? '');
const isFigure = (span?: Span): boolean => /^\p{Sc}?\d[\d.,\s]*[KkMB]?[+%]?$/u.test(span?.text ?? '');

/** Figures whose label comes after them, as in `3 Bedrooms | 2 Bathrooms`: their places among the pieces. */
function figuresFirst({ pieces, starts, ends }: Spans): Set<number> {
  const places = new Set<number>();
  for (const [element, start] of starts) {
    const count = (ends.get(element) ?? start) - start;
    // One pair alone is a number and its unit.
    if (count < 4 || count % 2 || !isFigure(pieces[start]) || element.matches('tr, tbody, table')) continue;
    const pairs = Array.from({ length: count / 2 }, (_, pair) => start + 2 * pair);
    if (pairs.every((at) => isFigure(pieces[at]) && isWords(pieces[at + 1]))) for (const at of pairs) places.add(at);
  }
  return places;
}

/** In a table with a header row, one record goes by the headers, and several by their first cells. */
function cellLabeller(): (span: Span) => Label | undefined {
  const survey = remembering((table: Element): { headers: Element[]; records: number } => {
    const [head, ...rows] = [...table.querySelectorAll('tr')].filter((row) => row.closest('table') === table);
    const cells = head ? cellsOf(head) : [];
    const isHead = cells.length > 1 && (head?.closest('thead') || cells.slice(1).every((cell) => cell.matches('th')));
    return { headers: isHead ? cells : [], records: rows.length };
  });
  return ({ element, text }) => {
    const cell = element.closest('td');
    const table = cell?.closest('table');
    if (!cell?.parentElement || !table) return undefined;
    const { headers, records } = survey(table);
    const cells = cellsOf(cell.parentElement);
    const [lead, header] = [cells[0], headers[cells.indexOf(cell)]];
    if (!lead || !header || cells.length !== headers.length || seenText(cell) !== text) return undefined;
    if (records === 1 && !lead.matches('th')) return sure(seenText(header));
    return { ...(lead !== cell && sure(seenText(lead))), under: seenText(header) };
  };
}

function fieldLabel({ element }: Span): Label | undefined {
  if (shownValue(element) === undefined) return undefined;
  const id = element.getAttribute('id');
  const labels = id ? [...element.ownerDocument.querySelectorAll('label[for]')] : [];
  const label = labels.find((each) => each.getAttribute('for') === id) ?? element.closest('label');
  const text = (label && seenText(label)) || element.getAttribute('aria-label');
  return text ? sure(text.replace(/\s*\*$/, '')) : undefined;
}

/** Gives a function that finds the heading which stands over an element, within any element around it. */
export function headingFinder(): (element: Element) => Element | undefined {
  const known = new Map<Element, Element | undefined>();
  return function headingOver(element: Element): Element | undefined {
    const parent = element.parentElement;
    if (!parent || known.has(element)) return known.get(element);
    let heading = headingOver(parent);
    for (const child of parent.children) {
      if (child.matches(`${HEADINGS}, legend, caption`)) heading = child;
      known.set(child, heading);
    }
    return known.get(element);
  };
}

export function labeller(all: Spans): (span: Span) => Label {
  const [figures, cellLabel, headingOver] = [figuresFirst(all), cellLabeller(), headingFinder()];
  function labelOf(span: Span): Label {
    const { first, last } = span;
    if (figures.has(first)) return first === last ? sure(all.pieces[first + 1]?.text ?? '') : {};
    if (figures.has(first - 1) || figures.has(first - 2)) return {};
    return fieldLabel(span) ?? cellLabel(span) ?? labelBefore(span, all.pieces);
  }
  return (span) => {
    const found = labelOf(span);
    const heading = found.isSure && !found.under ? headingOver(span.element) : undefined;
    const under = heading && heading.localName !== 'h1' ? seenText(heading) : found.under;
    return { ...found, under: under && couldLabel(under) ? under : undefined };
  };
}
