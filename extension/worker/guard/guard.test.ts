import { expect, test } from 'vitest';
import { admit } from './admit.ts';
import { redact } from './redact.ts';

const navigate = (url, deadline = Date.now() + 1_000) => ({
  method: 'navigate',
  deadline,
  params: { url, timeouts: { navigation: 1, action: 1 } },
});

test.each([
  [navigate('file:///etc/hostname'), 'forbidden_url'],
  [navigate('https://a.test', Date.now() - 1), 'timeout'],
  [{ ...navigate(''), params: { url: 7 } }, 'invalid_argument'],
  [{ ...navigate(''), method: 'constructor' }, 'version_mismatch'],
])('a client that checks nothing is still refused: %#', (request, code) => {
  expect(() => admit(request)).toThrow(expect.objectContaining({ code }));
});

test.each([
  ['http://a.test/in?user=ada&password=otter#top', 'http://a.test/in?user=ada&password=***#top'],
  ['http://localhost:3000,mail@a.test', 'http://localhost:3000,mail@a.test'],
])('%s leaves as %s', (result, left) => expect(redact({ type: 'reply', id: '1', result }).result).toBe(left));

test('passwords in addresses and broken characters never leave', () => {
  const result = { tabs: [{ url: 'https://ada:pw@a.test/x?to=b@c' }], text: 'see http://a.test:80/@me \ud83d' };
  expect(redact({ type: 'reply', id: '1', result }).result).toEqual({
    tabs: [{ url: 'https://ada:***@a.test/x?to=b@c' }],
    text: 'see http://a.test:80/@me \ufffd',
  });
});
