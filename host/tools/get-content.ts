import { LIMITS } from '../../shared/limits.ts';
import type { ContentOrPdf, PageContent } from '../../shared/page-model.ts';
import type { Params } from '../../shared/protocol/methods.ts';
import type { ToolArguments } from '../../shared/tools/index.ts';
import { askBrowser, contentBudgetOf, type Handler, presentJson, type ToolContext } from './handler.ts';

type Args = ToolArguments<'browser_get_content'>;

/** Parts of this size stay well under the limit on a message. */
const WHOLE_PART = { maxChars: 4_000_000 };

async function readPart(
  { format = 'markdown', scope = 'main', saveTo: _saveTo, ...args }: Args,
  size: { maxChars: number; maxTokens?: number },
  context: ToolContext,
): Promise<PageContent> {
  const { settings } = context;
  const params = { ...args, format, scope, ...size };
  const ask = (more: Partial<Params<'content'>>): Promise<ContentOrPdf> =>
    askBrowser(context, 'content', { ...params, ...more });
  const page = await ask({ pdfMegabytes: settings.fetchMaxSize });
  if (!page.pdf) return page;
  const { textOfPdf } = await import('./read-pdf.ts');
  return ask({ tab: page.tab, pdfText: await textOfPdf(page.pdf, format, context) });
}

/** All of the content, whatever its size. */
export async function readWhole(args: Args, context: ToolContext): Promise<PageContent> {
  let whole = await readPart(args, WHOLE_PART, context);
  while (whole.cursor) {
    const part = await readPart({ ...args, tab: whole.tab, cursor: whole.cursor }, WHOLE_PART, context);
    const interactiveMap = part.interactiveMap && { ...whole.interactiveMap, ...part.interactiveMap };
    whole = { ...part, content: whole.content + part.content, interactiveMap };
  }
  return whole;
}

export const getContent: Handler<'browser_get_content'> = {
  run(args, context) {
    const maxChars = contentBudgetOf(context.settings, args.maxChars);
    return readPart(args, { maxChars, maxTokens: LIMITS.contentTokens }, context);
  },
  present: presentJson,
  async whole(args, context) {
    const page = await readWhole(args, context);
    // The bare content has no place for the map.
    const asJson = args.includeInteractiveMap || /\.json$/i.test(args.saveTo ?? '');
    return asJson ? JSON.stringify(page, null, 2) : page.content;
  },
};
