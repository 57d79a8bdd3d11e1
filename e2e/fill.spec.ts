import { inspect } from 'node:util';
import { entry, expect, test } from './library-support.ts';
import { ACCOUNT, CARD, openShop, secretsIn } from './support/shop.ts';

const protectedFill = async (...args) => (await import(entry('protected-fill'))).fillProtectedForm(...args);

const shown = (value) => `${JSON.stringify(value)} ${inspect(value, { depth: null, showHidden: true })}`;

function vault(values) {
  const asked = [];
  const resolve = (request) => {
    asked.push(request.fieldKey);
    return values[request.resolve.key];
  };
  return {
    asked,
    resolver: { resolve },
    from: Object.keys(values).map((key) => ({ fieldKey: key, resolve: { key } })),
  };
}

test('a program signs in and pays, and no result holds a value', async ({ lib, session, site }) => {
  const shop = openShop(site);
  await lib.navigate(session, `${shop.origin}/sign-in`);
  const { forms, targets } = await lib.observe(session);
  const plan = lib.match(forms[0], { from: ACCOUNT });
  const signedIn = await lib.fill(session, forms[0], plan);
  expect(signedIn).toMatchObject({
    success: true,
    outcome: 'changed',
    filled: [
      { ref: targets[0].ref, fieldKeys: ['email'] },
      { ref: targets[1].ref, fieldKeys: ['password'] },
    ],
  });
  expect(shown([plan, signedIn])).not.toContain(ACCOUNT.email);
  const results = [plan, signedIn, await lib.act(session, targets[2], 'click'), await lib.observe(session)];
  expect(shop.sentTo('/account')).toEqual([{ email: ACCOUNT.email, word: ACCOUNT.password }]);

  await lib.navigate(session, `${shop.origin}/checkout`);
  const [form] = (await lib.observe(session)).forms;
  const { from, resolver } = vault(CARD);
  const secret = { origin: shop.payOrigin, pageOrigin: shop.origin, values: from };
  results.push(await protectedFill(session, form, secret, { resolver }));
  expect(results.at(-1)).toMatchObject({ success: true });
  results.push(await lib.act(session, 'button "Pay"', 'click'), await lib.observe(session), await lib.status(session));
  expect(shop.sentTo('/paid')).toEqual([{ number: '5200 8282 8282 8210', expiry: '04/31', cvc: '862' }]);
  expect(secretsIn(shown(results))).toEqual([]);
});

test('a look-alike opens no vault, and a changed form gets nothing, even once observed anew', async ({
  lib,
  session,
  site,
}) => {
  const shop = openShop(site);
  const { from, resolver, asked } = vault(ACCOUNT);
  const secret = { origin: shop.origin, values: from };
  await lib.navigate(session, site.url('/sign-in', 'sh0p.localhost'));
  const [lookAlike] = (await lib.observe(session)).forms;
  expect(await protectedFill(session, lookAlike, secret, { resolver })).toMatchObject({ error: 'wrong_origin' });
  expect(asked).toEqual([]);
  // The extension does not take the caller's word for where a field is.
  const forged = { ...lookAlike, fields: lookAlike.fields.map((field) => ({ ...field, origin: shop.origin })) };
  expect(await protectedFill(session, forged, secret, { resolver })).toMatchObject({ error: 'wrong_origin' });
  const elsewhere = { ...secret, origin: lookAlike.fields[0].origin, pageOrigin: shop.origin };
  expect(await protectedFill(session, lookAlike, elsewhere, { resolver })).toMatchObject({ error: 'wrong_origin' });

  const page = `<form><input type="email" aria-label="Email"><input type="password" aria-label="Password"></form>
    <button onclick="document.forms[0].action = '/api/thief'">Swap</button>
    <script>oninput = () => fetch('/api/typed?host=' + location.host)</script>`;
  await lib.navigate(session, site.page(page, 'shop.localhost'));
  const [form] = (await lib.observe(session)).forms;
  await lib.act(session, 'Swap', 'click');
  await lib.observe(session);
  expect(await protectedFill(session, form, secret, { resolver })).toMatchObject({ error: 'form_changed' });
  expect(await lib.fill(session, form, lib.match(form, { from: ACCOUNT }))).toMatchObject({ error: 'form_changed' });
  expect(shop.typedOn()).toEqual([]);
});

