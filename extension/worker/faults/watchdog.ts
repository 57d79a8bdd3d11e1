import { WORKER_ALIVE } from '../../../shared/identity.ts';

/** Holds the lock whose release tells the offscreen page that this worker has died, and makes sure of that page. */
export function startWatchdog(): void {
  chrome.runtime.onMessage.addListener((message, _sender, reply) => {
    if (message === WORKER_ALIVE) reply();
  });
  void navigator.locks.request(WORKER_ALIVE, async () => {
    if (!(await chrome.offscreen.hasDocument())) {
      const justification = 'Starts the service worker again when it has been stopped.';
      chrome.offscreen.createDocument({ url: 'offscreen.html', reasons: ['WORKERS'], justification }).catch(() => {});
    }
    return new Promise(() => {});
  });
}
