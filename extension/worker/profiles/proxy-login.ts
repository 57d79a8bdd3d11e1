import { fail } from '../../../shared/failure.ts';
import type { ProxyLogin } from '../../../shared/protocol/launched-link.ts';
import type { Tab } from '../tabs/tab.ts';

/** The tabs whose latest page the proxy would not let through. */
const refusedTabs = new Set<number>();

/**
 * Answers the proxy of a launched browser, since Chrome takes no password by flag. Nobody is there to fill in its
 * prompt, so a request that is challenged twice, or has no login to give, is cancelled.
 */
export function answerProxy(login: ProxyLogin | undefined): void {
  const answered = new Set<string>();
  const everywhere = { urls: ['<all_urls>'] };
  chrome.webRequest.onAuthRequired.addListener(
    ({ isProxy, requestId, tabId, type }) => {
      if (!isProxy) return {};
      if (login && !answered.has(requestId)) {
        answered.add(requestId);
        return { authCredentials: login };
      }
      if (type === 'main_frame') refusedTabs.add(tabId);
      return { cancel: true };
    },
    everywhere,
    ['blocking'],
  );
  chrome.webNavigation.onBeforeNavigate.addListener(({ tabId, frameId }) => frameId === 0 && refusedTabs.delete(tabId));
}

/** Chrome reports a refused login as the site's status 407, or as a failed tunnel. */
export function explainProxyRefusal(tab: Tab, error: unknown): never {
  if (!refusedTabs.delete(tab.id)) throw error;
  return fail(
    'not_allowed',
    'The proxy wants a user and password, and was given none that it accepts.',
    'Set TABSIGHT_PROXY to http://user:password@host:port.',
  );
}
