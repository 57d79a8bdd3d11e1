import { z } from 'zod';
import { fail } from '../../../shared/failure.ts';
import { VERSION } from '../../../shared/identity.ts';
import { withQuery } from '../../../shared/search/links.ts';
import { tryJson } from '../../../shared/text.ts';
import type { Reply } from '../net/net.ts';
import { byKeywords } from './keywords.ts';
import { collect, pageSize } from './paging.ts';
import { ask, readJson, type Service } from './service.ts';
import { listOf, optionalText } from './shapes.ts';
import type { Hit, Source } from './source.ts';
import { hitWithText, literal, textOf } from './writing.ts';

const BUSY_MS = 5_000;

const article = z.object({ title: z.string(), snippet: optionalText });
const articles = z.object({
  query: z.object({ search: listOf(article) }),
  continue: z.object({ sroffset: z.number() }).optional().catch(undefined),
});
const extracts = z.object({ query: z.object({ pages: listOf(z.object({ extract: z.string() })) }) });
const refusal = z.object({ error: z.object({ code: z.string().regex(/^[\w-]{1,60}$/) }) });

/** MediaWiki's errors come with the status 200. */
const errorOf = (reply: Reply): string | undefined => refusal.safeParse(tryJson(reply.text())).data?.error.code;

function laterBy(reply: Reply): number | undefined {
  const isBusy = /^(?:ratelimited|maxlag|cirrussearch-too-busy-error)$/.test(errorOf(reply) ?? '');
  return isBusy ? Number(reply.headers['retry-after']) * 1_000 || BUSY_MS : undefined;
}

async function call<Shape extends z.ZodType>(service: Service, asked: Record<string, string>, shape: Shape) {
  const reply = await ask(
    service,
    withQuery('/w/api.php', { action: 'query', format: 'json', formatversion: '2', ...asked }),
  );
  const code = errorOf(reply);
  if (code) fail('bad_reply', `Wikipedia answered with the error ${code}.`, 'Try again with fewer or plainer words.');
  return readJson(service, reply.text(), shape);
}

/** An extract has a paragraph on each line, and headings as `== History ==`. */
function writeLine(line: string): string {
  const [, level, heading = ''] = /^(={2,6}) (.+) \1$/.exec(line) ?? [];
  return level ? `${'#'.repeat(level.length)} ${literal(heading)}` : literal(line);
}

function toHit(service: Service, { title, snippet }: z.output<typeof article>): Hit {
  const name = encodeURIComponent(title.toWellFormed().replaceAll(' ', '_')).replace(
    /%2F|%3A|%2C/g,
    decodeURIComponent,
  );
  return hitWithText({ url: `${service.base}/wiki/${name}`, title, snippet: textOf(snippet) }, async () => {
    const asked = { prop: 'extracts', explaintext: '1', exsectionformat: 'wiki', redirects: '1', titles: title };
    return (await call(service, asked, extracts)).query.pages.flatMap(({ extract }) =>
      extract.split('\n').map(writeLine),
    );
  });
}

export const wikipedia: Source = (query, count, { settings, net }) => {
  const service: Service = {
    name: 'Wikipedia',
    variable: 'WIKIPEDIA_URL',
    base: settings.wikipediaUrl,
    net,
    limit: { requests: 200, perMs: 60_000 },
    headers: { 'user-agent': `Tabsight/${VERSION} (${settings.wikipediaContact ?? 'research for one user'})` },
    laterBy,
  };
  return byKeywords(query, (words) =>
    collect(count, 0, async (offset) => {
      const asked = { list: 'search', srsearch: words.join(' '), srlimit: pageSize(count), sroffset: String(offset) };
      const found = await call(service, asked, articles);
      return { hits: found.query.search.map((each) => toHit(service, each)), next: found.continue?.sroffset };
    }),
  );
};
