import { clip } from '../../../shared/text.ts';
import { toDrafts, writeLine } from '../observe/lines.ts';
import { walk } from '../observe/walk.ts';
import { knownRef } from '../refs.ts';
import { holds, lineage } from '../tree.ts';

const COVER_CHARS = 300;

/** What lies over a target, in the page's own words: the whole banner or dialog, so that its buttons show too. */
export function describeCover(hit: Element, target: Element): string {
  const outside = lineage(hit).filter((element) => !holds(element, target));
  const cover = outside.findLast((element) => getComputedStyle(element).position !== 'static') ?? outside.at(-1);
  const lines = (root?: Element): string[] =>
    toDrafts(walk({ root, tokens: 100 }).pieces).map((draft) => writeLine(draft, { ref: knownRef }));
  const own = cover ? lines(cover) : [];
  // A backdrop says nothing itself; what it belongs to is all that the page now shows.
  const said = own.length || !walk({ tokens: 1 }).modal ? own : lines();
  const tag = `<${hit.localName}${hit.id && ` id=${JSON.stringify(hit.id)}`}${hit.classList.length ? ` class=${JSON.stringify(hit.classList.value)}` : ''}>`;
  return clip(said.join('\n') || tag, COVER_CHARS);
}
