import { groupBy } from '../collections.ts';
import { fail, hasCode, TabsightError } from '../failure.ts';
import { parseWebUrl } from '../urls.ts';
import { ENGINE_NAMES, type EngineName, type ResultsPage, type SearchReply, type SearchResult } from './engine.ts';
import { ENGINES } from './engines.ts';

const MOST_RESULTS = 50;
const MOST_PAGES = 5;

export interface Search {
  query: string;
  engine?: EngineName;
  site?: string;
  language?: string;
  count?: number;
}

/** Where the pages come from: a browser, or plain requests. */
export interface PageSource {
  bases?: Partial<Record<EngineName, string>>;
  load(url: string, opaqueLinks?: string): Promise<{ document: Document; url: string }>;
}

/** Failures that are one engine's own, so another is worth a try. */
const isEngineFault = (error: unknown): error is TabsightError =>
  hasCode(
    error,
    'search_blocked',
    'http_error',
    'timeout',
    'connection_refused',
    'unknown_host',
    'bad_certificate',
    'navigation_failed',
    'browser_prompt',
    'dialog_open',
    'site_denied',
    'needs_approval',
    'refused',
  );

async function readPage(name: EngineName, address: string, source: PageSource): Promise<ResultsPage> {
  const { parse, opaqueLinks } = ENGINES[name];
  const { document, url } = await source.load(address, opaqueLinks);
  const page =
    parse(document, url) ?? fail('search_blocked', 'It showed a challenge or another page without results.', '');
  return page.next && new URL(page.next).origin === new URL(url).origin ? page : { results: page.results };
}

/** Engines pad thin results with other sites, whatever `site:` says. */
function isOn(site: URL, { url }: SearchResult): boolean {
  const { hostname, pathname } = new URL(url);
  return `.${hostname}`.endsWith(`.${site.hostname.replace(/^www\./, '')}`) && pathname.startsWith(site.pathname);
}

async function ask(name: EngineName, asked: Search, source: PageSource): Promise<Omit<SearchReply, 'skipped'>> {
  const site = asked.site ? new URL(parseWebUrl(asked.site.replace(/^\s*(?:site:)?(?:\*\.)?/i, ''))) : undefined;
  const query = site ? `${asked.query} site:${site.hostname}${site.pathname.replace(/\/$/, '')}` : asked.query;
  const count = Math.min(asked.count ?? 10, MOST_RESULTS);
  const base = (source.bases?.[name] ?? ENGINES[name].base).replace(/\/$/, '');
  const found = new Map<string, SearchResult>();
  let cutShort: string | undefined;
  let next: string | undefined =
    base + ENGINES[name].path(query, asked.language ? new Intl.Locale(asked.language) : undefined);
  for (let pages = 0; next && pages < MOST_PAGES && found.size < count; pages++) {
    const page: ResultsPage = await readPage(name, next, source).catch((error) => {
      if (!found.size || !isEngineFault(error)) throw error;
      cutShort = error.message;
      return { results: [] };
    });
    const fresh = page.results.filter((result) => !found.has(result.url) && (!site || isOn(site, result)));
    for (const result of fresh) found.set(result.url, found.get(result.url) ?? result);
    next = fresh.length ? page.next : undefined;
  }
  return { engine: name, results: [...found.values()].slice(0, count), cutShort };
}

/** Asks the chosen engine, then the others in turn until one answers. In YouTube's place they search its site. */
export async function search(asked: Search, source: PageSource): Promise<SearchReply> {
  const first = asked.engine ?? ENGINE_NAMES[0];
  const others = ENGINE_NAMES.filter((name) => name !== first && name !== 'youtube');
  const skipped: SearchReply['skipped'] = [];
  const errors: TabsightError[] = [];
  for (const engine of [first, ...others]) {
    const standsIn = first === 'youtube' && engine !== first;
    try {
      return { ...(await ask(engine, standsIn ? { ...asked, site: 'youtube.com' } : asked, source)), skipped };
    } catch (error) {
      if (!isEngineFault(error)) throw error;
      errors.push(error);
      skipped.push({ engine, reason: error.message });
    }
  }
  // When no engine could even be reached, the fault is the network's or the site rules'.
  if (!errors.some((error) => hasCode(error, 'search_blocked', 'http_error'))) throw errors[0];
  const reasons = [...groupBy(skipped, ({ reason }) => reason)].map(
    ([reason, alike]) => `${alike.map(({ engine }) => engine).join(', ')}: ${reason}`,
  );
  throw new TabsightError({
    code: 'search_blocked',
    message: `No engine gave results. ${reasons.join(' ')}`,
    next: "Try later, or ask the user to pass an engine's challenge in this browser.",
  });
}
