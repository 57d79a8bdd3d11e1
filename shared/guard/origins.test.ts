import { expect, test } from 'vitest';
import { parseOrigin } from './origins.ts';

test.each([
  ['shop.example', 'https://shop.example'],
  ['\uFEFF HTTPS://Shop.Example:443/login?next=*&to=a@b#top\r\n', 'https://shop.example'],
  ['shop.example/login', 'https://shop.example'],
  ['shop.example:8443', 'https://shop.example:8443'],
  ['localhost:3000', 'https://localhost:3000'],
  ['http://localhost:3000/', 'http://localhost:3000'],
  ['http://[::1]:80', 'http://[::1]'],
  ['Bücher.example', 'https://xn--bcher-kva.example'],
])('%j is the origin %s', (typed, origin) => {
  expect(parseOrigin(typed)).toBe(origin);
  expect(parseOrigin(origin)).toBe(origin);
});

test.each([
  ['wildcards', ['*', '*.shop.example', 'https://*.shop.example', '*://shop.example', '.shop.example', 'localhost:*']],
  ['only http and https', ['null', 'about:blank', 'file:///a', 'blob:https://a.example/1', 'http:/a.example']],
  ['not a web address', ['', 'https://', '/login', 'a.example b.example', 'a.example:99999']],
  ['user name', ['https://bank.example@other.example', 'mira@shop.example']],
  ['one host', ['a.example,b.example', 'a..example']],
])('refusals that say "%s"', (why, texts) => {
  for (const text of texts) expect(() => parseOrigin(text), text).toThrow(why);
});

test('a password in a refused address is not repeated', () => {
  expect(() => parseOrigin('https://mira:hunter2@shop.example')).toThrow('"https://…@shop.example"');
});
