import type { CallOptions } from '../../shared/protocol/peer.ts';
import { SCOPE } from '../../shared/reading/snapshot.ts';
import type { Session } from '../browser/session.ts';

/** A tab's page at one moment, for the functions of shared/reading/. */
export interface Snapshot {
  tab: number;
  url: string;
  title: string;
  document: Document;
  /** The element of the ref that was given, or else the body. */
  root: Element;
}

/** Parts of this size stay well under the limit on a message. */
const PART_CHARS = 4_000_000;

export async function takeSnapshot(
  session: Session,
  { tab, ref = 'page' }: { tab?: number; ref?: string },
  timeoutMs: number,
  options?: CallOptions,
): Promise<Snapshot> {
  const params = { format: 'html', annotated: true, scope: ref, maxChars: PART_CHARS } as const;
  const [first, { parseHTML }] = await Promise.all([
    session.request('content', { ...params, tab }, timeoutMs, options),
    import('linkedom'),
  ]);
  let { content: html, cursor } = first;
  while (cursor) {
    const part = await session.request('content', { ...params, tab: first.tab, cursor }, timeoutMs, options);
    [html, cursor] = [html + part.content, part.cursor];
  }
  const { document } = parseHTML(html);
  const root = document.querySelector(`[${SCOPE}]`) ?? document.body;
  return { tab: first.tab, url: first.url, title: first.title, document, root };
}
