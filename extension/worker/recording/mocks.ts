import { toBase64 } from '../../../shared/base64.ts';
import type { MockRule } from '../../../shared/test-runs.ts';
import { urlPattern } from '../../../shared/url-patterns.ts';
import { type Paused, send } from '../tabs/cdp.ts';
import type { Lease } from '../tabs/lease.ts';
import { lowered } from './exchanges.ts';
import { networkOf } from './logs.ts';
import { recordingOf } from './recordings.ts';

type Answer = Required<Pick<MockRule, 'status' | 'headers' | 'body'>>;

export const mocksOf = (lease?: Lease): MockRule[] => (lease && recordingOf(lease)?.options.mocks) ?? [];

function typeOf(body: string, resource: string): string {
  const byUse = { Script: 'text/javascript', Stylesheet: 'text/css' }[resource];
  const byLook = /^\s*[[{]/.test(body) ? 'application/json' : /^\s*</.test(body) ? 'text/html' : 'text/plain';
  return `${byUse ?? byLook}; charset=utf-8`;
}

/** A mock stands in for a server that lets its page in, from whatever origin. */
function answerOf({ status = 200, headers = {}, body = '' }: MockRule, { request, resourceType }: Paused): Answer {
  const asked = lowered(request.headers);
  const { origin, 'access-control-request-method': method } = asked;
  const cors = origin
    ? { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' }
    : undefined;
  if (method) {
    const names = asked['access-control-request-headers'] ?? '*';
    return {
      status: 204,
      body: '',
      headers: { ...cors, 'access-control-allow-methods': method, 'access-control-allow-headers': names },
    };
  }
  const exposed = cors && { 'access-control-expose-headers': ['content-type', ...Object.keys(headers)].join(', ') };
  return {
    status,
    body,
    headers: { 'content-type': typeOf(body, resourceType), ...cors, ...exposed, ...lowered(headers) },
  };
}

/** Answers a request that the site rules have let through, if a mock matches it. */
export async function answerByMock(lease: Lease, tabId: number, paused: Paused, session?: string): Promise<boolean> {
  const { requestId, request, networkId, responseStatusCode, responseErrorReason } = paused;
  const recording = recordingOf(lease);
  const rule = mocksOf(lease).find(({ url }) => urlPattern(url).test(request.url));
  if (!recording || !rule || responseStatusCode || responseErrorReason) return false;
  if (networkId) networkOf(recording).markMocked(networkId);
  if (rule.abort) {
    await send(tabId, 'Fetch.failRequest', { requestId, errorReason: 'Failed' }, session);
    return true;
  }
  const { status, headers, body } = answerOf(rule, paused);
  const responseHeaders = Object.entries(headers).map(([name, value]) => ({ name, value }));
  // Without a phrase, Chrome refuses a status that it does not know.
  const answer = {
    requestId,
    responseCode: status,
    responsePhrase: 'Mocked',
    responseHeaders,
    body: toBase64(new TextEncoder().encode(body)),
  };
  await send(tabId, 'Fetch.fulfillRequest', answer, session);
  return true;
}

/** A site's service worker, or the page's cache, would answer before a mock is asked. */
export function clearWayForMocks(tabId: number, wanted: boolean, session?: string): Promise<unknown> {
  return Promise.all([
    send(tabId, 'Network.setBypassServiceWorker', { bypass: wanted }, session),
    send(tabId, 'Network.setCacheDisabled', { cacheDisabled: wanted }, session),
  ]);
}
