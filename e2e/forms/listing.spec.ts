import { test as base, expect } from '../library-support.ts';

const test = base.extend({
  open: ({ lib, session }, use) =>
    use(async (url) => {
      lib.unwrap(await lib.navigate(session, url));
      return lib.unwrap(await lib.observe(session));
    }),
});

const ids = ({ forms }) => forms.map((form) => form.fields.map((field) => field.id));

test('fields have the refs and names of the observation, and no values', async ({ open, site }) => {
  const list = await open(
    site.page(`<html lang="de"><form aria-label="Kasse"><fieldset><legend>Lieferung</legend>
      <label>Ort <input id="city" name="ort" value="Kiel" data-note="private" required maxlength="30"></label>
      <label>Land <select id="land"><option value="">Bitte wählen<option value="DE">Deutschland<option disabled>Mond</select></label>
      <x-field name="mail"></x-field></fieldset></form>
      <script>document.querySelector('x-field').attachShadow({mode: 'closed'}).innerHTML = '<input id="mail" aria-label="E-Mail">'</script>`),
  );
  expect(list.forms).toMatchObject([
    {
      name: 'Kasse',
      fields: [
        { name: 'Ort', htmlName: 'ort', filled: true, required: true, maxLength: 30, lang: 'de', origin: site.url('') },
        { control: 'select', section: 'Kasse > Lieferung', options: [{ value: '' }, { label: 'Deutschland' }] },
        { name: 'E-Mail', htmlName: 'mail' },
      ],
    },
  ]);
  for (const { ref, role, name } of list.forms[0].fields) expect(list.text).toContain(`@${ref} ${role} "${name}"`);
  expect(JSON.stringify(list.forms)).not.toMatch(/Kiel|private/);
});

test('honeypots, and fields that cannot be filled, are left out', async ({ open, site }) => {
  const list = await open(
    site.page(`<form><input id="real"><input type="hidden"><input disabled><input readonly><input type="file">
      <input style="display:none"><input style="position:absolute;left:-9999px"><input style="opacity:0">
      <div style="height:0;overflow:hidden"><input></div><div style="margin-left:-9999px"><input></div>
      <input style="width:0;height:0;border:0;padding:0"><p aria-hidden="true"><input tabindex="-1"></p>
      <label><input id="styled" type="checkbox" style="position:absolute;opacity:0">Gift</label></form>`),
  );
  expect(ids(list)).toEqual([['real', 'styled']]);
});

test('hosted fields join the form that holds their frames, and take its labels', async ({ open, site }) => {
  const frame = (id) => `<iframe height="40" src="${site.page(`<input id="${id}">`, 'localhost')}"></iframe>`;
  const list = await open(
    site.page(`<input id="search" type="search"><form><input id="holder">
      <div><div>Card number</div>${frame('a')}</div><div><div>Expiry</div>${frame('b')}</div><input id="zip"></form>`),
  );
  expect(ids(list)).toEqual([['search'], ['holder', 'a', 'b', 'zip']]);
  expect(list.forms[1].fields.slice(1, 3)).toMatchObject([
    { label: 'Card number', origin: site.url('', 'localhost') },
    { label: 'Expiry' },
  ]);
});

test('fields with no <form> are grouped by the buttons that send them', async ({ open, site }) => {
  const list = await open(
    site.page(`<header><input id="q"></header><main>
      <div><p><input id="user"><p><input id="pass"><button>Show</button><p><button>Sign in</button></div>
      <div><div><input id="zip"><button>Look up</button></div><div><input id="city"></div><button>Join</button></div></main>`),
  );
  expect(ids(list)).toEqual([['q'], ['user', 'pass'], ['zip', 'city']]);
});

test('a label that is only nearby text is found by where it stands', async ({ open, site }) => {
  const list = await open(
    site.page(`<form><table><tr><td>Given<td>Family<tr><td><input><td><input></table>
      <table><tr><th>Phone<td><input placeholder="030"> - <input></table>
      <div><input><div>Town</div></div><div><input><div>County</div></div>
      <p>Born <select><option>1990</select>年 <select><option>1</select>月</form>`),
  );
  expect(list.forms[0].fields.map(({ label, group, hint }) => [label ?? group, hint])).toEqual([
    ['Given', undefined],
    ['Family', undefined],
    ['Phone', undefined],
    ['Phone', undefined],
    ['Town', undefined],
    ['County', undefined],
    ['Born', '年'],
    ['Born', '月'],
  ]);
});

test('a label keeps its badge, and what is printed or drawn by a field is told', async ({ open, site }) => {
  const list = await open(
    site.page(`<div>密码登录</div><form><input placeholder="邮箱">
      <dl><dt>カード番号<span>必須</span></dt><dd><input><p>ハイフンなし</p></dd></dl>
      <p><span>+62</span><input placeholder="Nomor HP"></p>
      <p><input placeholder="验证码"><canvas width="80" height="30"></canvas></p></form>`),
  );
  expect(list.forms[0].fields.map(({ label, hint, pictured }) => ({ label, hint, pictured }))).toEqual([
    {},
    { label: 'カード番号必須', hint: 'ハイフンなし' },
    { hint: '+62' },
    { pictured: true },
  ]);
});

test('fields that are read-only until they have the focus are filled', async ({ lib, session, open, site }) => {
  const { forms } = await open(
    site.page(`<form oninput="document.title = user.value + ' ' + pass.value.length">
      <input id="user" aria-label="Username" readonly onfocus="this.removeAttribute('readonly')">
      <input id="pass" aria-label="Password" type="password" readonly></form>
      <script>pass.addEventListener('focus', () => { pass.readOnly = false })</script>`),
  );
  const plan = lib.match(forms[0], { from: { username: 'mira', password: 'steep-3-minutes' } });
  lib.unwrap(await lib.fill(session, forms[0], plan));
  expect((await lib.status(session)).title).toBe('mira 15');
});
