import { z } from 'zod';
import { tidy, tryJson } from '../text.ts';
import type { Engine, SearchResult } from './engine.ts';
import { withQuery } from './links.ts';

const BASE = 'https://www.youtube.com';

/** From the assignment to the brace that closes it, stepping over strings, which may hold anything. */
const ASSIGNED = /(?:"\])?\s*=\s*(\{(?:"(?:[^"\\]|\\.)*"|[^";])*\})\s*(?:;|$)/;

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

const section = z.object({
  itemSectionRenderer: z.object({ contents: z.array(z.unknown()) }).optional(),
  continuationItemRenderer: z
    .object({ continuationEndpoint: z.object({ continuationCommand: z.object({ token: z.string() }) }) })
    .optional()
    .catch(undefined),
});

const searchData = z.object({
  contents: z.object({
    twoColumnSearchResultsRenderer: z.object({
      primaryContents: z.object({ sectionListRenderer: z.object({ contents: z.array(section) }) }),
    }),
  }),
});

const laterData = z.object({
  onResponseReceivedCommands: z.array(
    z.object({ appendContinuationItemsAction: z.object({ continuationItems: z.array(section) }).optional() }),
  ),
});

export interface Videos {
  results: SearchResult[];
  /** The token that asks for more. */
  continuation?: string;
}

/** The JSON that one of the page's scripts assigns to a variable. */
export function assignedTo(variable: string, document: Document): unknown {
  const pattern = new RegExp(variable + ASSIGNED.source);
  const scripts = [...document.querySelectorAll('script')];
  const json = scripts.map((script) => pattern.exec(script.textContent ?? '')?.[1]).find(Boolean);
  return tryJson(json);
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

function readSections(sections: z.output<typeof section>[]): Videos {
  const more = sections.find((each) => each.continuationItemRenderer)?.continuationItemRenderer;
  return {
    results: sections.flatMap((each) => each.itemSectionRenderer?.contents ?? []).flatMap(readItem),
    continuation: more?.continuationEndpoint.continuationCommand.token,
  };
}

export function firstVideos(document: Document): Videos | undefined {
  const found = searchData.safeParse(assignedTo('ytInitialData', document)).data?.contents;
  return found && readSections(found.twoColumnSearchResultsRenderer.primaryContents.sectionListRenderer.contents);
}

/** Reads the answer to a continuation. */
export function laterVideos(json: unknown): Videos | undefined {
  const commands = laterData.safeParse(json).data?.onResponseReceivedCommands;
  return (
    commands && readSections(commands.flatMap((each) => each.appendContinuationItemsAction?.continuationItems ?? []))
  );
}

export const youtube: Engine = {
  base: BASE,
  path: (query, locale) => withQuery('/results', { search_query: query, hl: locale?.baseName, gl: locale?.region }),
  parse(document) {
    const videos = firstVideos(document);
    return videos && { results: videos.results };
  },
};
