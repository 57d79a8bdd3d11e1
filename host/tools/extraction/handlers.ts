import type { ToolName } from '../../../shared/tools/index.ts';
import type { Handlers } from '../handler.ts';
import { extractStructured } from './extract-structured.ts';

export const EXTRACTION_HANDLERS = {
  browser_extract_structured: extractStructured,
} satisfies Partial<Handlers<ToolName>>;
