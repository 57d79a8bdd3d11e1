import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { choose } from './choose.ts';
import { outlineOf } from './outline.ts';
import { placeBlocks } from './setting.ts';

/** What is kept, if the model is sure of the headings and of "Text", and of nothing else. */
function chosen(html) {
  const page = placeBlocks(outlineOf(parseHTML(`<html><body>${html}</body></html>`).document.body, new Set()));
  const kept = choose(
    page,
    page.blocks.map(({ level, text }) => (level || text === 'Text' ? 0.9 : 0.01)),
  );
  return page.blocks.filter((_, index) => kept[index]).map(({ text }) => text);
}

test('a heading goes with its list of links', () => {
  const links = '<h2>See also</h2><ul><li><a>Timeouts</a></li><li><a>Retries</a></li></ul>';
  expect(chosen(`<p>Text</p>${links}<h2>Notes</h2><p>Text</p>`)).toEqual(['Text', 'Notes', 'Text']);
});

test("the facts beside a product's price come with it", () => {
  const box = '<p class="price">$249</p><p>Out of stock</p><p>SKU: AL-1</p><p><a>Share</a></p>';
  expect(chosen(`<h1>Lamp</h1><p>Text</p><div>${box}</div>`)).toEqual([
    'Lamp',
    'Text',
    '$249',
    'Out of stock',
    'SKU: AL-1',
  ]);
});
