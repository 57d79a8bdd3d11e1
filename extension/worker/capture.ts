import { blobToBase64, decodeImage } from '../../shared/base64.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Screenshot } from '../../shared/page-model.ts';
import type { Params } from '../../shared/protocol/methods.ts';
import { type Box, isObstacle, type Obstacle } from '../../shared/protocol/page-calls.ts';
import { rememberShot } from './act/points.ts';
import { type Handle, withTarget } from './act/targets.ts';
import { waitUntilDrawn } from './drawn.ts';
import { toViewport } from './frames.ts';
import { JPEG, JPEG_QUALITY, resizedJpeg } from './jpeg.ts';
import { callPage, tryPage } from './page-calls.ts';
import { maskOnRecord } from './recording/pictures/exposure.ts';
import { drawLabels, findLabels } from './ref-labels.ts';
import { withSecretsBlanked } from './secrets/blanking.ts';
import { withoutBorder } from './sharing/border.ts';
import { headerOf } from './tabs/list.ts';
import { command, type Work } from './work.ts';

type Picture = Pick<Screenshot, 'data' | 'mimeType' | 'width' | 'height'>;

async function boxOf(work: Work, { frameId, ref }: Handle): Promise<(Box & { cut: boolean }) | Obstacle> {
  const box = await callPage(work, frameId, 'box', { ref });
  if (isObstacle(box)) return box;
  const corners = [box, { x: box.x + box.width, y: box.y + box.height }];
  const [start, end] = await Promise.all(corners.map(({ x, y }) => toViewport(work, frameId, { x, y }, false)));
  if (!start || !end || isObstacle(start) || isObstacle(end)) return { obstacle: 'stale_ref' };
  return { ...start.point, cut: box.cut, width: end.point.x - start.point.x, height: end.point.y - start.point.y };
}

/** Gives up sharpness before size: first JPEG at full size, then smaller until every client would take it. */
async function shrink(bitmap: ImageBitmap): Promise<Picture> {
  for (let scale = Math.min(1, LIMITS.imageSide / Math.max(bitmap.width, bitmap.height)); ; scale *= 0.75) {
    const [width, height] = [
      Math.max(1, Math.floor(bitmap.width * scale)),
      Math.max(1, Math.floor(bitmap.height * scale)),
    ];
    const blob = await resizedJpeg(bitmap, width, height);
    if (blob.size <= LIMITS.imageBytes) return { data: await blobToBase64(blob), mimeType: JPEG, width, height };
  }
}

export async function capture(
  work: Work,
  { fullPage, target, refs, format, fit, timeouts }: Params<'screenshot'>,
): Promise<Screenshot> {
  const notes = (await waitUntilDrawn(work, timeouts.action, true)) === 'drawn' ? [] : ['still loading'];
  const box =
    target === undefined ? undefined : await withTarget(work, target, timeouts.action, (handle) => boxOf(work, handle));
  const {
    cssVisualViewport: view,
    visualViewport: device,
    cssContentSize: content,
  } = await command(work, 'Page.getLayoutMetrics');
  const screen = { x: view.pageX, y: view.pageY, width: view.clientWidth, height: view.clientHeight };
  const wanted = box ? { ...box, x: box.x + screen.x, y: box.y + screen.y } : fullPage ? content : screen;
  const area = {
    ...wanted,
    width: Math.min(wanted.width, LIMITS.imageSide),
    height: Math.min(wanted.height, LIMITS.capturePixels),
  };
  if (area.height < wanted.height || area.width < wanted.width)
    notes.push(`cut from ${Math.round(wanted.width)}×${Math.round(wanted.height)}`);
  if (box?.cut || (fullPage && (await tryPage(work, 0, 'scrollsWithin', null))))
    notes.push('a scrolling area hides the rest; scroll it and look again');

  // A clip is in zoomed pixels. The scale makes one pixel of the image one CSS pixel, whatever the display's density.
  const zoom = view.zoom ?? 1;
  const clip = {
    x: area.x * zoom,
    y: area.y * zoom,
    width: area.width * zoom,
    height: area.height * zoom,
    scale: view.clientWidth / device.clientWidth / (work.tab.emulation.wishes.device?.deviceScaleFactor ?? 1),
  };
  const beyond =
    area.x < screen.x ||
    area.y < screen.y ||
    area.x + area.width > screen.x + screen.width ||
    area.y + area.height > screen.y + screen.height;
  const quality = format === 'jpeg' ? JPEG_QUALITY : undefined;
  const labels = refs ? await findLabels(work, beyond) : undefined;
  let { data } = await withoutBorder(work.tab.id, () =>
    withSecretsBlanked(
      work,
      () => command(work, 'Page.captureScreenshot', { format, quality, clip, captureBeyondViewport: beyond }),
      maskOnRecord(work),
    ),
  );

  const mimeType = `image/${format}` as const;
  let bitmap = await decodeImage(data, mimeType);
  if (labels) {
    const canvas = drawLabels(bitmap, labels, { ...area, x: area.x - screen.x, y: area.y - screen.y });
    data = await blobToBase64(await canvas.convertToBlob({ type: mimeType }));
    bitmap = canvas.transferToImageBitmap();
  }
  const tooLarge = data.length * 0.75 > LIMITS.imageBytes || Math.max(bitmap.width, bitmap.height) > LIMITS.imageSide;
  const picture =
    fit && tooLarge ? await shrink(bitmap) : { data, mimeType, width: bitmap.width, height: bitmap.height };
  if (picture.data !== data) notes.push('compressed to fit; saveTo keeps it whole');
  bitmap.close();
  rememberShot(work.tab, { x: area.x, y: area.y, scale: picture.width / area.width });
  return { ...(await headerOf(work.tab)), ...picture, notes };
}
