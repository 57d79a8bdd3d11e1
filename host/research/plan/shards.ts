import { distinctBy } from '../../../shared/collections.ts';
import type { Depth, Shard, ShardOutcome, SourceName } from '../../../shared/research.ts';
import { REACH } from '../depths.ts';
import { ADDRESS, addressesIn } from '../text/addresses.ts';
import { keywordsOf, namesOf } from '../text/terms.ts';
import type { Theme } from './themes.ts';

export type Errand = Pick<Shard, 'theme' | 'source' | 'query'>;

/** Which sources a research may use. */
export interface Scope {
  /** Asked about every theme. */
  first: SourceName[];
  /** Asked about a theme that those left open. */
  spare: SourceName[];
  /** All that a model may choose from. */
  allowed: SourceName[];
}

/** These take a question as it is. The others want keywords. */
const ENGINES: SourceName[] = ['web', 'searxng', 'crawl4ai'];
const QUERY_WORDS = 16;

/** With no `scope`, a source is asked when the question points to it. */
const CUES: [SourceName, RegExp][] = [
  ['github', /\b(?:github|repos?|repositor(?:y|ies)|open.source|pull requests?)\b/i],
  ['arxiv', /\b(?:arxiv|papers|preprints?|research paper|state of the art)\b/i],
  ['reddit', /\b(?:reddit|subreddit|people (?:say|think)|opinions)\b/i],
  ['youtube', /\b(?:youtube|videos|video (?:on|about|tutorial))\b/i],
  ['hackernews', /\b(?:hacker ?news|HN)\b/i],
  ['stackexchange', /\b(?:stack ?(?:overflow|exchange)|stack trace)\b|\w(?:Error|Exception)\b/i],
  ['wikipedia', /\bwikipedia\b/i],
];

export function scopeOf(prompt: string, given: SourceName[] | undefined, hasSearxng: boolean): Scope {
  const named = [...new Set(given)];
  if (named.length) return { first: named, spare: [], allowed: named };
  const engine = hasSearxng ? 'searxng' : 'web';
  const cued = CUES.flatMap(([source, cue]) => (cue.test(prompt.replace(ADDRESS, '')) ? source : []));
  const spare: SourceName[] = hasSearxng ? ['web', 'wikipedia'] : ['wikipedia'];
  return { first: [engine, ...cued], spare, allowed: [engine, ...CUES.map(([source]) => source)] };
}

function queriesOf({ question }: Theme, source: SourceName): string[] {
  if (!question) return [];
  const cue = CUES.find(([name]) => name === source)?.[1];
  const asked = cue ? question.replace(cue, (found) => (/Error|Exception/.test(found) ? found : '')) : question;
  const keywords = keywordsOf(asked).slice(0, QUERY_WORDS);
  const names = namesOf(asked);
  const longest = keywords.filter((word) => !names.includes(word)).sort((a, b) => b.length - a.length);
  const few = keywords.filter((word) => names.includes(word) || longest.indexOf(word) < (names.length ? 1 : 3));
  const whole = ENGINES.includes(source) && keywords.length < QUERY_WORDS ? [question] : [];
  const queries = [...new Set([...whole, keywords.join(' '), few.join(' '), names.join(' ')])].filter(Boolean);
  return queries.length ? queries : [question];
}

/** Every theme gets a source before any gets two, and every source a theme. */
function interleaved(themes: Theme[], sources: SourceName[], errandOf: (theme: Theme, source: SourceName) => Errand[]) {
  return sources.flatMap((_, turn) =>
    themes.flatMap((theme, at) => errandOf(theme, sources[(turn + at) % sources.length] as SourceName)),
  );
}

const errandsAt =
  (wording: number) =>
  (theme: Theme, source: SourceName): Errand[] =>
    queriesOf(theme, source)
      .slice(wording, wording + 1)
      .map((query) => ({ theme: theme.name, source, query }));

/** The first round, most needed first: the addresses that the question names, each theme at each source, other wordings. */
export function firstErrands(
  prompt: string,
  themes: Theme[],
  { first }: Scope,
  depth: Depth,
  planned?: Errand[],
): Errand[] {
  const addresses = addressesIn(prompt).join(' ');
  const source = first.includes('crawl4ai') ? 'crawl4ai' : 'web';
  const named: Errand[] = addresses ? [{ theme: themes[0]?.name ?? '', source, query: addresses }] : [];
  if (planned) return [...named, ...planned];
  const engines = first.filter((name) => ENGINES.includes(name));
  const rewordings = Array.from({ length: REACH[depth].wordings - 1 }, (_, at) => errandsAt(at + 1));
  const all = interleaved(themes, first, errandsAt(0));
  const leads = distinctBy(all, (errand) => errand.source);
  return [
    ...named,
    ...new Set([...all.slice(0, themes.length), ...leads, ...all]),
    ...rewordings.flatMap((errandOf) => interleaved(themes, engines, errandOf)),
  ];
}

/** For each open theme, a wording not yet sent to each source that works. A theme with no page yet gets the spare sources too. */
export function gapErrands(open: Theme[], { first, spare }: Scope, sent: ShardOutcome[]): Errand[] {
  const isDown = (source: SourceName): boolean =>
    sent.findLast((shard) => shard.source === source)?.status === 'failed';
  const sources = [...new Set([...first, ...spare])].filter((source) => !isDown(source));
  return interleaved(open, sources, (theme, source) => {
    if (!first.includes(source) && sent.some((shard) => shard.theme === theme.name && shard.pages.length)) return [];
    const query = queriesOf(theme, source).find((each) => !sent.some(isLike({ source, query: each })));
    return query ? [{ theme: theme.name, source, query }] : [];
  });
}

/** Those that repeat neither an earlier one nor a shard that was sent. */
export const unasked = (errands: Errand[], sent: Errand[]): Errand[] =>
  errands.filter((errand, at) => ![...sent, ...errands.slice(0, at)].some(isLike(errand)));

const isLike =
  (one: Omit<Errand, 'theme'>) =>
  (other: Omit<Errand, 'theme'>): boolean =>
    one.source === other.source && one.query.toLowerCase() === other.query.toLowerCase();
