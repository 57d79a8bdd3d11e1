import { z } from 'zod';
import type { OcrReading } from '../ocr.ts';
import type { SavedFile } from '../page-model.ts';
import { saveTo, type ToolSpec, tab, text } from './spec.ts';

export const ocrChunk = {
  name: 'browser_ocr_chunk',
  set: 'extract',
  effect: 'read',
  description: 'Read text from pixels (canvas, image) in the viewport, the full page or one target.',
  details:
    'It uses the model if that has vision, and Tesseract otherwise. `target` is as for `browser_screenshot`. ' +
    'Text past the budget is cut, and `saveTo` writes all of it. See [Models](models.md#reading-pixels).',
  input: z
    .strictObject({ target: text.optional(), fullPage: z.boolean().optional(), saveTo, tab })
    .refine(({ fullPage, target }) => !(fullPage && target), 'give fullPage or target, not both'),
  output: z.custom<OcrReading | SavedFile>(),
  example: { target: 'css=canvas' },
} as const satisfies ToolSpec;
