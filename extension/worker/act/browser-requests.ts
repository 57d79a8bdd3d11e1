import { BROWSER_REQUEST_EVENT, type BrowserRequest } from '../../../shared/protocol/page-calls.ts';
import { send } from '../tabs/cdp.ts';
import type { Tab } from '../tabs/tab.ts';

/** Runs in the page's own world. Chrome tells extensions of no permission prompt, so the calls that raise one say so. */
function announceRequests(eventName: string): void {
  const wrap = (holder: object | undefined, method: string, name: (options?: { video?: unknown }) => string): void => {
    const original = holder && Reflect.get(holder, method);
    if (!holder || typeof original !== 'function') return;
    const apply = (call: () => unknown, self: unknown, args: [never]): unknown =>
      dispatchEvent(new CustomEvent(eventName, { detail: name(args[0]), cancelable: true }))
        ? Reflect.apply(call, self, args)
        : undefined;
    Reflect.set(holder, method, new Proxy(original, { apply }));
  };
  for (const method of ['getCurrentPosition', 'watchPosition'])
    wrap(globalThis.Geolocation?.prototype, method, () => 'geolocation');
  for (const method of ['read', 'readText']) wrap(globalThis.Clipboard?.prototype, method, () => 'clipboard-read');
  wrap(globalThis.Notification, 'requestPermission', () => 'notifications');
  wrap(globalThis.MediaDevices?.prototype, 'getUserMedia', (options) => (options?.video ? 'camera' : 'microphone'));
  wrap(globalThis, 'print', () => 'print');
}

/** Only a document that is about to get input is touched, and only once. */
export function wrapBrowserRequests(tab: Tab): void {
  if (tab.actedAt === tab.loading.commits) return;
  const script = {
    world: 'MAIN',
    func: announceRequests,
    args: [BROWSER_REQUEST_EVENT] as [string],
    injectImmediately: true,
  } as const;
  chrome.scripting.executeScript({ ...script, target: { tabId: tab.id, allFrames: true } }).catch(() => {});
}

export const describeRequest = (name: BrowserRequest): string =>
  name === 'print'
    ? "the page asked to print; Chrome's print dialog was not opened"
    : `the page asked for the ${name} permission, which only the user can grant, in Chrome's own prompt`;

/** While the agent acts, no file dialog may open on the user's screen; at other times theirs must. */
export function holdFileDialogs({ id, worlds }: Tab, enabled: boolean): void {
  for (const session of new Set([undefined, ...worlds.all.map((world) => world.session)])) {
    if (session && enabled) send(id, 'Page.enable', undefined, session).catch(() => {});
    send(id, 'Page.setInterceptFileChooserDialog', { enabled }, session).catch(() => {});
  }
}
