import type { OcrReading } from '../../../shared/ocr.ts';
import type { Session } from '../../browser/session.ts';
import { timeoutsOf } from '../../browser/timeouts.ts';
import type { OcrOptions } from './read-image.ts';

/** A target as `browser_screenshot` takes it, the full page, or else what is on screen. */
export interface Region {
  tab?: number;
  target?: string;
  fullPage?: boolean;
}

/** The text that a region of a tab shows. `timeoutMs` is for taking the picture. */
export async function readPixels(
  session: Session,
  { tab, target, fullPage }: Region,
  timeoutMs: number,
  options: OcrOptions,
): Promise<OcrReading> {
  const timeouts = timeoutsOf(options.settings);
  const params = { tab, target, fullPage, format: 'png', fit: false, timeouts } as const;
  const [shot, { readImage }] = await Promise.all([
    session.request('screenshot', params, timeoutMs, options),
    import('./read-image.ts'),
  ]);
  const read = await readImage(Buffer.from(shot.data, 'base64'), options);
  return { tab: shot.tab, url: shot.url, title: shot.title, ...read, notes: [...shot.notes, ...read.notes] };
}
