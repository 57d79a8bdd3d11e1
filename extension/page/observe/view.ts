import { fail } from '../../../shared/failure.ts';
import type { FrameView, Line, WalkPlace, WalkRequest } from '../../../shared/protocol/page-calls.ts';
import { countWords } from '../../../shared/text.ts';
import { roughTokens } from '../../../shared/tokens.ts';
import { slotOf } from '../frames.ts';
import { viewportBox } from '../geometry.ts';
import { refOf } from '../refs.ts';
import { mustResolve } from '../resolve.ts';
import { noteSeen } from '../secrets/seal.ts';
import { controlsIn, type Draft, toDrafts, writeLine } from './lines.ts';
import { wordsOf } from './pieces.ts';
import { standIn } from './sight.ts';
import { signLater } from './signatures.ts';
import { walk } from './walk.ts';

/** How far past its budget a walk reads, in order to say how much is left. */
const COUNT_AHEAD_TOKENS = 2_500;
const KEPT_WALKS = 8;

/** Where each line of the latest walks began. Ids are random so that a new page never honours an old cursor. */
const walks = new Map<number, { node: Node; offset: number }[]>();

function remember(drafts: Draft[]): number {
  const id = Math.random();
  walks.set(
    id,
    drafts.map(({ first: { node, offset } }) => ({ node, offset })),
  );
  for (const old of [...walks.keys()].slice(0, -KEPT_WALKS)) walks.delete(old);
  return id;
}

function placeOf({ walk: id, at }: WalkPlace): { node: Node; offset: number } {
  const place = walks.get(id)?.[at];
  return place?.node.isConnected
    ? place
    : fail('bad_cursor', 'The page has changed since that cursor was given.', 'Observe again without it.');
}

function toLine(draft: Draft, at: number, { mode, urls, visible }: WalkRequest): Line {
  const text = writeLine(draft, { ref: refOf, urls });
  const line: Line = { text, at };
  if (draft.onScreen) line.onScreen = true;
  if (mode === 'snapshot') line.key = writeLine(draft, { steady: true });
  const { first } = draft;
  if (first.kind === 'control' && first.role === 'frame')
    line.frame = slotOf(first.element as HTMLIFrameElement, visible);
  return line;
}

/** This frame's lines: as many as the budget takes, and beyond it those on screen. */
export function view(request: WalkRequest): FrameView {
  const { mode, budget } = request;
  const scope = request.root === undefined ? undefined : mustResolve(request.root);
  const { pieces, complete, above, modal } = walk({
    root: scope && (standIn(scope) ?? scope),
    from: request.from && placeOf(request.from),
    tokens: budget + (mode === 'snapshot' ? 0 : COUNT_AHEAD_TOKENS),
    screen: mode === 'page' ? undefined : (request.visible ?? viewportBox()),
    skipAbove: mode === 'view',
    throughModal: mode === 'snapshot',
  });
  const drafts = toDrafts(pieces);
  const lines: Line[] = [];
  let rest: FrameView['rest'];
  let spent = 0;
  drafts.forEach((draft, at) => {
    if (spent < budget || draft.onScreen) {
      const line = toLine(draft, at, request);
      lines.push(line);
      spent += roughTokens(line.text) + 1;
      return;
    }
    rest ??= { at, controls: 0, words: 0, atLeast: !complete };
    rest.controls += controlsIn(draft).length;
    rest.words += countWords(wordsOf(draft.parts.filter((part) => typeof part !== 'string')));
  });
  // The walk ran out before the lines did, so its last line is held back as the place to go on from.
  if (!complete && !rest && lines.length > 1 && mode !== 'snapshot')
    rest = { at: lines.pop()?.at ?? 0, controls: 0, words: 0, atLeast: true };
  if (!complete && mode === 'snapshot') rest ??= { at: drafts.length, controls: 0, words: 0, atLeast: true };
  noteSeen(lines.flatMap(({ at }) => controlsIn(drafts[at] as Draft).map(({ element }) => element)));
  // Within a scope, the lines round a control are not the ones that a walk of the page would find.
  if (!scope) signLater(drafts);
  return {
    walk: mode === 'snapshot' ? 0 : remember(drafts),
    title: document.title,
    lines,
    rest,
    above,
    modal,
    pdf: document.contentType === 'application/pdf',
    scroll: { x: scrollX, y: scrollY },
  };
}
