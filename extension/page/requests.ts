import { BROWSER_REQUEST_EVENT, BROWSER_REQUESTS, type BrowserRequest } from '../../shared/protocol/page-calls.ts';

/** What the page has asked of the browser itself during an action, as told by the wrappers that the worker puts in. */
let asked: Set<BrowserRequest> | undefined;

async function hear(event: Event): Promise<void> {
  const name = BROWSER_REQUESTS.find((each) => each === (event as CustomEvent).detail);
  const during = asked;
  if (!name || !during) return;
  // The print dialog would stop the page until the user came to close it.
  if (name === 'print') event.preventDefault();
  if (name === 'print' || (await navigator.permissions.query({ name: name as PermissionName })).state !== 'granted')
    during.add(name);
}

export function startHearingRequests(): void {
  asked = new Set();
  addEventListener(BROWSER_REQUEST_EVENT, hear);
}

export function stopHearingRequests(): void {
  asked = undefined;
}

export const browserRequests = (): BrowserRequest[] => [...(asked ?? [])];
