import { fail } from '../../shared/failure.ts';
import type { Download } from '../../shared/page-model.ts';
import { sleep } from '../../shared/waiting.ts';
import { requireAccess } from './guard/access.ts';
import { claimDownload } from './recording/downloads.ts';
import { incidentsOf } from './tabs/incidents.ts';
import type { Tab } from './tabs/tab.ts';
import type { Work } from './work.ts';

/** Chrome has a name for a download within this time, unless it is asking the user for one. */
const NAMING_MS = 3_000;
const POLL_MS = 25;

/** Chrome does not say which tab a download came from, so it is known by its address and its time. */
export async function findDownloads(tab: Tab, since: number): Promise<void> {
  const { addresses, downloadIds } = incidentsOf(tab);
  if (!addresses.size) return;
  const recent = await chrome.downloads.search({ startedAfter: new Date(since - 1).toISOString() });
  // Chrome shortens a long data: address.
  const ours = (url: string): boolean =>
    addresses.has(url) || (url.startsWith('data:') && [...addresses].some((each) => each.startsWith(url)));
  for (const item of recent) if (ours(item.url) || ours(item.finalUrl)) downloadIds.add(item.id);
}

export async function discardDownload(id: number): Promise<void> {
  await chrome.downloads.cancel(id);
  await chrome.downloads.removeFile(id).catch(() => {});
}

/** Chrome follows a download's redirects out of an extension's sight, so a file from a closed site is thrown away. */
async function checkSource(work: Work, id: number): Promise<void> {
  const [item] = await chrome.downloads.search({ id });
  try {
    await requireAccess(work, item?.finalUrl ?? '', 'read', 'download a file');
  } catch (error) {
    await discardDownload(id);
    throw error;
  }
}

async function follow(work: Work, id: number, timeoutMs: number): Promise<Download> {
  const { tab, signal, onProgress } = work;
  await checkSource(work, id);
  claimDownload(work.lease, id);
  const started = Date.now();
  for (let polls = 1; ; polls++) {
    const [item] = await chrome.downloads.search({ id });
    if (!item || item.state === 'interrupted')
      fail(
        'download_failed',
        `The download stopped (${item?.error ?? 'removed'}).`,
        'Check the address, and that the user is signed in.',
      );
    const download = { path: item.filename, bytes: item.bytesReceived, complete: item.state === 'complete' };
    const waited = Date.now() - started;
    const held = waited > NAMING_MS && (!item.filename || !/^(?:safe|accepted)$/.test(item.danger));
    if (held) incidentsOf(tab).prompts.add('Chrome is asking the user whether or where to keep the download');
    if (item.mime === 'application/pdf' || /\.pdf$/i.test(item.filename))
      incidentsOf(tab).pdf = { id, commits: tab.loading.commits };
    if (download.complete || held || waited > timeoutMs) return download;
    if (polls % 40 === 0) onProgress(`downloaded ${item.bytesReceived} bytes`);
    await sleep(POLL_MS, signal);
  }
}

/** Waits for the downloads that the call has started. */
export async function awaitDownloads(work: Work, since: number, timeoutMs: number): Promise<Download[]> {
  const incidents = incidentsOf(work.tab);
  const until = Date.now() + NAMING_MS;
  await findDownloads(work.tab, since);
  while (incidents.downloadIds.size < incidents.downloadsBegun && Date.now() < until)
    await sleep(POLL_MS, work.signal).then(() => findDownloads(work.tab, since));
  if (incidents.downloadIds.size < incidents.downloadsBegun)
    incidents.prompts.add('Chrome holds a download back until the user allows it');
  return Promise.all([...incidents.downloadIds].map((id) => follow(work, id, timeoutMs)));
}

export const pdfNotes = (tab: Tab): string[] => (incidentsOf(tab).pdf ? ['browser_get_content reads the PDF'] : []);

/** The site chose the file's name, so these lines go with the page's text. */
export const downloadLines = (downloads: Download[]): string[] =>
  downloads.map(
    ({ path, bytes, complete }) =>
      `! ${complete ? 'downloaded' : 'still downloading'} ${JSON.stringify(path)}, ${bytes} bytes`,
  );
