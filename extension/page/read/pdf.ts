import { blobToBase64 } from '../../../shared/base64.ts';
import type { PageCore } from '../core.ts';

/**
 * Chrome's viewer gives nothing out, so the file is asked for again, from the cache if it is there. Asked from its own
 * document, it comes with the tab's cookies, and no redirect can lead to another origin.
 */
export async function fetchShownPdf(core: PageCore, megabytes: number): Promise<{ pdfBytes: string }> {
  const gone = (): never =>
    core.fail('page_unreadable', 'The site does not give the PDF a second time.', 'Download it from its link instead.');
  const response = await fetch(location.href, { mode: 'same-origin', cache: 'force-cache' }).catch(gone);
  const reader = (response.ok && response.body?.getReader()) || gone();
  const chunks: BlobPart[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read().catch(gone);
    if (!value) return { pdfBytes: await blobToBase64(new Blob(chunks)) };
    chunks.push(value);
    size += value.length;
    if (size <= megabytes * 2 ** 20) continue;
    await reader.cancel();
    core.fail('too_large', `The PDF is larger than ${megabytes} MB.`, 'Raise --fetch-max-size, and download it.');
  }
}
