import { LIMITS } from '../../shared/limits.ts';
import { refsIn } from '../../shared/notation.ts';
import type { Box } from '../../shared/protocol/page-calls.ts';
import { survey } from './observe/survey.ts';
import { tryPage } from './page-calls.ts';
import { liftBoxes } from './targets/finder.ts';
import type { Page } from './work.ts';

export type Label = Box & { ref: number };

const COLOURS = ['#d7263d', '#1b66c9', '#0b7a4b', '#8e3bb8', '#b35900'];
const FONT_PX = 12;

/** Every control that a picture may show, placed in the tab's viewport. */
export async function findLabels(page: Page, wholePage: boolean): Promise<Label[]> {
  const { entries } = await survey(page, {
    frameId: 0,
    mode: wholePage ? 'page' : 'view',
    budget: wholePage ? LIMITS.observeTokens : 1,
  });
  const refs = entries.flatMap(({ line }) => (line ? refsIn(line.text) : []));
  const labels: Label[] = [];
  for (const [frameId, some] of Map.groupBy(refs, (ref) => page.lease.frameOf(page.tab, ref))) {
    const boxes = (await tryPage(page, frameId, 'boxes', { refs: some })) ?? [];
    const placed: { ref: number; box?: Box }[] = boxes.map((box) => ({ ref: box.ref, box }));
    await liftBoxes(page, frameId, placed);
    labels.push(...placed.flatMap(({ ref, box }) => (box ? { ...box, ref } : [])));
  }
  return labels;
}

/** Draws on the picture and not on the page, which stays untouched. `area` is the part of the viewport pictured. */
export function drawLabels(bitmap: ImageBitmap, labels: Label[], area: Box): OffscreenCanvas {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.drawImage(bitmap, 0, 0);
  pen.scale(bitmap.width / area.width, bitmap.width / area.width);
  pen.font = `bold ${FONT_PX}px sans-serif`;
  for (const { ref, x: left, y: top, width, height } of labels) {
    const [x, y, text] = [left - area.x, top - area.y, `@${ref}`];
    if (x + width <= 0 || y + height <= 0) continue;
    pen.strokeStyle = pen.fillStyle = COLOURS[ref % COLOURS.length] as string;
    pen.strokeRect(x, y, width, height);
    const tag = { x: Math.max(x, 0), y: Math.max(y - FONT_PX + 2, 0) };
    pen.fillRect(tag.x, tag.y, pen.measureText(text).width + 4, FONT_PX + 1);
    pen.fillStyle = 'white';
    pen.fillText(text, tag.x + 2, tag.y + FONT_PX - 2);
  }
  return canvas;
}
