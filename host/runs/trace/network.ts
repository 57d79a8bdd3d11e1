import type { NetworkEntry } from '../../../shared/test-runs.ts';
import { contentType } from '../content-type.ts';
import type { Resources } from './resources.ts';
import type { Timeline } from './timeline.ts';

const pairs = (values: Iterable<[string, string]>): { name: string; value: string }[] =>
  [...values].map(([name, value]) => ({ name, value }));

/** A request as a HAR entry, with the fields that Playwright adds to one. */
export function requestEvent(entry: NetworkEntry, { timeOf, pageOf }: Timeline, resources: Resources): object {
  const { at, url, method, requestHeaders = {}, responseHeaders = {}, bytes = -1 } = entry;
  const sent = resources.add(entry.requestBody);
  const common = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1 };
  const snapshot = {
    pageref: pageOf(entry.tab),
    _frameref: `frame@${entry.tab}`,
    _monotonicTime: timeOf(at),
    _resourceType: entry.type,
    _wasFulfilled: entry.mocked && !entry.error,
    _wasAborted: entry.mocked && Boolean(entry.error),
    startedDateTime: at,
    time: entry.ms ?? -1,
    request: {
      ...common,
      method,
      url,
      headers: pairs(Object.entries(requestHeaders)),
      queryString: URL.canParse(url) ? pairs(new URL(url).searchParams) : [],
      bodySize: resources.find(entry.requestBody)?.bytes ?? 0,
      postData: sent && { mimeType: contentType(requestHeaders) ?? 'text/plain', text: '', params: [], _sha1: sent },
    },
    response: {
      ...common,
      status: entry.status ?? -1,
      statusText: '',
      headers: pairs(Object.entries(responseHeaders)),
      content: {
        size: resources.find(entry.responseBody)?.bytes ?? bytes,
        mimeType: contentType(responseHeaders) ?? entry.mimeType ?? 'x-unknown',
        _sha1: resources.add(entry.responseBody),
      },
      bodySize: bytes,
      _transferSize: bytes,
      _failureText: entry.error,
      redirectURL: '',
    },
    cache: {},
    timings: { send: -1, wait: -1, receive: -1, ...entry.timing },
  };
  return { type: 'resource-snapshot', snapshot };
}
