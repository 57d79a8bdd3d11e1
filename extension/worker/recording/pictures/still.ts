import { blobToBase64, decodeImage } from '../../../../shared/base64.ts';
import { Veil } from '../../guard/veil.ts';
import { JPEG, JPEG_QUALITY, resizedJpeg } from '../../jpeg.ts';
import { withSecretsBlanked } from '../../secrets/blanking.ts';
import { command, type Page } from '../../work.ts';
import { type Exposure, exposureOf, maskOnRecord } from './exposure.ts';

const FRAME_MARKER = 0xffc0;
const HEAD_CHARS = 4_000;

export interface Still {
  /** A JPEG in base64, with one pixel for each CSS pixel. */
  data: string;
  width: number;
  zoom: number;
}

/** From the header of its frame, which comes after a colour profile and two tables. Decoding would take far longer. */
function widthOf(data: string): number {
  const head = atob(data.slice(0, HEAD_CHARS));
  const word = (at: number): number => head.charCodeAt(at) * 256 + head.charCodeAt(at + 1);
  let at = 2;
  while (at < head.length && word(at) !== FRAME_MARKER) at += 2 + word(at + 2);
  return word(at + 7);
}

/** A clip would do this in the browser, but resizes the page in its window meanwhile. */
async function scaled(data: string, scale: number): Promise<Pick<Still, 'data' | 'width'>> {
  const given = widthOf(data);
  if (Math.round(given * scale) === given) return { data, width: given };
  const bitmap = await decodeImage(data, JPEG);
  const [width, height] = [Math.round(bitmap.width * scale), Math.round(bitmap.height * scale)];
  const resizing = resizedJpeg(bitmap, width, height);
  bitmap.close();
  return { data: await blobToBase64(await resizing), width };
}

async function shootCovered(page: Page, shoot: () => Promise<string>): Promise<string | undefined> {
  const [veil, { commits }] = [new Veil(), page.tab.loading];
  const take = async (stillBlanked: () => Promise<boolean>): Promise<string | undefined> => {
    const data = await shoot();
    return (await stillBlanked()) && page.tab.loading.commits === commits ? data : undefined;
  };
  try {
    await veil.cover(page, 'read');
    return await withSecretsBlanked(page, take, maskOnRecord(page));
  } finally {
    veil.lift();
  }
}

/** The viewport's pixels. Undefined if the page may meanwhile have shown something that was not covered. */
export async function takeStill(page: Page, exposure: Exposure): Promise<Still | undefined> {
  if (exposure === 'withheld') return undefined;
  const shoot = async (): Promise<string> =>
    (await command(page, 'Page.captureScreenshot', { format: 'jpeg', quality: JPEG_QUALITY, optimizeForSpeed: true }))
      .data;
  const [data, { cssVisualViewport: view, visualViewport: device }] = await Promise.all([
    exposure === 'open' ? shoot() : shootCovered(page, shoot),
    command(page, 'Page.getLayoutMetrics'),
  ]);
  if (!data || (await exposureOf(page)) !== exposure) return undefined;
  const density = page.tab.emulation.wishes.device?.deviceScaleFactor ?? 1;
  const scale = view.clientWidth / device.clientWidth / density / view.scale;
  return { ...(await scaled(data, scale)), zoom: view.zoom ?? 1 };
}
