import { expect, test } from '../support/fixtures.ts';
import { REAL } from './settings.ts';

/** No label shares a word with `firm`, nor is it a field known by name, so only a model can settle it. */
const BOOK = `<html lang="en"><title>The Salt Road</title><main><h1>The Salt Road</h1>
  <p class="by">by <a href="/people/1">Edith Marlowe</a></p>
  <p class="price">$18.50</p>
  <dl><dt>Publisher</dt><dd>Harbour Press</dd><dt>Pages</dt><dd>312</dd></dl></main>`;

const schema = {
  type: 'object',
  properties: {
    title: { type: 'string' },
    price: { type: 'number' },
    firm: { type: 'string', description: 'The house that printed the book' },
  },
};

test('an extraction asks the model, and every value stands in the page', async ({ rig, site }) => {
  const agent = await rig.connect(['--no-jobs'], REAL);
  await agent.open(site.page(BOOK));
  const extract = async () =>
    JSON.parse((await agent.call('browser_extract_structured', { schema }, { timeout: 200_000 })).text);

  const { data, fields, modelCalls, notes = [] } = await extract();
  expect(notes.join()).not.toContain('model failed');
  expect(modelCalls).toBeGreaterThan(0);
  expect(data).toMatchObject({ title: 'The Salt Road', price: 18.5 });
  // So small a model may pick wrongly, but it cannot invent.
  for (const [name, value] of Object.entries(data)) {
    if (value === null) expect(fields[name].reason).toBeTruthy();
    else expect(BOOK).toContain(fields[name].quote);
  }
  expect(await extract()).toMatchObject({ data, modelCalls: 0 });
});
