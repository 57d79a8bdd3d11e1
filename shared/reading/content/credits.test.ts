import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { readDocument } from '../fetched.ts';

const data = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const ANN = { '@type': 'Person', '@id': '#ann', name: 'Ann Lee' };
const cards = ['Ann Lee', 'Bo Chen', 'Cy Ode'].map(
  (name) => `<div><h2>News</h2><p>By ${name}</p><p>4 March 2025</p></div>`,
);

test.each([
  ['<p>By Ann Lee · <time datetime="2025-03-04">4 March 2025</time></p>', 'Ann Lee', '2025-03-04'],
  ['<p>Posted by Ann Lee on March 4, 2025</p>', 'Ann Lee', '2025-03-04'],
  [
    '<p><a rel="author">Ann Lee</a> and <a rel="author">Bo Chen</a></p><p>Updated 4 March 2025</p>',
    'Ann Lee, Bo Chen',
    undefined,
  ],
  [
    '<p>Orders placed before January 5, 2019 are exempt.</p><p>By Placing An Order you accept these terms.</p>',
    undefined,
    undefined,
  ],
  [
    `<div>24 July 2015 <a href="/us">US & Canada</a></div>${data({ datePublished: '2015-07-24' })}`,
    undefined,
    '2015-07-24',
  ],
  [
    '<meta property="article:author" content="https://a.test/ann"><meta name="author" content="Ann Lee">',
    'Ann Lee',
    undefined,
  ],
  ['<meta name="DC.date" content="2025-03-04"><meta name="author" content="{{author}}">', undefined, '2025-03-04'],
  [data({ '@graph': [{ '@type': 'Article', author: { '@id': '#ann' } }, ANN] }), 'Ann Lee', undefined],
  [data({ '@type': 'Product', review: [{ author: ANN, datePublished: '2025-03-04' }] }), undefined, undefined],
  [cards.join(''), undefined, undefined],
])('the author and date of %s', (html, author, published) => {
  const { document } = parseHTML(`<html><body><h1>Pools</h1>${html}</body></html>`);
  expect(readDocument(document, 'https://a.test/')).toMatchObject({ author, published });
});
