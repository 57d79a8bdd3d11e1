import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { heedLayout } from './layout.ts';
import { outlineOf } from './outline.ts';
import { placeBlocks } from './setting.ts';

function chanceOfSide(side, place) {
  const { document } = parseHTML(
    `<html><body><div id="main">${'word '.repeat(100)}</div><div>${side}</div></body></html>`,
  );
  const layout = ({ id }) => ({ pinned: false, ...(id ? { left: 0, width: 800 } : place) });
  const [main, other] = heedLayout(placeBlocks(outlineOf(document.body, new Set())), [0.9, 0.5], layout);
  expect(main).toBe(0.9);
  return other;
}

test('a narrow column beside the content is less likely, unless it has the headline', () => {
  expect(chanceOfSide('Side', { left: 820, width: 200 })).toBeLessThan(0.3);
  expect(chanceOfSide('<h1>Name</h1>', { left: 820, width: 200 })).toBe(0.5);
});

test('a wide column, or a narrow box under the content, is as likely as before', () => {
  expect(chanceOfSide('Side', { left: 820, width: 600 })).toBe(0.5);
  expect(chanceOfSide('Side', { left: 0, width: 200 })).toBe(0.5);
});

test('a box of facts beside the content is part of it, unlike one of links, or one that floats', () => {
  const [facts, beside] = ['<p>$249.00</p><p>Out of stock</p>', { left: 820, width: 200 }];
  expect(chanceOfSide(facts, beside)).toBeGreaterThan(0.8);
  expect(chanceOfSide(facts, { ...beside, pinned: true })).toBeLessThan(0.3);
  expect(chanceOfSide('<p><a>Dome lamp</a> $19</p><p><a>Paper shade</a> $9</p>', beside)).toBeLessThan(0.3);
});
