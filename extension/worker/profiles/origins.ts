import browser from 'webextension-polyfill';
import { isWebUrl } from '../../../shared/urls.ts';
import { type Paused, send } from '../tabs/cdp.ts';
import { command, type Page } from '../work.ts';
import { intercept, refuse } from './intercept.ts';

/** It names an icon, or Chrome would ask the site for one. */
const BLANK = {
  responseCode: 200,
  responseHeaders: [{ name: 'content-type', value: 'text/html' }],
  body: btoa('<link rel="icon" href="data:,">'),
};

/** Chrome cannot list the origins that have localStorage, so a launched browser notes those it has shown. */
export const shownOrigins = new Set<string>();

export function noteOrigins(): void {
  browser.webNavigation.onCommitted.addListener(({ frameId, url }) => {
    if (frameId === 0 && isWebUrl(url)) shownOrigins.add(new URL(url).origin);
  });
}

/**
 * Calls `use` with the tab on a blank page of the origin, which the site is never asked for. Gives undefined if
 * Chrome will not show that origin, as when it knows the site only by https.
 */
export function atOrigin<T>(page: Page, origin: string, use: () => Promise<T>): Promise<T | undefined> {
  const url = `${origin}/`;
  // Refusing Chrome's own try at https makes it come back to the http origin that was asked for.
  const answer = (paused: Paused): Promise<unknown> =>
    paused.request.url === url
      ? send(page.tab.id, 'Fetch.fulfillRequest', { requestId: paused.requestId, ...BLANK })
      : refuse(page, paused);
  return intercept(page, { requestStage: 'Request' }, answer, async () => {
    const { errorText } = await command(page, 'Page.navigate', { url });
    return errorText ? undefined : use();
  });
}
