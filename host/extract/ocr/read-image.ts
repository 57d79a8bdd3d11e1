import { join } from 'node:path';
import { PNG } from 'pngjs';
import { TabsightError } from '../../../shared/failure.ts';
import type { OcrText } from '../../../shared/ocr.ts';
import type { CallOptions } from '../../../shared/protocol/peer.ts';
import type { Model } from '../../models/model.ts';
import { operatorHome } from '../../store/service-settings.ts';
import type { Settings } from '../../store/setting-table.ts';
import { bandsOf, toGrey } from './picture.ts';
import { readByModel, VISION_ROWS } from './vision.ts';

export interface OcrOptions extends CallOptions {
  settings: Settings;
  /** Finds the model, which is used if it has vision. */
  model(): Promise<Model | undefined>;
}

/** The text in a PNG, by the model if it can see, and by Tesseract if it cannot or if it fails. */
export async function readImage(png: Buffer, { settings, model, signal, onProgress }: OcrOptions): Promise<OcrText> {
  const picture = PNG.sync.read(png);
  const grey = toGrey(picture);
  const notes: string[] = [];
  try {
    const reader = await model();
    if (reader?.vision) return await readByModel(picture, bandsOf(grey, VISION_ROWS), reader, { signal, onProgress });
  } catch (error) {
    if (signal?.aborted || !(error instanceof TabsightError)) throw error;
    notes.push(`${error.message} ${error.next}`);
  }
  const { readByTesseract } = await import('./tesseract.ts');
  const data = { languages: settings.ocrLanguages.split(/[+, ]+/), folder: join(operatorHome(settings), 'tessdata') };
  return { ...(await readByTesseract(grey, data, { signal, onProgress })), notes };
}
