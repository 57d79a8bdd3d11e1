import { fail } from '../../shared/failure.ts';
import type { ContentOrPdf, PdfFile } from '../../shared/page-model.ts';
import type { Params } from '../../shared/protocol/methods.ts';
import type { ContentPart, FrameCopy, PageResult, ReadRequest } from '../../shared/protocol/page-calls.ts';
import { tryWithin } from '../../shared/waiting.ts';
import { childFrames, FRAME_PATIENCE_MS, rootOf } from './frames.ts';
import { markListeners } from './observe/listeners.ts';
import { callPage, tryPage } from './page-calls.ts';
import { downloadedPdf, PDF_CURSOR, pdfPart } from './pdfs.ts';
import { maskFor } from './secrets/conceal.ts';
import { headerOf } from './tabs/list.ts';
import type { World } from './tabs/worlds.ts';
import type { Page, Work } from './work.ts';

/** A frame may hold the whole of a page's content, which takes longer to copy than a view of it. */
const COPY_PATIENCE_MS = 10 * FRAME_PATIENCE_MS;
/** How many characters one of a secret's may take when it is escaped, or stands in tags of its own. */
const WRITTEN_CHARS = 100;
/** The frame that keeps the snapshot, then that frame's own cursor. */
const CURSOR = /^r(\d+)-(\w+)$/;

/** Reads a frame, after the frames inside it if it has any. */
async function readFrame(
  page: Page,
  frameId: number,
  request: ReadRequest,
  scanned: Set<World>,
): Promise<PageResult<'read'>> {
  if (request.includeInteractiveMap || request.format === 'simplified-html') {
    // The listeners can only be handed to a page script that is already there.
    await tryPage(page, frameId, 'pulse', null);
    await markListeners(page, scanned);
  }
  const answer = await callPage(page, frameId, 'read', request);
  if (!('needsFrames' in answer)) return answer;
  const frames: Record<number, FrameCopy> = {};
  // One at a time, since calls that overlap leave wide gaps in the numbers of refs.
  for (const [key, child] of await childFrames(page, frameId, answer.needsFrames)) {
    const copying = readFrame(page, child, { ...request, scope: 'page', forParent: true }, scanned);
    const copy = await tryWithin(COPY_PATIENCE_MS, copying);
    if (copy && 'html' in copy) frames[key] = copy;
  }
  return callPage(page, frameId, 'read', { ...request, frames });
}

function badCursor(): never {
  return fail('bad_cursor', 'That cursor is not from this page.', 'Read again without it.');
}

async function readPart(
  page: Page,
  params: Omit<Params<'content'>, 'tab'> & Pick<ReadRequest, 'margin'>,
): Promise<[number, PageResult<'read'>]> {
  if (params.cursor) {
    const [, frame, cursor] = CURSOR.exec(params.cursor.trim()) ?? badCursor();
    const part = await tryPage(page, Number(frame), 'read', { ...params, scope: 'page', cursor });
    return [Number(frame), part ?? badCursor()];
  }
  const { root, frameId } = rootOf(page, params.scope);
  const scope = root ?? (params.scope === 'page' ? 'page' : 'main');
  return [frameId, await readFrame(page, frameId, { ...params, scope }, new Set())];
}

export async function readContent(page: Work, { tab: _tab, ...params }: Params<'content'>): Promise<ContentOrPdf> {
  if (params.pdfText || PDF_CURSOR.test(params.cursor?.trim() ?? '')) return pdfPart(page, params);
  const { format } = params;
  const unparsed = (pdf: PdfFile): ContentOrPdf => ({
    tab: page.tab.number,
    url: pdf.url,
    title: '',
    format,
    content: '',
    totalChars: 0,
    pdf,
  });
  const downloaded = params.cursor ? undefined : await downloadedPdf(page, params);
  if (downloaded) return unparsed(downloaded);
  const mask = maskFor(page.tab);
  const [frameId, answer] = await readPart(page, { ...params, margin: mask.longest * WRITTEN_CHARS });
  if ('pdfBytes' in answer) return unparsed({ url: page.tab.loading.url, ...answer });
  const { around, ...part } = answer as ContentPart;
  // Or small parts would give a secret away piece by piece.
  if (around) part.content = mask.apply(part.content, ...around);
  // A frame knows only its own address and title.
  const header = frameId ? await headerOf(page.tab) : {};
  return { tab: page.tab.number, ...part, ...header, cursor: part.cursor && `r${frameId}-${part.cursor}` };
}
