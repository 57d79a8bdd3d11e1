import { z } from 'zod';
import { fail } from '../../../shared/failure.ts';
import { clip, tidy, tryJson } from '../../../shared/text.ts';
import type { Reply } from '../net/net.ts';
import type { Expedition, PageText } from '../sources/source.ts';

const EVIDENCE_CHARS = 300;
const OTHER_SOURCE = 'Use another source.';

const result = z.object({
  success: z.boolean(),
  status_code: z.number().nullish(),
  redirected_url: z.string().nullish(),
  error_message: z.string().nullish(),
  metadata: z.object({ title: z.string().nullish() }).nullish(),
  markdown: z.object({ raw_markdown: z.string().nullish(), fit_markdown: z.string().nullish() }).nullish(),
});
const crawl = z.object({ results: z.tuple([result], result) });

const resultOf = (reply: Reply): z.output<typeof result> =>
  crawl.safeParse(tryJson(reply.text())).data?.results[0] ??
  fail('bad_reply', "Crawl4AI's answer cannot be read.", 'Check that CRAWL4AI_URL names a Crawl4AI server.');

/** By `/crawl`, since `/md` does not say where redirects led or with what status the page came. */
export async function readByCrawl4ai(url: string, { net, settings }: Expedition): Promise<PageText> {
  const { crawl4aiUrl: base, crawl4aiApiToken: token } = settings;
  if (!base) fail('bad_settings', 'No Crawl4AI server is named.', 'Set CRAWL4AI_URL.');
  await net.check(url);
  const reply = await net.fetch({
    url: `${base}/crawl`,
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ urls: [url] }),
    service: true,
    pace: { key: `crawl4ai ${base}`, requests: 1_000, perMs: 60_000 },
    accept: [401, 403],
  });
  if (reply.status >= 400)
    fail('http_error', `Crawl4AI refused the request (${reply.status}).`, 'Set CRAWL4AI_API_TOKEN to its token.');
  const { success, status_code: status, redirected_url: moved, error_message, metadata, markdown } = resultOf(reply);
  if (moved && moved !== url) await net.check(moved);
  const { host } = new URL(url);
  if (status && status >= 400) fail('http_error', `${host} answered Crawl4AI with status ${status}.`, OTHER_SOURCE);
  const text = markdown?.fit_markdown?.trim() || markdown?.raw_markdown?.trim();
  if (!success || !text)
    fail('bad_reply', `Crawl4AI got no text from ${host}.`, OTHER_SOURCE, clip(tidy(error_message), EVIDENCE_CHARS));
  return { url: moved || url, title: tidy(metadata?.title), text, via: 'crawl4ai' };
}
