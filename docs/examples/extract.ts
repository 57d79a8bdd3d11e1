// Read typed data from pages, by a zod schema and by a JSON Schema. Neither needs a model here.
import assert from 'node:assert/strict';
import { close, extract, launch, navigate, observe, unwrap } from 'tabsight';
import { z } from 'zod';
import { serveShop, TEAS } from './shop.ts';

const shop = await serveShop();
const { session } = unwrap(await launch(shop.url));
try {
  const { scopes } = unwrap(await observe(session));
  const table = scopes.find(({ name }) => name === 'Teas');
  const teas = z.array(z.object({ name: z.string(), origin: z.string(), price: z.number() }));
  const { data } = unwrap(await extract(session, teas, table));
  assert.deepEqual(data, TEAS);

  // `data` has the schema's type, with null for what a page does not say.
  const total: number = data.reduce((sum, { price }) => sum + (price ?? 0), 0);
  console.log(`${data.length} teas cost $${total.toFixed(2)}`);

  unwrap(await navigate(session, `${shop.url}/tea/Sencha`));
  const schema = { type: 'object', properties: { origin: { type: 'string' }, price: { type: 'number' } } };
  const one = unwrap(await extract(session, schema));
  assert.deepEqual(one.data, { origin: 'Japan', price: 9 });
  console.log('The evidence for one price:', one.fields.price);
} finally {
  await close(session);
  shop.close();
}
