import type { ToolName } from '../../../shared/tools/index.ts';
import type { Handlers } from '../handler.ts';
import { analyzePage } from './analyze-page.ts';
import { extractSection } from './extract-section.ts';
import { extractStructured } from './extract-structured.ts';
import { ocrChunk } from './ocr-chunk.ts';

export const EXTRACTION_HANDLERS = {
  browser_analyze_page: analyzePage,
  browser_extract_section: extractSection,
  browser_extract_structured: extractStructured,
  browser_ocr_chunk: ocrChunk,
} satisfies Partial<Handlers<ToolName>>;
