import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { z } from 'zod';
import { expect, test } from './library-support.ts';

const SIGN_IN = `<title>Sign in</title><h1>Sign in</h1>
  <nav aria-label="Help"><a href="/help">Forgot it?</a></nav>
  <form aria-label="Account" onsubmit="event.preventDefault(); why.hidden = false; user.ariaInvalid = true">
    <label>Email <input id="user" type="email" autocomplete="username"></label>
    <label>Password <input type="password"></label>
    <p id="why" role="alert" hidden>That password is <b class="error">wrong</b>.</p>
    <p role="alert" class="alert-success">You have signed out.</p>
    <button>Sign in</button>
  </form>`;

const named = (list, name) => list.find((each) => each.name === name);

test('observe gives targets, scopes, forms and signals, and act takes a ref in any form', async ({
  lib,
  session,
  site,
}) => {
  const url = site.page(SIGN_IN);
  expect(await lib.navigate(session, url)).toMatchObject({ success: true, url, title: 'Sign in' });
  const before = await lib.observe(session);
  expect(before.targets.map(({ role, name }) => `${role} ${name}`)).toEqual([
    'link Forgot it?',
    'textbox Email',
    'textbox Password',
    'button Sign in',
  ]);
  expect(before.scopes.map(({ role, name }) => `${role} ${name}`)).toEqual(['navigation Help', 'form Account']);
  const [link, email, password, button] = before.targets;
  expect(link.href).toBe(site.url('/help'));
  expect(email.field).toMatchObject({ ref: email.ref, type: 'email', autocomplete: 'username' });
  expect(before.forms.map(({ fields }) => fields)).toEqual([[email.field, password.field]]);
  expect(before.signals).toMatchObject([{ kind: 'wall', wall: 'sign_in', blocking: true }]);
  expect(before.text).toContain(`@${button.ref} button "Sign in"`);

  const { signal } = new AbortController();
  expect(await lib.act(session, email.ref, 'fill', 'invalid@example.test')).toMatchObject({ outcome: 'changed' });
  expect(await lib.act(session, `@${password.ref}`, 'fill', 1234, { signal })).toMatchObject({ outcome: 'changed' });
  expect((await lib.observe(session, undefined, { signal })).signals).toHaveLength(1);
  expect(await lib.act(session, button, 'click', { signal })).toMatchObject({ outcome: 'changed' });
  expect((await lib.observe(session, { signal })).signals.slice(1)).toEqual([
    { kind: 'error', text: 'That password is wrong.' },
    { kind: 'invalid_field', ref: email.ref, text: 'Email' },
  ]);

  const ranked = await lib.observe(session, 'the password field');
  expect(ranked.targets[0]).toMatchObject({ ref: password.ref, score: 1, field: { type: 'password' } });
  expect(ranked.targets).toHaveLength(4);
  const help = await lib.observe(session, { scope: named(before.scopes, 'Help') });
  expect(help).toMatchObject({ targets: [{ ref: link.ref }], forms: [] });
  const few = await lib.observe(session, { limit: 2 });
  expect(few.notes.join()).toContain('2 of 6 controls');
});

test('observe signals a status, a modal, an error in a frame and a dialog', async ({ lib, session, site }) => {
  expect(await lib.navigate(session, site.url('/gone'))).toMatchObject({ success: false, error: 'http_error' });
  expect((await lib.observe(session)).signals).toMatchObject([{ kind: 'http_status', status: 404 }]);

  const frame = site.page('<label>Card <input></label><span class="fieldError">Declined</span>', 'localhost');
  const modal = `<dialog id="box" aria-label="Pay"><iframe src="${frame}"></iframe>
    <button onclick="confirm('Sure?')">Pay</button></dialog><script>box.showModal()</script>`;
  await lib.navigate(session, site.page(modal));
  const { signals, targets } = await lib.observe(session);
  expect(signals).toMatchObject([
    { kind: 'error', text: 'Declined' },
    { kind: 'modal', text: 'Pay' },
  ]);
  expect(named(targets, 'Card').field.origin).toBe(new URL(frame).origin);

  await lib.act(session, named(targets, 'Pay'), 'click');
  const blocked = await lib.observe(session, 'pay');
  expect(blocked).toMatchObject({ targets: [], signals: [{ kind: 'dialog', type: 'confirm', text: 'Sure?' }] });
  expect(await lib.act(session, undefined, 'dismiss')).toMatchObject({ success: true });
});

test('extract takes zod, a JSON Schema and a scope', async ({ lib, session, site }) => {
  const offers = ['New', 'Used'].map(
    (name, at) => `<section aria-label="${name}"><p>Price: $${20 - at}.50</p></section>`,
  );
  await lib.navigate(session, site.page(`<h1>Vase</h1>${offers.join('')}`));
  const { scopes } = await lib.observe(session);
  const schema = z.object({ price: z.number(), isbn: z.string().optional() });
  const used = await lib.extract(session, schema, named(scopes, 'Used'));
  expect(used.data).toEqual({ price: 19.5, isbn: null });
  expect(used.fields.price.quote).toContain('$19.50');
  const fresh = await lib.extract(session, z.toJSONSchema(schema), named(scopes, 'New').ref, {});
  expect(fresh.data).toEqual({ price: 20.5, isbn: null });
  expect((await lib.extract(session, z.object({ made: z.date() }))).message).toContain('z.iso.date()');
});

