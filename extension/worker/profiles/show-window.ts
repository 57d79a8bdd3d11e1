import browser from 'webextension-polyfill';
import { fail } from '../../../shared/failure.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import { parseWebUrl } from '../../../shared/urls.ts';
import { sleep } from '../../../shared/waiting.ts';
import type { Errand } from '../work.ts';
import { PLACEHOLDER } from './windows.ts';

const POLL_MS = 200;

/** The tab is the user's: it is in no lease, and no debugger is attached while they type a password. */
export async function showWindow({ link, signal, onProgress }: Errand, { url }: Params<'showWindow'>): Promise<null> {
  if (link.kind !== 'launched') fail('not_allowed', 'That is only for a launched browser.', 'Use `tabsight warm`.');
  const address = parseWebUrl(url);
  // Loading a storage state leaves a blank window.
  const earlier = await browser.windows.getAll();
  // Chrome drops cookies that have no expiry when its last window closes, so one stays open out of the way.
  const keeper = await browser.windows.create({ url: PLACEHOLDER, state: 'minimized' });
  await browser.windows.create({ url: address, focused: true });
  for (const { id } of earlier) if (id !== undefined) await browser.windows.remove(id);
  onProgress('the window is open');
  while ((await browser.windows.getAll()).some(({ id }) => id !== keeper.id)) await sleep(POLL_MS, signal);
  return null;
}
