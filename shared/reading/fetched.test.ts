import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { CLUTTER, missingFrom, PAGE_KINDS } from '../../e2e/support/page-kinds.ts';
import { readDocument } from './fetched.ts';

const read = (html, format?) => readDocument(parseHTML(html).document, 'https://quay.test/a/page', format);

test.each(Object.entries(PAGE_KINDS))('a fetched %s gives its content', (_kind, { html, holds, lacks }) => {
  const { content } = read(html);
  expect(missingFrom(content, holds)).toEqual([]);
  expect(content).not.toMatch(CLUTTER);
  expect(content).not.toMatch(lacks);
});

test('the title, author and date come with it, and the document is left as it was', () => {
  const { document } = parseHTML(PAGE_KINDS.article.html);
  const before = document.toString();
  const reading = readDocument(document, 'https://quay.test/');
  expect(reading).toMatchObject({ title: 'Why tides differ', author: 'Quayside desk', published: '2024-03-01' });
  expect(document.toString()).toBe(before);
});

test('addresses are absolute, and none runs a script', () => {
  const body = '<p><a HREF="next">Next</a> <a href="javascript:go()">Go</a> <img alt="Map" data-src="../map.png">';
  expect(read(body).content).toBe('[Next](https://quay.test/a/next) Go ![Map](https://quay.test/map.png)');
  expect(read(`<base href="/b/">${body}`).content).toContain('(https://quay.test/b/next)');
});

test('what the markup hides is not read, nor is what a field holds', () => {
  const html = `<p>Shown</p><p hidden>no</p><p style="color:red; DISPLAY: none">no</p><p data-ts-unseen>no</p>
    <script>no</script><template>no</template><dialog>no</dialog><noscript>no</noscript><input type="password" value="no">
    <p style="opacity:0.9">Too</p>`;
  expect(read(html, 'text').content).toBe('Shown\n\nToo');
});

test('a thread that is offered to clients without scripts is read', () => {
  const { html, holds } = PAGE_KINDS.forum;
  const wrapped = html.replace('<div class="thread">', '<noscript>$&').replace('</main>', '</noscript>$&');
  expect(missingFrom(read(wrapped).content, holds)).toEqual([]);
});

test.each([
  ['', ''],
  ['Bare words', 'Bare words'],
  ['<html><title>T</title><p>No body', 'No body'],
  ['<html><head><p>In the head</head><body></body></html><p>After the end', 'In the head\n\nAfter the end'],
  [`<p>Top</p>${'<div>'.repeat(1_000)}`, 'Top'],
])('markup that is incomplete is read too (%#)', (html, text) => {
  expect(read(html, 'text').content).toBe(text);
});

test('a page of very many elements is read whole', () => {
  const { title, content } = read(
    `<title>Rows</title><nav>Menu</nav>${'<p><b>a</b><i>b</i></p>'.repeat(14_000)}`,
    'text',
  );
  expect(title).toBe('Rows');
  expect(content.split('\n\n')).toHaveLength(14_001);
}, 30_000);

test.each([
  ['10<sup>6</sup> m<sup>-2</sup> 2<sup>n+1</sup> 101<sub>2</sub>', '10^6 m^-2 2^(n+1) 101_2'],
  ['$49<sup>99</sup> <sup>$</sup><b>1,299</b><span><sup>50</sup></span>', '$49.99 $1,299.50'],
  ['1<sup>st</sup> H<sub>2</sub>O Acme<sup>®</sup> 1999<sup>[3]</sup>', '1st H2O Acme® 1999[3]'],
  [
    '<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><msup><mi>b</mi><mn>2</mn></msup></mfrac></math>',
    '((a+1)/(b^2))',
  ],
])('what is raised, lowered or stacked keeps its meaning: %s', (html, text) => {
  expect(read(`<p>${html}</p>`, 'text').content).toBe(text);
});

test.each([
  '<table><tr><td><div><pre>1\n2</pre></div></td><td><pre>a = 1\nb = 2</pre></td></tr></table>',
  '<pre><span class="linenos">1</span>a = 1\n<span class="linenos">2</span>b = 2</pre>',
])('code comes without its line numbers (%#)', (html) => {
  expect(read(html).content).toBe('```\na = 1\nb = 2\n```');
});
