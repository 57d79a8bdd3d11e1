import MiniSearch from 'minisearch';
import type { EngineName } from '../../../shared/search/engine.ts';
import { addressOf, type Page } from './page.ts';

interface Hit {
  id: string;
  title: string;
  text: string;
}

const SNIPPET_CHARS = 130;

const anchor = ({ id }: Hit, inside: string): string => `<a href="${addressOf(id)}">${inside}</a>`;
const snippet = ({ text }: Hit): string => `${text.slice(0, SNIPPET_CHARS).replace(/\s\S*$/, '')} …`;

/** Each engine's path, the element around its results, and one result. */
const MARKUP: Record<Exclude<EngineName, 'youtube'>, [string, string, (hit: Hit) => string]> = {
  duckduckgo: [
    'html/',
    'links',
    (hit) =>
      `<div class="web-result"><h2>${anchor(hit, hit.title)}</h2><p class="result__snippet">${snippet(hit)}</p></div>`,
  ],
  bing: [
    'search',
    'b_results',
    (hit) => `<div class="b_algo"><h2>${anchor(hit, hit.title)}</h2><p>${snippet(hit)}</p></div>`,
  ],
  google: [
    'search',
    'search',
    (hit) => `<div>${anchor(hit, `<h3>${hit.title}</h3>`)}<p class="VwiC3b">${snippet(hit)}</p></div>`,
  ],
  brave: [
    'search',
    'results',
    (hit) =>
      `<div class="snippet" data-type="web">${anchor(hit, `<div class="title">${hit.title}</div>`)}<p class="content">${snippet(hit)}</p></div>`,
  ],
};

/** YouTube's results always lead to youtube.com, so here it finds nothing. */
const NO_VIDEOS = {
  contents: { twoColumnSearchResultsRenderer: { primaryContents: { sectionListRenderer: { contents: [] } } } },
};

const textOf = (html: string): string =>
  html
    .replace(/<script>.*?<\/script>|<[^>]*>/gs, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** Every engine's page of results, ranked by shared words. It ignores accents, and corrects no spelling. */
export function searchPages(pages: Page[]): Page[] {
  const index = new MiniSearch<Hit>({
    fields: ['title', 'text'],
    storeFields: ['title', 'text'],
    processTerm: (term) => term.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd'),
  });
  index.addAll(
    pages.flatMap(({ place, title, indexed }) => (indexed ? { id: place, title, text: textOf(indexed) } : [])),
  );
  const find = (query = ''): Hit[] =>
    index.search(query.replace(/site:\S+/g, ''), { boost: { title: 2 } }).slice(0, 8) as unknown as Hit[];

  const engines = Object.entries(MARKUP).map(
    ([name, [path, id, item]]): Page => ({
      place: `search/${name}/${path}`,
      title: name,
      html: ({ q }) =>
        `<title>Search</title><div id="${id}">${find(q).map(item).join('') || '<p class="b_no">No results</p>'}</div>`,
    }),
  );
  const html = (): string => `<script>var ytInitialData = ${JSON.stringify(NO_VIDEOS)};</script>No videos`;
  return [...engines, { place: 'search/youtube/results', title: 'youtube', html }];
}
