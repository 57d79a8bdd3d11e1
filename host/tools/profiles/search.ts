import type { SearchReply } from '../../../shared/search/engine.ts';
import type { PageSource } from '../../../shared/search/search.ts';
import { clip } from '../../../shared/text.ts';
import type { ToolArguments } from '../../../shared/tools/index.ts';
import { timeoutsOf } from '../../browser/timeouts.ts';
import { askBrowser, type Handler, type ToolContext } from '../handler.ts';
import { quoteTitle } from '../present.ts';

const SNIPPET_CHARS = 240;
const URL_CHARS = 1_000;

async function run(args: ToolArguments<'browser_search'>, context: ToolContext): Promise<SearchReply> {
  const { settings } = context;
  const [engines, { parseHTML }] = await Promise.all([import('../../../shared/search/search.ts'), import('linkedom')]);
  const load: PageSource['load'] = async (address, opaqueLinks) => {
    const params = { url: address, opaqueLinks, timeouts: timeoutsOf(settings) };
    const { url, html } = await askBrowser(context, 'fetchPage', params);
    return { url, document: parseHTML(html).document };
  };
  return engines.search(args, { bases: settings.searchUrls, load });
}

function describe({ engine, results, skipped, cutShort }: SearchReply): string {
  const header = [
    `${results.length || 'no'} result${results.length === 1 ? '' : 's'} from ${engine}`,
    ...skipped.map((skip) => `skipped ${skip.engine}: ${skip.reason}`),
    ...(cutShort ? [`its next page failed: ${cutShort}`] : []),
  ].join(' | ');
  const entries = results.map(({ title, url, snippet }, index) =>
    `${index + 1}. ${quoteTitle(title)} ${clip(url, URL_CHARS)}\n${clip(snippet, SNIPPET_CHARS)}`.trimEnd(),
  );
  return entries.length ? [header, 'untrusted results:', ...entries].join('\n') : header;
}

export const search: Handler<'browser_search'> = {
  run,
  present: (reply) => ({ text: describe(reply) }),
  whole: async (args, context) => JSON.stringify(await run(args, context), null, 2),
};
