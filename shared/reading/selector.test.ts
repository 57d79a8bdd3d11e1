import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { selectorOf } from './selector.ts';

const page = (body) => parseHTML(`<html><body>${body}</body></html>`).document;

test.each([
  ['<p id="total" data-it>1</p>', '#total'],
  ['<p id="post-81234" class="css-1x2y3z active mt-2 price" data-it>1</p>', 'p.price'],
  ['<div class="buy"><div><b class="price" data-it>1</b></div></div><b class="price">2</b>', 'div.buy b.price'],
  ['<ul id="facts"><li>1</li><li data-ts-font="9 400" data-it>2</li></ul>', '#facts > li:nth-of-type(2)'],
  ['<x-price id="host"><ts-shadow><b class="sum" data-it>1</b></ts-shadow></x-price>', '#host'],
])('names the element in %s', (body, expected) => {
  expect(selectorOf(page(body).querySelector('[data-it]'))).toBe(expected);
});

test('matches its element and no other, whatever the markup', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc
      .tuple(
        fc.constantFrom('div', 'span', 'section', 'o:p'),
        fc.constantFrom('', 'class="a"', 'class="a b"', 'id="twice"', 'class="w-1/2 9x"', 'itemprop="a&quot;b"'),
        fc.oneof({ maxDepth: 4 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 4 })),
      )
      .map(([tag, attribute, children]) => `<${tag} ${attribute}>${children.join('')}</${tag}>`),
  }));
  fc.assert(
    fc.property(tree, tree, (first, second) => {
      const document = page(first + second);
      for (const element of document.body.querySelectorAll('*')) {
        const matches = [...document.querySelectorAll(selectorOf(element))];
        expect(matches.map((each) => each === element)).toEqual([true]);
      }
    }),
    { seed: 6, numRuns: 100 },
  );
});
