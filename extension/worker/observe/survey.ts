import { fail } from '../../../shared/failure.ts';
import type { FrameSlot, FrameView, Line, WalkPlace, WalkRequest } from '../../../shared/protocol/page-calls.ts';
import { within } from '../../../shared/waiting.ts';
import { childFrames, FRAME_PATIENCE_MS } from '../frames.ts';
import { callPage, tryPage } from '../page-calls.ts';
import type { World } from '../tabs/worlds.ts';
import type { Page } from '../work.ts';
import { markListeners } from './listeners.ts';

/** A place in the page: a line of the outer frame, then of the frame at that line, and so on inward. */
export type Path = WalkPlace[];

/** A line, or a gap where a frame had more than it gave. */
export type Entry = { path: Path; inFrames?: number[] } & (
  | { line: Line; rest?: undefined }
  | { line?: undefined; rest: NonNullable<FrameView['rest']> }
);

export interface Survey {
  outer: FrameView;
  entries: Entry[];
  frameIds: number[];
  /** The frames that did not answer in time. */
  slow: Set<number>;
  /** How many sizeable frames on screen could not be read, for whatever reason. */
  unread: number;
}

export type SurveyRequest = Omit<WalkRequest, 'from'> & { frameId: number; from?: Path };

/** Smaller frames are mostly badges, banners and beacons. */
const isSizeable = ({ blank, visible }: FrameSlot): boolean =>
  !blank && visible !== undefined && visible.width >= 200 && visible.height >= 100;

async function surveyFrame(
  page: Page,
  { frameId, from = [], ...request }: SurveyRequest,
  scanned: Set<World>,
): Promise<Survey> {
  const walk = (): Promise<FrameView> => callPage(page, frameId, 'walk', { ...request, from: from[0] });
  // After a first look, new listeners are rare, so the walk does not wait for the search and is repeated if need be.
  if (page.tab.worlds.injected.some((world) => !world.documentId)) await markListeners(page, scanned);
  const [learned, first] = await Promise.all([markListeners(page, scanned), walk()]);
  const outer = learned ? await walk() : first;
  const slow = new Set<number>();
  const ids = await childFrames(
    page,
    frameId,
    outer.lines.flatMap((line) => line.frame ?? []),
    slow,
  );
  const survey: Survey = { outer, entries: [], frameIds: [frameId], slow, unread: 0 };
  const pathTo = (at: number): Path => [{ walk: outer.walk, at }];
  let { rest } = outer;
  for (const line of outer.lines) {
    if (rest && line.at > rest.at) {
      survey.entries.push({ rest, path: pathTo(rest.at) });
      rest = undefined;
    }
    const path = pathTo(line.at);
    if (!line.frame) {
      survey.entries.push({ line, path });
      continue;
    }
    const child = ids.get(line.frame.key);
    if (child === undefined) {
      if (isSizeable(line.frame)) survey.unread++;
      continue;
    }
    const resumed = line.at === 0 ? from.slice(1) : [];
    // A frame that is off screen is read from its top, whatever it has scrolled to.
    const mode = line.frame.visible || request.mode === 'snapshot' ? request.mode : 'page';
    const inward = { ...request, mode, frameId: child, root: undefined, from: resumed, visible: line.frame.visible };
    const inner = await within(
      2 * FRAME_PATIENCE_MS,
      surveyFrame(page, inward, scanned).catch(() => null),
    );
    for (const id of inner === undefined ? [child] : (inner?.slow ?? [])) slow.add(id);
    survey.unread += inner?.unread ?? Number(isSizeable(line.frame));
    if (!inner?.entries.length) continue;
    if (!resumed.length) survey.entries.push({ line, path, inFrames: [child] });
    for (const entry of inner.entries)
      survey.entries.push({ ...entry, path: [...path, ...entry.path], inFrames: [child, ...(entry.inFrames ?? [])] });
    survey.frameIds.push(...inner.frameIds);
  }
  if (rest) survey.entries.push({ rest, path: pathTo(rest.at) });
  return survey;
}

/** The lines of a frame, with those of the frames inside it in their places. */
export async function survey(page: Page, request: SurveyRequest): Promise<Survey> {
  // The listeners can only be handed to a page script that is already there.
  if (!page.tab.worlds.injected.length && !(await tryPage(page, 0, 'pulse', null))) {
    fail('page_unreadable', 'The tab shows nothing that can be read.', 'Navigate to a web page.');
  }
  return surveyFrame(page, request, new Set());
}
