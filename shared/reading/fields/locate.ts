import { fold } from '../../text.ts';
import { isSelector } from '../selector.ts';
import { seenText } from '../snapshot.ts';
import { readMoney } from '../values/money.ts';
import type { Candidate, Where } from './candidate.ts';
import { kinOf } from './finding.ts';

/** One offer and a list of offers are the same place. */
const route = (path: string[] = []): string => JSON.stringify(path.filter((key) => key !== '0'));

/** The element is one of these, or is all that one of them holds: a title may be a link on some pages only. */
function fills(element: Element, selected: Set<Element>): boolean {
  const holder = [...selected].find((each) => each.contains(element));
  return holder !== undefined && (holder === element || seenText(holder) === seenText(element));
}

/** The candidate at a learned place among those of another page. Declared data goes by its path, a row by its label. */
export function locateAmong(candidates: Candidate[], where: Where): Candidate | undefined {
  const alike = candidates.filter(
    ({ source, place }) =>
      source === where.source &&
      place.part === where.part &&
      place.attribute === where.attribute &&
      place.struck === where.struck,
  );
  if (!alike[0]) return undefined;
  const document = alike[0].element.ownerDocument;
  const selected = new Set(isSelector(where.selector, document) ? document.querySelectorAll(where.selector) : []);
  // With a sibling more or fewer, the same count may lead to another text.
  if (where.among && [...selected].some((element) => kinOf(element) !== where.among)) return undefined;
  const isSelected = ({ element, place }: Candidate): boolean => place.run === where.run && fills(element, selected);
  const [path, label] = [where.path && route(where.path), where.label && fold(where.label)];
  // A price's label changes in a sale, from `Price` to `Now`.
  const isRelabelled = (candidate: Candidate): boolean =>
    selected.size === 1 &&
    !where.selector.includes(':nth-') &&
    isSelected(candidate) &&
    Boolean(readMoney(candidate.text, candidate.locale));
  const found = alike.filter((candidate) => {
    if (path) return route(candidate.place.path) === path;
    return label ? fold(candidate.place.label ?? '') === label || isRelabelled(candidate) : isSelected(candidate);
  });
  const worth = (candidate: Candidate): number => candidate.weight + (isSelected(candidate) ? (path ? 0.05 : 1) : 0);
  // Of a cell and its first piece, the cell is the value.
  return found.sort((a, b) => worth(b) - worth(a) || b.text.length - a.text.length)[0];
}
