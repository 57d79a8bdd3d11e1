import type { Extraction } from '../../../shared/extraction.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { ToolArguments } from '../../../shared/tools/index.ts';
import { deadlineFor, type Handler, type ToolContext } from '../handler.ts';
import { fitExtraction } from './fit-extraction.ts';

async function whole(args: ToolArguments<'browser_extract_structured'>, context: ToolContext): Promise<Extraction> {
  const { extract } = await import('../../extract/structured/extract.ts');
  return extract(args, { ...context, timeoutMs: deadlineFor(context.settings) });
}

export const extractStructured: Handler<'browser_extract_structured'> = {
  run: whole,
  present: (extraction) => ({ text: fitExtraction(extraction, LIMITS.contentTokens) }),
  whole: async (args, context) => `${JSON.stringify(await whole(args, context), null, 2)}\n`,
};
