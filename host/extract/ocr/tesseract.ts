import type { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createWorker, type Line, OEM, PSM, type Worker } from 'tesseract.js';
import { sumOf } from '../../../shared/collections.ts';
import { fail, messageOf } from '../../../shared/failure.ts';
import type { OcrText } from '../../../shared/ocr.ts';
import type { CallOptions } from '../../../shared/protocol/peer.ts';
import { twoPlaces } from '../../../shared/targets/model.ts';
import { abortable } from '../../../shared/waiting.ts';
import { bandsOf, enlarged, type Grey } from './picture.ts';
import { withoutRules } from './rules.ts';

const SCALE = 2;
const BAND_ROWS = 1_500;
/** Out of 100. Photographs and icons come out as lines of nonsense, below this. */
const LEAST_LINE_CONFIDENCE = 40;
/** In heights of the line: a wider gap between words parts two columns. */
const COLUMN_GAP = 2;
const DATA_ADDRESS = 'github.com/tesseract-ocr/tessdata_fast';

const englishFolder = (): string =>
  join(dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng')), '4.0.0_best_int');

function requireData(languages: string[], folder: string): void {
  const missing = languages.find((code) => code !== 'eng' && !existsSync(join(folder, `${code}.traineddata`)));
  if (!missing) return;
  const next = `Save ${missing}.traineddata from ${DATA_ADDRESS} in ${folder}.`;
  fail('ocr_failed', `Tesseract has no data for the language ${missing}.`, next);
}

/** Lines run across the whole picture, so that a row's cells stay together. A bar parts them, as in an observation. */
function textOf({ words, bbox }: Line): string {
  const wide = COLUMN_GAP * (bbox.y1 - bbox.y0);
  const parts = words.map(({ text, bbox: { x0 } }, index) =>
    x0 - (words[index - 1]?.bbox.x1 ?? x0) > wide ? `| ${text}` : text,
  );
  return `${parts.join(' ')}\n`;
}

async function readLines(worker: Worker, picture: Grey, onProgress: CallOptions['onProgress']): Promise<Line[]> {
  await worker.setParameters({ tessedit_pageseg_mode: PSM.SINGLE_BLOCK, user_defined_dpi: String(96 * SCALE) });
  const bands = bandsOf(picture, BAND_ROWS);
  const lines: Line[] = [];
  for (const [index, band] of bands.entries()) {
    onProgress?.(`reading part ${index + 1} of ${bands.length} of the picture`);
    const { data } = await worker.recognize(enlarged(picture, band, SCALE), {}, { blocks: true, text: false });
    lines.push(...(data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines));
  }
  return lines.filter(({ confidence }) => confidence >= LEAST_LINE_CONFIDENCE);
}

/** It has no language yet: a worker that starts with damaged data never settles, whereas `reinitialize` rejects. */
async function startWorker(folder: string): Promise<Worker> {
  // After a fault the thread answers the same job again, on which tesseract.js throws outside any promise.
  const errorHandler = (): unknown =>
    (worker as Worker & { worker: EventEmitter }).worker.removeAllListeners('message');
  // With a local `langPath` nothing is downloaded.
  const options = { langPath: englishFolder(), cachePath: folder, cacheMethod: 'readOnly', errorHandler };
  const worker = await createWorker([], OEM.LSTM_ONLY, options, { debug_file: '/dev/null' } as object);
  return worker;
}

/** Reads with the English data that is installed with Tabsight, and other languages' from `folder`. */
export async function readByTesseract(
  picture: Grey,
  { languages, folder }: { languages: string[]; folder: string },
  { signal = new AbortController().signal, onProgress }: CallOptions,
): Promise<OcrText> {
  requireData(languages, folder);
  const worker = await startWorker(folder);
  try {
    await worker.reinitialize(languages.join('+'));
    const lines = await abortable(readLines(worker, withoutRules(picture), onProgress), signal);
    const text = lines.map(textOf).join('');
    const sure = sumOf(lines, (line) => line.confidence * textOf(line).length);
    return {
      text: text.trim(),
      engine: 'tesseract',
      confidence: twoPlaces(sure / 100 / (text.length || 1)),
      notes: [],
    };
  } catch (error) {
    signal.throwIfAborted();
    return fail('ocr_failed', `Tesseract failed: ${messageOf(error)}.`, `Check the files in ${folder}.`);
  } finally {
    await worker.terminate();
  }
}
