import { fail } from '../../../shared/failure.ts';
import type { FrameSlot, Match, PageCalls, Target } from '../../../shared/protocol/page-calls.ts';
import { clip, fold, tidy } from '../../../shared/text.ts';
import { slotOf } from '../frames.ts';
import { knownRef, refOf, sign } from '../refs.ts';
import { mustResolve } from '../resolve.ts';
import { elementAt, isElement, parentOf, queryDeep } from '../tree.ts';
import { controlsIn, type Draft, toDrafts, writeLine } from './lines.ts';
import { isControl, type Piece, wordsOf } from './pieces.ts';
import { standIn } from './sight.ts';
import { signatures } from './signatures.ts';
import { walk } from './walk.ts';

const LISTED_MATCHES = 6;
const LINE_CHARS = 200;

/** Roles that people and models use for one another. */
const KIN = [
  ['button', 'clickable', 'link', 'menuitem', 'tab'],
  ['textbox', 'searchbox', 'combobox', 'spinbutton', 'input', 'field'],
  ['combobox', 'listbox', 'select'],
  ['checkbox', 'switch'],
];

interface Found {
  element: Element;
  distance: number;
  draft?: Draft;
}

const framesIn = (pieces: Piece[]): FrameSlot[] =>
  pieces.flatMap((piece) =>
    isControl(piece) && piece.role === 'frame' ? slotOf(piece.element as HTMLIFrameElement) : [],
  );

const elementOf = (node: Node): Element => (isElement(node) ? node : (parentOf(node) as Element));

/** Only whole names match: "Pay" must never press "Pay later". */
function byDescription(drafts: Draft[], { role, name }: Extract<Target, { name: string }>): Found[] {
  const wanted = fold(name);
  const found: Found[] = [];
  for (const draft of drafts) {
    for (const part of draft.parts) {
      if (typeof part === 'string') continue;
      const text = part.kind === 'text' ? part.text.trim() : part.name;
      if (Math.abs(text.length - wanted.length) > 4 || fold(text) !== wanted) continue;
      const spelling = text === name ? 0 : 1;
      if (part.kind === 'text') {
        if (!role || role === 'text' || role === 'heading')
          found.push({ element: elementOf(part.node), draft, distance: role ? spelling : 8 + spelling });
      } else if (!role || role === part.role)
        found.push({ element: part.element, draft, distance: spelling + (part.region && !role ? 4 : 0) });
      else if (KIN.some((kin) => kin.includes(role) && kin.includes(part.role)))
        found.push({ element: part.element, draft, distance: 2 + spelling });
    }
  }
  return found;
}

function bySelector(css: string): Found[] {
  let elements: Element[];
  try {
    elements = [...document.querySelectorAll(css)];
  } catch {
    return fail('invalid_argument', `${JSON.stringify(css)} is not a CSS selector.`, 'Correct it, or use a ref.');
  }
  const shown = (element: Element): boolean =>
    element.checkVisibility({ visibilityProperty: true }) || standIn(element) !== undefined;
  return (elements.length ? elements : queryDeep(css)).map((element) => ({
    element,
    distance: shown(element) ? 0 : 1,
  }));
}

function toMatch({ element, distance, draft }: Found): Match {
  const ref = refOf(element);
  const own = draft ?? toDrafts(walk({ root: element, tokens: 50 }).pieces)[0];
  const line = own ? writeLine(own, { ref: (each) => (each === element ? ref : knownRef(each)) }) : '';
  const named = own && controlsIn(own).some((control) => control.element === element);
  return {
    ref,
    distance,
    line: clip(named ? line : `@${ref} ${element.localName} ${JSON.stringify(line)}`, LINE_CHARS),
  };
}

export const find: PageCalls['find'] = ({ target }) => {
  if ('point' in target) {
    const element = elementAt(target.point.x, target.point.y);
    if (element instanceof HTMLIFrameElement) return { matches: [], total: 0, frames: [slotOf(element)] };
    return {
      matches: element ? [{ ref: refOf(element), line: '', distance: 0 }] : [],
      total: element ? 1 : 0,
      frames: [],
    };
  }
  const pieces = 'name' in target ? walk().pieces : [];
  const drafts = toDrafts(pieces);
  const found = 'name' in target ? byDescription(drafts, target) : bySelector(target.css);
  const least = found.reduce((best, each) => Math.min(best, each.distance), Number.POSITIVE_INFINITY);
  const closest = found.filter((each) => each.distance === least);
  const matches = closest.slice(0, LISTED_MATCHES).map(toMatch);
  const wanted = new Set(closest.slice(0, LISTED_MATCHES).map((each) => each.element));
  for (const [element, signature] of signatures(drafts, (control) => wanted.has(control.element)))
    sign(refOf(element), signature);
  const searchFrames = 'name' in target || !found.length;
  return {
    matches,
    total: closest.length,
    frames: searchFrames ? framesIn('name' in target ? pieces : walk().pieces) : [],
  };
};

export const findText: PageCalls['findText'] = ({ text, root, reveal }) => {
  const { pieces } = walk({ root: root === undefined ? undefined : mustResolve(root) });
  const wanted = tidy(text).toLowerCase();
  const drafts = toDrafts(pieces);
  const says = (draft: Draft): string =>
    wordsOf(draft.parts.map((part) => (typeof part === 'string' ? { kind: 'soft' } : part)));
  const line = drafts.find(
    (draft) => says(draft).toLowerCase().includes(wanted) || writeLine(draft).toLowerCase().includes(wanted),
  );
  if (line && reveal)
    elementOf(line.first.node).scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  const found = line !== undefined || (!reveal && wordsOf(pieces).toLowerCase().includes(wanted));
  return { found, frames: found ? [] : framesIn(pieces) };
};
