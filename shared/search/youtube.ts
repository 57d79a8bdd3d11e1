import { z } from 'zod';
import { tidy } from '../text.ts';
import type { Engine, SearchResult } from './engine.ts';
import { withQuery } from './links.ts';

const BASE = 'https://www.youtube.com';

/** From the assignment to the brace that closes it, stepping over strings, which may hold anything. */
const INITIAL_DATA = /ytInitialData(?:"\])?\s*=\s*(\{(?:"(?:[^"\\]|\\.)*"|[^";])*\})\s*(?:;|$)/;

const label = z
  .object({ simpleText: z.string().optional(), runs: z.array(z.object({ text: z.string() })).optional() })
  .transform(({ simpleText, runs }) => tidy(simpleText ?? runs?.map((run) => run.text).join('')))
  .catch('');

const videoItem = z.object({
  videoRenderer: z.object({
    videoId: z.string(),
    title: label,
    ownerText: label,
    lengthText: label,
    viewCountText: label,
    publishedTimeText: label,
    descriptionSnippet: label,
    detailedMetadataSnippets: z.array(z.object({ snippetText: label })).catch([]),
  }),
});

const section = z.object({ itemSectionRenderer: z.object({ contents: z.array(z.unknown()) }).optional() });

const searchData = z.object({
  contents: z.object({
    twoColumnSearchResultsRenderer: z.object({
      primaryContents: z.object({ sectionListRenderer: z.object({ contents: z.array(section) }) }),
    }),
  }),
});

function initialData(document: Document): unknown {
  const scripts = [...document.querySelectorAll('script')];
  const json = scripts.map((script) => INITIAL_DATA.exec(script.textContent ?? '')?.[1]).find(Boolean);
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

/** Advertisements, shelves and channels are items of other kinds. */
function readItem(item: unknown): SearchResult[] {
  const video = videoItem.safeParse(item).data?.videoRenderer;
  if (!video?.title) return [];
  const description = video.detailedMetadataSnippets[0]?.snippetText ?? video.descriptionSnippet;
  const facts = [video.ownerText, video.lengthText, video.viewCountText, video.publishedTimeText, description];
  const url = BASE + withQuery('/watch', { v: video.videoId });
  return [{ title: video.title, url, snippet: facts.filter(Boolean).join(' · ') }];
}

export const youtube: Engine = {
  base: BASE,
  path: (query, locale) => withQuery('/results', { search_query: query, hl: locale?.baseName, gl: locale?.region }),
  parse(document) {
    const found = searchData.safeParse(initialData(document)).data?.contents.twoColumnSearchResultsRenderer;
    const sections = found?.primaryContents.sectionListRenderer.contents;
    return (
      sections && { results: sections.flatMap((each) => each.itemSectionRenderer?.contents ?? []).flatMap(readItem) }
    );
  },
};
