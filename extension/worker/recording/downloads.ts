import { remembering } from '../../../shared/collections.ts';
import { redactText } from '../../../shared/secrets/credentials.ts';
import { clip } from '../../../shared/text.ts';
import { mayRead } from '../guard/access.ts';
import type { Lease } from '../tabs/lease.ts';
import { meanwhile, type Recording, recordingOf, tell } from './recordings.ts';

const URL_CHARS = 2_000;

interface Downloads {
  /** Chrome does not say which tab a download came from, so those that a page begins are known by their addresses. */
  addresses: Set<string>;
  /** Whether each that is known to be the session's has been told of. */
  told: Map<number, boolean>;
}

const downloadsOf = remembering<Recording, Downloads>(() => ({ addresses: new Set(), told: new Map() }), new WeakMap());

async function tellIfDone(recording: Recording, id: number): Promise<void> {
  const { addresses, told } = downloadsOf(recording);
  const [item] = await chrome.downloads.search({ id, state: 'complete' });
  if (!item || told.get(id) || !(told.has(id) || addresses.has(item.url) || addresses.has(item.finalUrl))) return;
  told.set(id, true);
  for (const url of [item.url, item.finalUrl]) addresses.delete(url);
  if (!(await mayRead(recording.lease, item.finalUrl))) return;
  // What a page makes of its own text is in the file.
  const url = item.url.startsWith('data:') ? 'data:' : redactText(clip(item.url, URL_CHARS));
  tell(recording.lease, { is: 'download', path: item.filename, url, bytes: item.bytesReceived });
}

export const expectDownload = (recording: Recording, url: string): void =>
  void downloadsOf(recording).addresses.add(url);

/** For a download that a call has found to be its own. It may have ended already. */
export function claimDownload(lease: Lease, id: number): void {
  const recording = recordingOf(lease);
  if (!recording || downloadsOf(recording).told.has(id)) return;
  downloadsOf(recording).told.set(id, false);
  meanwhile(recording, tellIfDone(recording, id));
}

/** Listens until the function that it gives is called, so that the user's downloads wake no worker at other times. */
export function followDownloads(recording: Recording): () => void {
  const hear = ({ id, state }: chrome.downloads.DownloadDelta): void => {
    if (state?.current === 'complete') meanwhile(recording, tellIfDone(recording, id));
  };
  chrome.downloads.onChanged.addListener(hear);
  return () => chrome.downloads.onChanged.removeListener(hear);
}
