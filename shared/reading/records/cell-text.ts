import { tidy } from '../../text.ts';
import { isElement } from '../dom.ts';
import { shownText } from '../fields/page-text.ts';
import { isSeen, seenText, shownValue, UNSEEN } from '../snapshot.ts';

const FIELD = 'input:not([type=checkbox], [type=radio]), select, textarea';
const holdsField = (element: Element): boolean =>
  [...element.querySelectorAll(FIELD)].some((field) => shownValue(field) !== undefined);

/** What a person reads in an element, with the point that a price's raised cents leave out. */
export function valueText(element: Element): string {
  const text = seenText(element);
  return /\p{Sc}/u.test(text) && element.querySelector('sup') ? shownText(element, text) : text;
}

/** The buttons beside a field, such as − and +, are no part of its value. */
function withFields(node: Node): string {
  if (!isElement(node)) return seenText(node);
  if (node.matches(FIELD)) return shownValue(node) ?? '';
  if (holdsField(node)) return [...node.childNodes].map(withFields).join(' ');
  return node.matches('button, [role=button]') ? '' : seenText(node);
}

function stateOf(cell: Element): string | undefined {
  const [box, another] = [...cell.querySelectorAll('input, [aria-checked]')].flatMap(
    (each) => shownValue(each) ?? (isSeen(each) ? (each.getAttribute('aria-checked') ?? []) : []),
  );
  const icon = [...cell.querySelectorAll('svg[aria-label]')].find(
    (svg) => !svg.hasAttribute(UNSEEN) && isSeen(svg.parentElement ?? cell),
  );
  return (another ? undefined : box) ?? icon?.getAttribute('aria-label') ?? undefined;
}

/** What a table's cell shows, with its fields. A box in a column without a name only selects the row. */
export const cellText = (cell: Element, isNamed: boolean): string =>
  holdsField(cell) ? tidy(withFields(cell)) : valueText(cell) || (isNamed ? tidy(stateOf(cell)) : '');
