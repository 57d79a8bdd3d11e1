// Fill a form from a profile, with a password that stays in a vault until it is needed.
import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { act, close, fill, launch, match, observe, resolve, unwrap } from 'tabsight';
import { serveShop } from './shop.ts';

const vault = new Map([['tea-shop/password', 'steep-for-3-minutes']]);

const shop = await serveShop();
const { session } = unwrap(await launch(`${shop.url}/sign-up`));
try {
  const [form] = unwrap(await observe(session)).forms;

  // 1. Decide what goes where. This reaches no page, model or vault.
  const plan = match(form, {
    from: [
      { fieldKey: 'fullName', value: 'Mira Example' },
      { fieldKey: 'email', value: 'mira@example.test' },
      { fieldKey: 'country', value: 'DE' },
      { fieldKey: 'password', type: 'password', resolve: 'tea-shop/password' },
    ],
  });
  assert.equal(plan.kind, 'needs_resolution');
  for (const { name, fieldKeys } of plan.matches) console.log(`${name} gets ${fieldKeys}`);

  // 2. Fetch what is kept elsewhere. Each request also names the origin that the value is for.
  const ready = await resolve(plan, {
    with: { resolve: (request) => (request.origin === shop.url ? vault.get(String(request.resolve)) : undefined) },
  });
  assert.equal(ready.kind, 'ready');

  // 3. Type it. The name is split, and the country is found in the page's list.
  const filled = unwrap(await fill(session, form, ready));
  const after = unwrap(await observe(session));
  unwrap(await act(session, 'button "Create account"', 'click'));

  const password = 'steep-for-3-minutes';
  assert.deepEqual(shop.received, [
    { first: 'Mira', last: 'Example', email: 'mira@example.test', country: 'de', password },
  ]);
  assert(!inspect([plan, ready, filled, after], { depth: null }).includes(password));
  console.log('The shop got the password, and no result holds it');
} finally {
  await close(session);
  shop.close();
}
