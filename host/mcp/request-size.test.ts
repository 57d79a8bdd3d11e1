import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { limitRequests } from './request-size.ts';

test('refuses a long request by its own id, wherever that stands, and passes its neighbours on', async () => {
  const params = { id: 99, value: 'x'.repeat(LIMITS.requestBytes), more: { id: 98 } };
  const requests = [
    { id: 1 },
    { jsonrpc: '2.0', method: 'tools/call', id: 2, params },
    { method: 'tools/call', params, id: 'a-3', jsonrpc: '2.0' },
    { method: 'notifications/message', params },
    { id: 4 },
  ];
  const stream = Buffer.from(requests.map((request) => `${JSON.stringify(request)}\n`).join(''));
  const size = 65_521;
  const reads = Array.from({ length: stream.length / size + 1 }, (_, at) =>
    stream.subarray(at * size, (at + 1) * size),
  );
  const refused = [];
  expect(await text(Readable.from(reads).pipe(limitRequests((id) => refused.push(id))))).toBe('{"id":1}\n{"id":4}\n');
  expect(refused).toEqual([2, 'a-3']);
});
