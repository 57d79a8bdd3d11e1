import { fail, hasCode } from '../../../shared/failure.ts';
import type { Params, Results } from '../../../shared/protocol/methods.ts';
import { parseWebUrl } from '../../../shared/urls.ts';
import { noteRead, requireFlowTo } from '../consent/flows.ts';
import { readContent } from '../content.ts';
import { discardDownload } from '../downloads.ts';
import { waitUntilDrawn } from '../drawn.ts';
import { underSiteRules } from '../guard/visit.ts';
import { navigate } from '../navigate.ts';
import { concealing } from '../secrets/conceal.ts';
import { findWall } from '../sharing/walls.ts';
import { incidentsOf } from '../tabs/incidents.ts';
import { type Errand, pause, type Work } from '../work.ts';
import { withSpareTab } from './spare-tab.ts';

type Request = Params<'readAside'>;

/** Some checks for bots let a real browser through by themselves, after a few seconds. */
const BOT_CHECK_MS = 6_000;
const POLL_MS = 250;

async function passWall(work: Work, patienceMs: number): Promise<void> {
  const until = Date.now() + Math.min(patienceMs, BOT_CHECK_MS);
  let wall = await findWall(work);
  for (; wall?.kind === 'bot_check' && Date.now() < until; wall = await findWall(work)) {
    await pause(work, POLL_MS);
    await waitUntilDrawn(work, until - Date.now());
  }
  if (!wall?.blocking) return;
  const what = wall.kind === 'sign_in' ? 'a sign-in' : 'a check for humans';
  fail('needs_help', `The page is behind ${what}.`, 'The user can pass it in their browser; then ask again.');
}

async function load(work: Work, { url, timeouts, maxChars, pdfMegabytes }: Request): Promise<Results['readAside']> {
  const { downloads } = await navigate(work, { url, timeouts }).catch((error) =>
    hasCode(error, 'http_error') ? { downloads: undefined } : Promise.reject(error),
  );
  if (downloads && !incidentsOf(work.tab).pdf)
    fail('bad_reply', 'The address is a download, and not a PDF.', 'Use another source.');
  if (!downloads) await passWall(work, timeouts.navigation);
  const { status = 0 } = work.tab.loading;
  if (status >= 400) fail('http_error', `The site answered the browser with status ${status}.`, 'Use another source.');
  return readContent(work, { format: 'markdown', scope: 'main', maxChars, pdfMegabytes });
}

/** The user did not ask for these files. */
async function discardDownloads({ tab }: Work, but?: number): Promise<void> {
  for (const id of [...incidentsOf(tab).downloadIds].filter((each) => each !== but)) await discardDownload(id);
}

export async function readAside(errand: Errand, request: Request): Promise<Results['readAside']> {
  const params = { ...request, url: parseWebUrl(request.url) };
  await requireFlowTo({ ...errand, unasked: true }, params.url);
  const page = await withSpareTab(errand, async (work) => {
    work.lease.aside = { allow: request.allow };
    const visit = { method: 'navigate', params } as const;
    let handedOn: number | undefined;
    try {
      const read = await concealing(work, visit, () => underSiteRules(work, visit, () => load(work, params)));
      handedOn = incidentsOf(work.tab).pdf?.id;
      return read;
    } finally {
      await discardDownloads(work, handedOn);
    }
  });
  await noteRead(errand.lease, [page.url], () => page.content);
  return page;
}
