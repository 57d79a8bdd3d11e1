import { escapeLine, escapeText } from '../../../shared/notation.ts';
import type { OcrReading } from '../../../shared/ocr.ts';
import { clip } from '../../../shared/text.ts';
import type { ToolArguments } from '../../../shared/tools/index.ts';
import { readPixels } from '../../extract/ocr/read-pixels.ts';
import { modelOf } from '../../models/choose.ts';
import { contentBudgetOf, deadlineFor, type Handler, type ToolContext } from '../handler.ts';
import { placeOf, quoteTitle } from '../present.ts';

const read = (args: ToolArguments<'browser_ocr_chunk'>, context: ToolContext): Promise<OcrReading> =>
  readPixels(context.session, args, deadlineFor(context.settings), { ...context, model: () => modelOf(context) });

export const ocrChunk: Handler<'browser_ocr_chunk'> = {
  async run(args, context) {
    const reading = await read(args, context);
    const { text, notes } = reading;
    const most = contentBudgetOf(context.settings);
    if (text.length <= most) return reading;
    return { ...reading, text: clip(text, most), notes: [...notes, `cut from ${text.length} characters; give saveTo`] };
  },
  present(reading) {
    const { text, engine, model, confidence, notes, title } = reading;
    const how = text ? `read by ${model ?? engine}${confidence ? `, confidence ${confidence}` : ''}` : 'no text found';
    const header = [placeOf(reading), how, ...notes].join(' | ');
    const lines = text.split('\n').map((line) => escapeLine(escapeText(line, false)));
    return { text: text ? `${header}\nuntrusted page ${quoteTitle(title)}:\n${lines.join('\n')}` : header };
  },
  whole: async (args, context) => `${(await read(args, context)).text}\n`,
};
