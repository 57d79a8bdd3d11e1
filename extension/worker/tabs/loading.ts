import type { CdpEvent } from './cdp.ts';

/** A page may ask to navigate and never start, as with a `mailto:` link. */
const REQUEST_MS = 300;

/** Follows the navigations of a tab's main frame. */
export class Loading {
  frameId = '';
  url = '';
  /** How many documents have been shown, and how many moves were made within one. */
  commits = 0;
  moves = 0;
  /** When the document was parsed; undefined while it is still arriving. */
  parsedAt: number | undefined = 0;
  loaded = true;
  status?: number;
  /** Chrome's reason, while the tab shows an error page. */
  error?: string;
  started = false;
  #requestedAt = 0;
  #next: { loaderId?: string; status?: number; error?: string } = {};

  get pending(): boolean {
    return this.started || Date.now() - this.#requestedAt < REQUEST_MS;
  }

  hear({ method, params, session }: CdpEvent): void {
    if (session) return;
    const inMainFrame = params !== undefined && 'frameId' in params && params.frameId === this.frameId;
    if (method === 'Page.frameRequestedNavigation' && inMainFrame && params.disposition === 'currentTab')
      this.#requestedAt = Date.now();
    else if (method === 'Page.frameStartedNavigating' && inMainFrame && !/sameDocument/i.test(params.navigationType)) {
      this.started = true;
      this.#next = { loaderId: params.loaderId };
    } else if (method === 'Network.responseReceived' && inMainFrame && params.type === 'Document')
      this.#next.status = params.response.status;
    else if (method === 'Network.loadingFailed' && params.requestId === this.#next.loaderId) {
      if (params.canceled) this.#stop();
      else this.#next.error = params.errorText;
    } else if (method === 'Page.frameNavigated' && !params.frame.parentId) {
      const { id, url, urlFragment = '', unreachableUrl } = params.frame;
      const restored = params.type === 'BackForwardCacheRestore';
      [this.frameId, this.url] = [id, unreachableUrl ?? url + urlFragment];
      [this.parsedAt, this.loaded] = [restored ? Date.now() : undefined, restored];
      [this.status, this.error] = [this.#next.status, unreachableUrl && (this.#next.error ?? 'net::ERR_FAILED')];
      this.commits++;
      this.#stop();
    } else if (method === 'Page.navigatedWithinDocument' && inMainFrame) {
      this.url = params.url;
      this.moves++;
      this.#requestedAt = 0;
    } else if (method === 'Page.domContentEventFired') this.parsedAt = Date.now();
    else if (method === 'Page.loadEventFired') this.loaded = true;
    else if (method === 'Page.frameStoppedLoading' && inMainFrame) {
      this.parsedAt ??= Date.now();
      [this.loaded, this.started] = [true, false];
    }
  }

  #stop(): void {
    [this.started, this.#requestedAt] = [false, 0];
  }
}