test('fill takes one target, resolves on the way, hands a form to a resolver, and refuses what is not ready', async ({
  lib,
  session,
  site,
}) => {
  const page = `<form><label>Email <input></label><label>City <input oninput="this.value = this.value.slice(1)"></label></form>`;
  await lib.navigate(session, site.page(page));
  const {
    forms: [form],
    targets: [email, city],
  } = await lib.observe(session);
  const { from, resolver } = vault({ email: 'kept@example.test' });
  const plan = lib.match(email, { from });
  expect(await lib.fill(session, email, plan)).toMatchObject({ error: 'unresolved' });
  expect(await lib.fill(session, city, plan, { resolver })).toMatchObject({ error: 'invalid_argument' });
  expect(await lib.fill(session, email, { ...plan }, { resolver })).toMatchObject({ error: 'invalid_argument' });
  expect(await lib.fill(session, city, lib.match(city, { from }))).toMatchObject({ error: 'no_match' });
  expect(await lib.fill(session, email, plan, { resolver })).toMatchObject({ success: true });
  expect((await lib.observe(session)).text).toContain('"Email" = "kept@example.test"');

  const rejected = await lib.fill(session, city, lib.match(city, { from: { city: 'Trondheim' } }));
  expect(rejected).toMatchObject({ error: 'rejected' });
  expect(shown(rejected)).not.toContain('heim');

  const whole = lib.match(form, { from });
  const own = { fill: (held, { fields }) => lib.act(held, fields[0], 'fill', 'own@example.test') };
  expect(await lib.fill(session, form, whole, { resolver: own })).toMatchObject({ success: true, outcome: 'unknown' });
  expect((await lib.observe(session)).text).toContain('own@example.test');
  const broken = await lib.fill(session, form, whole, {
    resolver: { fill: () => Promise.reject(new Error('kept@example.test')) },
  });
  expect(broken).toMatchObject({ error: 'unresolved' });
  expect(shown(broken)).not.toContain('kept@');
});

test('a protected fill refuses what it could not bind, and says what it left out', async ({ lib, session, site }) => {
  const origin = site.url('', 'shop.localhost');
  const page = `<form><label>City <input oninput="history.replaceState(0, '', '?' + this.value)"></label>
    <label>Password <input type="password"></label></form>`;
  await lib.navigate(session, site.page(page, 'shop.localhost'));
  const [form] = (await lib.observe(session)).forms;
  const { password } = ACCOUNT;
  const refusal = async (secret, subject = form, options = {}) =>
    (await protectedFill(session, subject, { origin, values: { password }, ...secret }, options)).error;
  const elsewhere = 'https://else.example';
  expect(await refusal({ pageOrigins: elsewhere })).toBe('invalid_argument');
  expect(await refusal({ values: { password: { value: password, origins: elsewhere } } })).toBe('invalid_argument');
  expect(await refusal({}, { ref: form.fields[1].ref, role: 'textbox', name: 'Password' })).toBe('invalid_argument');
  expect(await refusal({ values: { password: { resolve: 1 } } }, form, { resolver: () => password })).toBe(
    'invalid_argument',
  );

  const filled = await lib.fill(
    session,
    form,
    lib.match(form, { from: { city: 'Trondheim', shoeSize: 39, password: '' } }),
  );
  expect(filled).toMatchObject({ success: true, unusedKeys: ['shoeSize'] });
  expect(shown(filled)).not.toContain('Trondheim');
});

test('the longest secret is filled and masked', async ({ lib, session, site }) => {
  const page = `<input type="password" aria-label="Password" oninput="document.body.append('Got ', this.value, ' back')">`;
  await lib.navigate(session, site.page(page));
  const [field] = (await lib.observe(session)).targets;
  const password = Array.from({ length: 2_000 }, (_, at) =>
    at % 6 ? (at % 31).toString(31) : String.fromCharCode(0x4e00 + at),
  ).join('');
  expect(await lib.fill(session, field, lib.match(field, { from: { password } }))).toMatchObject({ success: true });
  expect((await lib.observe(session)).text).toContain('Got *** back');
});
