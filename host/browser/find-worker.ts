import { fail } from '../../shared/failure.ts';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { sleep } from '../../shared/waiting.ts';
import type { Cdp } from './cdp.ts';

const START_MS = 20_000;
const SCOPE = `chrome-extension://${EXTENSION_ID}/`;

export async function poll<T>(look: () => Promise<T | undefined>): Promise<T> {
  for (const end = Date.now() + START_MS; Date.now() < end; await sleep(10)) {
    const found = await look();
    if (found) return found;
  }
  return fail(
    'launch_failed',
    'The extension did not start in the browser.',
    'Check that no policy forbids extensions there.',
  );
}

export const workerAmong = (targets: { targetId: string; type: string; url: string }[]): string | undefined =>
  targets.find(({ type, url }) => type === 'service_worker' && url.startsWith(SCOPE))?.targetId;

/** The target of the extension's service worker, if that is running. */
export const runningWorker = async (browser: Cdp): Promise<string | undefined> =>
  workerAmong((await browser.send('Target.getTargets')).targetInfos);

/**
 * Starts the worker, and says whether the extension is there at all. A sleeping worker is no target, and only a page's
 * session can start one, so a file of the extension is opened out of sight meanwhile.
 */
export async function wakeWorker(browser: Cdp): Promise<boolean> {
  const { targetId } = await browser.send('Target.createTarget', { url: '', background: true, hidden: true });
  try {
    const page = await browser.attach(targetId);
    const { errorText } = await page.send('Page.navigate', { url: `${SCOPE}manifest.json` });
    if (errorText) return false;
    await page.send('ServiceWorker.enable');
    await page.send('ServiceWorker.startWorker', { scopeURL: SCOPE });
    await poll(() => runningWorker(browser));
    return true;
  } finally {
    await browser.send('Target.closeTarget', { targetId }).catch(() => {});
  }
}
