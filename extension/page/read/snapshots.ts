import type { PageContent } from '../../../shared/page-model.ts';
import type { ContentPart, ReadRequest } from '../../../shared/protocol/page-calls.ts';
import { type ControlMap, type Place, partOf, type Whole } from '../../../shared/reading/parts.ts';
import { estimateTokens } from '../../../shared/tokens.ts';
import type { PageCore } from '../core.ts';

/** One reading of the page. Its parts come from here, so they fit together however the page moves on. */
export interface Snapshot extends Whole {
  header: Pick<PageContent, 'url' | 'title' | 'format' | 'author' | 'published' | 'note'>;
  controls?: ControlMap;
}

const KEPT_SNAPSHOTS = 4;
/** What is left for content beside an outsize address. */
const LEAST_TOKENS = 1_000;

/** Where each cursor starts. Cursors are random, so that no other page honours one. */
const cursors = new Map<Snapshot, Map<string, Place>>();

export const forgetSnapshots = (): void => cursors.clear();

function keepCursor(snapshot: Snapshot, start: Place): string {
  const cursor = Math.random().toString(36).slice(2, 10);
  cursors.set(snapshot, (cursors.get(snapshot) ?? new Map()).set(cursor, start));
  for (const old of [...cursors.keys()].slice(0, -KEPT_SNAPSHOTS)) cursors.delete(old);
  return cursor;
}

export function partFrom(snapshot: Snapshot, start: Place, request: ReadRequest): ContentPart {
  const { header, content } = snapshot;
  const { next, ...part } = partOf(snapshot, {
    start,
    maxChars: request.maxChars,
    maxTokens: request.maxTokens && Math.max(request.maxTokens - estimateTokens(JSON.stringify(header)), LEAST_TOKENS),
    controls: request.includeInteractiveMap ? snapshot.controls : undefined,
  });
  const cursor = next && keepCursor(snapshot, next);
  const [{ margin }, end] = [request, start.char + part.content.length];
  const around: ContentPart['around'] = margin
    ? [content.slice(Math.max(start.char - margin, 0), start.char), content.slice(end, end + margin)]
    : undefined;
  return { ...header, totalChars: content.length, cursor, ...part, around };
}

const withoutFragment = (url: string): string => url.replace(/#(?![/!]).*/, '');

export function resume(core: PageCore, cursor: string, request: ReadRequest): ContentPart {
  const [snapshot, starts] = [...cursors].find(([, each]) => each.has(cursor)) ?? [];
  const start = starts?.get(cursor);
  // A single-page app leaves a page without leaving its document.
  if (!snapshot || !start || withoutFragment(snapshot.header.url) !== withoutFragment(location.href))
    core.fail('bad_cursor', 'That cursor is not from this page, or is too old.', 'Read again without it.');
  if (request.includeInteractiveMap && !snapshot.controls)
    core.fail('bad_cursor', 'That cursor is from a reading without the map.', 'Read again without it.');
  return partFrom(snapshot, start, request);
}
