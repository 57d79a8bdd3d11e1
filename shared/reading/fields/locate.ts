import { fold } from '../../text.ts';
import type { Candidate, Where } from './candidate.ts';
import { candidatesOf } from './candidates.ts';

/** A skill locates each of its fields in the same snapshot, which never changes. */
const remembered = new WeakMap<Document, Candidate[]>();

function matchesOf(document: Document, selector: string): Set<Element> {
  try {
    return new Set(document.querySelectorAll(selector));
  } catch {
    // A skill's file may have been edited by hand.
    return new Set();
  }
}

/** One offer and a list of offers are the same place. */
const route = (path: string[] = []): string => JSON.stringify(path.filter((key) => key !== '0'));

/** The candidate at a learned place among those of another page. Declared data goes by its path, a row by its label. */
export function locateAmong(candidates: Candidate[], where: Where): Candidate | undefined {
  const alike = candidates.filter(
    ({ source, place }) => source === where.source && place.part === where.part && place.attribute === where.attribute,
  );
  if (!alike[0]) return undefined;
  const selected = matchesOf(alike[0].element.ownerDocument, where.selector);
  const isSelected = ({ element, place }: Candidate): boolean => selected.has(element) && place.run === where.run;
  const [path, label] = [where.path && route(where.path), where.label && fold(where.label)];
  const found = alike.filter((candidate) => {
    if (path) return route(candidate.place.path) === path;
    return label ? fold(candidate.place.label ?? '') === label : isSelected(candidate);
  });
  const worth = (candidate: Candidate): number => candidate.weight + (isSelected(candidate) ? (path ? 0.05 : 1) : 0);
  return found.sort((a, b) => worth(b) - worth(a))[0];
}

/** Reads a place that was learned on one page on another of the same template. `valueFor` then types it. */
export function locate(document: Document, where: Where, url = ''): Candidate | undefined {
  const candidates = remembered.get(document) ?? candidatesOf(document, document.body, url);
  remembered.set(document, candidates);
  return locateAmong(candidates, where);
}
