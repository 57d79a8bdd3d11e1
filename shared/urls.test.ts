import { expect, test } from 'vitest';
import { parseWebUrl } from './urls.ts';

test.each([
  ['example.com', 'https://example.com/'],
  [' Example.COM/a b?q=1 ', 'https://example.com/a%20b?q=1'],
  ['//example.com', 'https://example.com/'],
  ['example.com:443', 'https://example.com/'],
  ['example.com:8080/x', 'http://example.com:8080/x'],
  ['localhost:3000', 'http://localhost:3000/'],
  ['app.localhost', 'http://app.localhost/'],
  ['127.0.0.1', 'http://127.0.0.1/'],
  ['[::1]:80', 'http://[::1]/'],
  ['HTTP://example.com', 'http://example.com/'],
])('reads %j as %s', (typed, url) => expect(parseWebUrl(typed)).toBe(url));

test.each([
  ['chrome://settings', 'forbidden_url'],
  ['java\nscript:alert(1)', 'forbidden_url'],
  ['javascript:1', 'forbidden_url'],
  ['file:///a', 'forbidden_url'],
  ['about:settings', 'forbidden_url'],
  ['/etc/hosts', 'bad_url'],
  ['./page.html', 'bad_url'],
  ['two words', 'bad_url'],
  ['http://', 'bad_url'],
  ['', 'bad_url'],
])('refuses %j with %s', (typed, code) => expect(() => parseWebUrl(typed)).toThrow(expect.objectContaining({ code })));
