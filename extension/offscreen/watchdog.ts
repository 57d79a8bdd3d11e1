import { WORKER_ALIVE } from '../../shared/identity.ts';
import { sleep, within } from '../../shared/waiting.ts';

/** A message that is sent while the old worker is still stopping may never be answered. */
const ANSWER_MS = 500;
const REST_MS = 50;

/** Chrome starts a stopped worker only for its next event, which may be an alarm half a minute away. This is that event. */
export async function watchWorker(): Promise<never> {
  for (;;) {
    await navigator.locks.request(WORKER_ALIVE, () => {});
    await within(
      ANSWER_MS,
      chrome.runtime.sendMessage(WORKER_ALIVE).catch(() => {}),
    );
    await sleep(REST_MS);
  }
}
