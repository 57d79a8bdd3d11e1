import { parseHTML } from 'linkedom';
import { h, render } from 'preact';
import { expect, test } from 'vitest';
import { Markdown } from './markdown.tsx';

function drawn(text: string) {
  const { document } = parseHTML('<html><body></body></html>');
  render(h(Markdown, { text }), document.body);
  return document.body.firstElementChild;
}

const tagsOf = (root) => [...root.querySelectorAll('*')].map((element) => element.localName);

test('lists, tables and links become elements, and escapes become their characters', () => {
  const root = drawn('3. [A \\*b\\*](https://a.test/x?y=1&z=2)\n\n| N | Price |\n| - | -: |\n| a\\|b & c | **$5** |');
  expect(root.querySelector('ol[start="3"] a').getAttribute('href')).toBe('https://a.test/x?y=1&z=2');
  expect(root.querySelector('a').textContent).toBe('A *b*');
  expect([...root.querySelectorAll('td')].map((cell) => cell.textContent)).toEqual(['a|b & c', '$5']);
});

test.each([
  '<img src="https://a.test/x" onerror="alert(1)">',
  'x <script>alert(1)</script> <a href="https://a.test">y</a>',
  '![secret](https://a.test/leak.png)',
  '[a](javascript:alert(1)) [b](JaVa&#x09;Script:x) [c](data:text/html,x) [d](/popup.html) [e](//a.test)',
  '[f](chrome://settings) <file:///etc/passwd> mira@example.test [g][1]\n\n[1]: javascript:x',
])('%j loads nothing and links nowhere', (text) => {
  const root = drawn(text);
  expect(tagsOf(root).filter((tag) => !['p', 'span'].includes(tag))).toEqual([]);
  expect(root.textContent).not.toBe('');
});