test('screenshot writes where the program says, or in the home folder', async ({ lib, session, site, home, own }) => {
  await lib.navigate(session, site.page('<h1>Seen</h1>'));
  const path = join(home.path, '.hidden/new/page.jpg');
  expect(await lib.screenshot(session, path)).toMatchObject({ success: true, path, mimeType: 'image/jpeg' });
  expect(readFileSync(path).toString('hex', 0, 2)).toBe('ffd8');
  const unnamed = await lib.screenshot(session, { fullPage: true });
  expect(unnamed.path).toContain(own.home);
  expect(readFileSync(unnamed.path).toString('ascii', 1, 4)).toBe('PNG');
  expect(await lib.screenshot(session, join(path, 'below.png'))).toMatchObject({ error: 'save_failed' });
});

test('nothing rejects, whatever plain JavaScript passes', async ({ lib, session, site }) => {
  await lib.navigate(session, site.page('<button>Go</button>'));
  const calls = [
    ...['navigate', 'observe', 'act', 'extract', 'screenshot', 'status', 'close'].flatMap((name) =>
      [undefined, null, 'session', { ...session }].map((handle) => [name, handle]),
    ),
    ['navigate', session],
    ['navigate', session, 'reload', { tabb: 1 }],
    ['observe', session, 7],
    ['observe', session, { limit: -1 }],
    ['observe', session, { scope: 'the form' }],
    ['act', session, {}, 'click'],
    ['act', session, 1, 'smash'],
    ['act', session, 1, 'fill'],
    ['act', session, 1, 'fill', ['a']],
    ['extract', session],
    ['extract', session, 'no such template'],
    ['extract', session, { type: 'string' }],
    ['screenshot', session, 5],
    ['status', session, { signal: 'soon' }],
    ['status', session, 'soon'],
    ['launch', { proxyy: 'http://127.0.0.1:1' }],
    ['launch', { model: 'a name' }],
    ['attach'],
    ['attach', site.url(), { provider: 5 }],
    ['saveSession', session, { idleTimout: '1h' }],
  ];
  for (const [name, ...args] of calls) {
    const result = await lib[name](...args);
    expect(result, inspect([name, ...args])).toMatchObject({ success: false, error: 'invalid_argument' });
    expect(result.message).toBe(`${result.reason} ${result.next}`);
  }
  const unknown = await lib.act(session, 987_654, 'click');
  expect(() => lib.unwrap(unknown)).toThrow(expect.objectContaining({ code: 'unknown_ref', next: unknown.next }));
});

test("options may stand in the place of a session's name, and misspelt ones are refused", async ({ lib, own }) => {
  const client = lib.createClient(own);
  const folder = join(own.home, 'kept');
  const signal = AbortSignal.abort();
  expect(await client.loadSession({})).toMatchObject({ error: 'unknown_session' });
  expect(await client.loadSession('shop', signal)).toMatchObject({ error: 'invalid_argument' });
  expect(await lib.createSessionStore({ folder }).delete({})).toEqual({ success: true });
  expect(await lib.createSessionStore({ dir: folder }).list()).toMatchObject({ error: 'invalid_argument' });
  expect(await lib.createSessionStore({ folder: import.meta.filename }).list()).toMatchObject({ error: 'bad_session' });
  await expect(lib.openTools({ ...own, headles: true })).rejects.toMatchObject({ code: 'invalid_argument' });
});

test('a signal ends a call, whatever its reason, and the session goes on', async ({ lib, session, site }) => {
  await lib.navigate(session, site.page('<button onclick="fetch(`/api/pressed`)">Go</button>'));
  const early = await lib.act(session, 'Go', 'click', undefined, { signal: AbortSignal.abort('enough') });
  expect(early).toMatchObject({ success: false, error: 'cancelled' });
  const stop = new AbortController();
  const hanging = lib.navigate(session, site.url('/never'), { signal: stop.signal });
  await expect.poll(() => site.visitsTo('/never')).toHaveLength(1);
  stop.abort(new Error('enough'));
  expect(await hanging).toMatchObject({ success: false, error: 'cancelled' });
  expect(await lib.navigate(session, site.page('<title>On</title>'))).toMatchObject({ title: 'On' });
  expect(site.visitsTo('/api/pressed')).toEqual([]);
});

test("a client's model settles a tie, and its hooks hear no value", async ({ lib, testing, session, site }) => {
  const heard = [];
  const model = testing.scriptedModel([({ schema }) => ({ control: schema.properties.control.enum[1] })]);
  const client = lib.createClient({
    model,
    diagnostics: {
      onStepStart(step) {
        heard.push(step);
        throw new Error('A faulty hook');
      },
      onStepEnd: async (step) => Promise.reject(heard.push(step)),
    },
  });
  const rows = ['Socks', 'Shoes'].map((item) => `<li>${item} <button>Add</button></li>`);
  await lib.navigate(session, site.page(`<ul>${rows.join('')}</ul><select aria-label="Size"><option>S</select>`));
  const { targets } = await client.observe(session, 'add');
  expect(targets[0].row).toContain('Shoes');
  expect(model.prompts).toEqual([expect.stringContaining('Goal: add')]);
  const size = named(targets, 'Size');
  const refused = await client.act(session, size, 'select', 'Private-Value');
  expect(refused.success).toBe(false);
  const [about, act] = [{ session: session.id }, { name: 'act', action: 'select', ref: size.ref }];
  const [first, second, ms] = [heard[0].id, heard[2].id, expect.any(Number)];
  expect(heard).toEqual([
    { ...about, id: first, name: 'observe' },
    { ...about, id: first, name: 'observe', success: true, ms },
    { ...about, id: second, ...act },
    { ...about, id: second, ...act, success: false, error: refused.error, ms },
  ]);

  expect((await client.observe(session, 'add')).notes.join()).toContain('no answer left for question 2');
  await lib.observe(session, 'add');
  expect(model.requests).toHaveLength(2);
});
