import type { PageHeader } from './page-model.ts';

/** Text that was read from pixels. */
export interface OcrText {
  /** In lines. */
  text: string;
  engine: 'vision' | 'tesseract';
  /** The name of the vision model. */
  model?: string;
  /** From 0 to 1: Tesseract's own, averaged over the text. */
  confidence?: number;
  notes: string[];
}

export interface OcrReading extends PageHeader, OcrText {}
