import { parseHTML } from 'linkedom';
import { hasCode } from '../../../shared/failure.ts';
import type { SearchResult } from '../../../shared/search/engine.ts';
import { withQuery } from '../../../shared/search/links.ts';
import { firstVideos, laterVideos, type Videos } from '../../../shared/search/youtube.ts';
import { tryJson } from '../../../shared/text.ts';
import { hasBrowser, loadInBrowser } from './browser.ts';
import { collect } from './paging.ts';
import { ask, badReply, type Service } from './service.ts';
import type { Expedition, Hit, Source } from './source.ts';
import { hitWithText } from './writing.ts';
import { describeVideo, videoIn } from './youtube-video.ts';

/** For a page that does not name its own. */
const CLIENT_VERSION = '2.20250601.00.00';

/** A consent wall or a captcha may be one that the user's browser has passed. */
async function readPage<Data>(
  service: Service,
  path: string,
  parse: (document: Document) => Data | undefined,
  expedition: Expedition,
): Promise<{ data: Data; html: string }> {
  const read = (html: string) => ({ data: parse(parseHTML(html).document) ?? badReply(service, html), html });
  try {
    return read((await ask(service, path)).text());
  } catch (error) {
    if (!hasCode(error, 'bad_reply') || !(await hasBrowser(expedition))) throw error;
    return read(await loadInBrowser(service, path, expedition));
  }
}

async function continueSearch(service: Service, continuation: string, clientVersion: string): Promise<Videos> {
  const reply = await ask(service, '/youtubei/v1/search', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ context: { client: { clientName: 'WEB', clientVersion } }, continuation }),
  });
  return laterVideos(tryJson(reply.text())) ?? badReply(service, reply.text());
}

function toHit(service: Service, result: SearchResult, expedition: Expedition): Hit {
  const path = `/watch${new URL(result.url).search}`;
  return hitWithText({ ...result, url: service.base + path }, async () =>
    describeVideo((await readPage(service, path, videoIn, expedition)).data, service),
  );
}

export const youtube: Source = (query, count, expedition) => {
  const { settings, net } = expedition;
  const limit = { requests: 5, perMs: 1_000 };
  const service: Service = { name: 'YouTube', variable: 'YOUTUBE_URL', base: settings.youtubeUrl, net, limit };
  let version = CLIENT_VERSION;
  const start = async (): Promise<Videos> => {
    const { data, html } = await readPage(
      service,
      withQuery('/results', { search_query: query }),
      firstVideos,
      expedition,
    );
    version = /"INNERTUBE_CLIENT_VERSION":"([\d.]+)"/.exec(html)?.[1] ?? version;
    return data;
  };
  return collect(count, '', async (token) => {
    const { results, continuation } = await (token ? continueSearch(service, token, version) : start());
    return { hits: results.map((each) => toHit(service, each, expedition)), next: continuation || undefined };
  });
};
