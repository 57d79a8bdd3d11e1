import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { candidatesOf, entriesOf, match } from './match.ts';
import { resolve } from './resolve.ts';

const ORIGIN = 'https://shop.test';

/** A form of these fields, whose refs count from 1. A string is a text box's label. */
const formOf = (fields, shared = {}) => ({
  ref: 99,
  tab: 1,
  name: '',
  fields: fields.map((field, at) => ({
    ...{ ref: at + 1, tab: 1, role: 'textbox', name: '', control: 'input', type: 'text', origin: ORIGIN, seal: 's' },
    ...shared,
    ...(typeof field === 'string' ? { name: field } : field),
  })),
});

const list = (name, labels, more = {}) => ({
  name,
  control: 'select',
  type: undefined,
  options: labels.map((label, at) => ({ label, value: `v${at}` })),
  ...more,
});
const boxes = (name, ...lengths) => lengths.map((maxLength, at) => ({ name: at ? '' : name, maxLength }));
const secret = (name) => ({ name, type: 'password' });
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => String(from + at));

/** What each field gets, or null. */
function filled(fields, from, shared?) {
  const form = formOf(fields, shared);
  const entries = entriesOf(match(form, { from }));
  return form.fields.map(({ ref }) => {
    const entry = entries.find(({ field }) => field.ref === ref);
    return entry ? (entry.value ?? entry.action) : null;
  });
}

describe('labels', () => {
  const from = { first_name: 'G', lastName: 'F', email: 'e@x.test', tel: '5', zip: 'Z', address: { city: 'C' } };
  test.each([
    ['First name', 'Surname', 'Email address', 'Phone number', 'ZIP code', 'Town / City'],
    ['Vorname', 'Name', 'E-Mail-Adresse', 'Telefonnummer', 'PLZ', 'Ort'],
    ['Prénom', 'Nom', 'Adresse e-mail', 'Téléphone', 'Code postal', 'Ville'],
    ['Nombre', 'Apellidos', 'Correo electrónico', 'Teléfono', 'Código postal', 'Ciudad'],
    ['Nome', 'Cognome', 'Indirizzo email', 'Cellulare', 'CAP', 'Città'],
    ['Imię', 'Nazwisko', 'Adres e-mail', 'Numer telefonu', 'Kod pocztowy', 'Miejscowość'],
    ['Имя', 'Фамилия', 'Электронная почта', 'Телефон', 'Индекс', 'Город'],
    ['Adınız', 'Soyadınız', 'E-posta adresi', 'Cep telefonu', 'Posta kodu', 'Şehir'],
    ['お名前（名）', 'お名前（姓）', 'メールアドレス', '電話番号', '郵便番号', '市区町村'],
    ['名字', '姓氏', '电子邮箱', '手机号码', '邮政编码', '城市'],
    ['名', '姓', '電子郵件', '行動電話', '郵遞區號', '鄉鎮市區'],
    ['이름', '성', '이메일 주소', '휴대폰 번호', '우편번호', '도시'],
    ['पहला नाम', 'उपनाम', 'ईमेल पता', 'मोबाइल नंबर', 'पिन कोड', 'शहर'],
    ['ชื่อ', 'นามสกุล', 'อีเมล', 'เบอร์โทรศัพท์', 'รหัสไปรษณีย์', 'เมือง'],
    ['Tên', 'Họ', 'Địa chỉ email', 'Số điện thoại', 'Mã bưu điện', 'Thành phố'],
    ['Nama depan', 'Nama belakang', 'Alamat email', 'Nomor HP', 'Kode pos', 'Kota'],
  ])('%s, %s', (...labels) => expect(filled(labels, from)).toEqual(['G', 'F', 'e@x.test', '5', 'Z', 'C']));

  test.each([
    "Friend's email",
    'Gift card number',
    'Project name',
    'Company name',
    'Place of birth',
    'Fax number',
    'Search',
    'Gutscheincode',
    'Emergency contact phone',
    'Name of the event',
    'In memory of (name)',
    'Invite a teammate by email',
    'Town or postcode',
  ])('"%s" gets none of the user\'s own', (name) => {
    const own = { name: 'N', email: 'e', phone: '5', cardNumber: '4', city: 'C', birthDate: '1990-01-01', otp: '1' };
    expect(match(formOf([{ name, htmlName: 'name' }]), { from: own }).kind).toBe('no_match');
  });

  test('autocomplete, the type and the name each do without a label', () => {
    const fields = [{ autocomplete: 'section-a shipping postal-code' }, { type: 'email' }, { htmlName: 'o[cc_num]' }];
    expect(filled(fields, { postcode: 24103, mail: 'e', 'cc-number': '4242 4242' })).toEqual([
      '24103',
      'e',
      '42424242',
    ]);
  });

  test('a target needs no field', () => {
    const from = [
      { fieldKey: 'login', type: 'email', value: 'e' },
      { fieldKey: 'contact', type: 'email', value: 'e' },
    ];
    expect(match({ ref: '@7', role: 'textbox', name: 'Email' }, { from }).matches).toEqual([
      { ref: 7, name: 'Email', fieldKeys: ['contact'] },
    ]);
    expect(match({ ref: 7, role: 'button', name: 'Email' }, { from }).kind).toBe('no_match');
  });
});

describe('neighbours', () => {
  const own = {
    ...{ name: 'G F', username: 'u', email: 'e@x.test', password: 'p', otp: '123456', phone: '+5511955500142' },
    ...{ street: '1 Elm', line2: 'Flat 2', city: 'C', region: 'R', zip: 'Z', pan: '4000056655665556', exp: '04/31' },
  };
  const inRow = (group, ...names) => names.map((name) => ({ name, group, maxLength: 4, type: 'tel' }));
  test.each([
    ['a referrer has a username too', ['아이디', '추천인 아이디'], ['u', null]],
    ['a login that is an e-mail address', ['Login ID (your email)', secret('Password')], ['e@x.test', 'p']],
    ['an address around a printed @', ['Email', { name: '', hint: '@' }], ['e', 'x.test']],
    ['a gift card', ['Card number', { name: 'Card number', group: 'Got a gift card?' }], [own.pan, null]],
    ['some other card', ['Full name', 'Ration card number'], ['G F', null]],
    ['a long field by an expiry', [{ name: 'Credit/debit card #', maxLength: 16 }, 'Expiry'], [own.pan, '04/31']],
    ['boxes that only count', inRow('Card number', '', 'Second', 'Third', 'Fourth'), ['4000', '0566', '5566', '5556']],
    ['a code in a picture', ['Username', { name: 'Verification code', pictured: true }], ['u', null]],
    ['six digits', ['Username', { name: 'App code', maxLength: 6, inputMode: 'numeric' }], ['u', '123456']],
    ['a bare code before a town', ['Kod', 'Miejscowość'], ['Z', 'C']],
    ['a number with its area code', ['Celular com DDD'], ['11955500142']],
    ['a printed calling code', [{ name: 'Phone', hint: '+55' }], ['11955500142']],
    ['one line for street and flat', ['Street and apartment'], ['1 Elm, Flat 2']],
    ['a district with no town', ['District', 'Province'], ['C', 'R']],
    ['an English "the" is no Vietnamese card', ['Number on the door', 'Expiry'], [null, '04/31']],
    ['two words for one name', ['First/given name', 'Last name/surname'], ['G', 'F']],
    ['a prompt to repeat', ['Email', { placeholder: 'Once again', htmlName: 'ad2' }], ['e@x.test', 'e@x.test']],
    ['short fields that share only a heading', inRow('Address', 'ZIP', 'Stair'), ['Z', null]],
    ['a random id', [{ name: '', id: 'K5YE3UF' }, 'City'], [null, 'C']],
    ['a shown field that mentions a password', ['Password login or scan', 'City'], [null, 'C']],
  ])('%s', (_, fields, expected) => expect(filled(fields, own)).toEqual(expected));
});

describe('never guessing', () => {
  const twice = [
    { name: 'Street', section: 'Shipping address' },
    { name: 'Street', section: 'Billing address' },
  ];

  test('two values for one field', () => {
    const plan = match(formOf(['Email', 'City']), { from: { work_email: 'a', home_email: 'b', city: 'C', x: 1 } });
    expect(plan).toMatchObject({
      kind: 'ambiguous',
      matches: [{ ref: 2 }],
      ambiguous: [{ fields: [{ ref: 1 }], fieldKeys: ['work_email', 'home_email'] }],
      unusedKeys: ['x'],
    });
    expect(() => entriesOf(plan)).toThrow('"work_email", "home_email" for @1');
    expect(filled(['Work email'], { work_email: 'a', home_email: 'b' })).toEqual(['a']);
  });

  test('one address for billing and shipping, unless the keys tell', () => {
    expect(match(formOf(twice), { from: { street: 'A' } }).ambiguous).toMatchObject([
      { fields: [{ ref: 1 }, { ref: 2 }] },
    ]);
    expect(filled(twice, { billing: { street: 'B' }, shipping: { street: 'S' } })).toEqual(['S', 'B']);
    expect(filled(twice, { billing: { street: 'B' }, street: 'S' })).toEqual(['S', 'B']);
    expect(filled(twice, { shippingStreet: 'S' })).toEqual(['S', null]);
  });

  test('two addresses are never mixed', () => {
    const from = { billing: { street: 'B' }, address: { line1: 'S', line2: 'Flat 2' } };
    expect(filled(['Street', 'Apartment'], from, { section: 'Billing' })).toEqual(['B', null]);
  });

  test('a repeated password is one value, and an old and a new one are two', () => {
    expect(filled([secret('Password'), secret('Repeat password')], { password: 'p' })).toEqual(['p', 'p']);
    const change = ['Current password', 'New password', 'Confirm'].map(secret);
    expect(match(formOf(change), { from: { password: 'p' } }).kind).toBe('ambiguous');
    expect(filled(change, { password: 'p', newPassword: 'n' })).toEqual(['p', 'n', 'n']);
  });

  test("a person's name goes on the card only if no field is for it", () => {
    expect(filled(['Name on card', 'Card number'], { name: 'N', pan: '4' })).toEqual(['N', '4']);
    expect(filled(['Full name', 'City', 'Name on card'], { name: 'N' })).toEqual(['N', null, null]);
  });
});

test('a key that is a ref, label, name or id goes to that field', () => {
  const radio = (name) => ({ name, control: 'radio', htmlName: 'speed', options: [{ label: name, value: name[0] }] });
  const fields = [
    'Email',
    'Favourite colour:',
    { htmlName: 'po_ref' },
    { id: 'terms', control: 'checkbox' },
    { name: 'Send me news', control: 'checkbox' },
    radio('Slow'),
    radio('Express'),
    list('Size', ['S', 'M']),
    'Coupon code',
  ];
  const from = {
    '@1': 'x',
    'favourite colour': 'red',
    po_ref: 7,
    terms: true,
    'Send me news': false,
    speed: 'express',
    size: 'm',
    coupon: 'TEN',
  };
  expect(filled(fields, from)).toEqual(['x', 'red', '7', 'check', 'uncheck', null, 'check', 'M', 'TEN']);
});

describe('formatting', () => {
  const expiry = { expMonth: 3, expYear: 2031 };
  const born = { dob: '1990-04-17' };
  const months = 'Januar Februar März April Mai Juni Juli August September Oktober November Dezember'.split(' ');
  test.each([
    [['Full name'], { firstName: 'Ada', lastName: 'King' }, 'en', ['Ada King']],
    [['氏名'], { firstName: '花子', lastName: '山田' }, 'ja', ['山田 花子']],
    [['Full name'], { firstName: '민준', lastName: '김' }, 'en', ['김민준']],
    [['First name', 'Last name'], { name: 'Anna Maria van der Berg' }, 'en', ['Anna Maria', 'van der Berg']],
    [['Nombre', 'Primer apellido', 'Segundo apellido'], { name: 'Ana Ruiz Gil' }, 'es', ['Ana', 'Ruiz', 'Gil']],
    [['姓', '名', 'せい'], { name: '山田 花子', lastNameKana: 'ヤマダ' }, 'ja', ['山田', '花子', 'やまだ']],
    [['Expiry'], expiry, 'en', ['03/31']],
    [[{ name: 'Gültig bis', placeholder: 'MM / JJJJ' }], expiry, 'de', ['03 / 2031']],
    [[{ name: 'Expiry', maxLength: 4 }], { expiry: '2031-03' }, 'en', ['0331']],
    [[{ name: 'Expiry', type: 'month' }], { expiry: '3/31' }, 'en', ['2031-03']],
    [[list('Gültig bis', months), list('', range(30, 39))], { expiry: '03/2031' }, 'de', ['März', '31']],
    [[list('Land', ['Dänemark', 'Österreich'])], { country: 'AT' }, 'de', ['Österreich']],
    [[list('国', ['日本', 'ドイツ'])], { country: 'Allemagne' }, 'ja', ['ドイツ']],
    [[{ name: 'Pays', control: 'picker', type: undefined }], { country: 'USA' }, 'fr', ['États-Unis']],
    [[list('State', ['Virginia', 'West Virginia'])], { state: 'VA' }, 'en', ['Virginia']],
    [[{ name: 'State', maxLength: 2 }], { state: 'Oregon' }, 'en', ['OR']],
    [[list('Anrede', ['Herr', 'Frau'])], { title: 'Ms' }, 'de', ['Frau']],
    [[{ name: 'Geburtsdatum', placeholder: 'TT.MM.JJJJ' }], born, 'de', ['17.04.1990']],
    [[{ name: 'Doğum tarihi', placeholder: 'GG/AA/YYYY' }], born, 'tr', ['17/04/1990']],
    [['Date of birth'], born, 'en-US', ['04/17/1990']],
    [['Day', 'Month', 'Year'].map((name) => ({ name, section: 'Date of birth' })), born, 'en', ['17', '04', '1990']],
    [['Straße', 'Nr.'], { street: 'Am Markt 12a' }, 'de', ['Am Markt', '12a']],
    [['Straße und Hausnummer'], { street: 'Am Markt', houseNumber: 12 }, 'de', ['Am Markt 12']],
    [['Address'], { streetName: 'High Street', houseNumber: 12 }, 'en', ['12 High Street']],
    [boxes('電話番号', 4, 4, 4), { phone: '+81 90 1234 5678' }, 'ja', ['090', '1234', '5678']],
    [boxes('Phone', 3, 3, 4), { phone: '+14155550132' }, 'en', ['415', '555', '0132']],
    [
      [list('Phone', ['Canada +1', 'United States +1']), ''],
      { phone: '+1 415 555 0132' },
      'en',
      ['United States +1', '415 555 0132'],
    ],
    [[{ name: 'Phone', pattern: '0\\d{9}' }], { phone: '+33 6 12 34 56 78' }, 'fr', ['0612345678']],
    [boxes('郵便番号', 3, 4), { zip: '1500001' }, 'ja', ['150', '0001']],
    [boxes('Card number', 4, 4, 4, 4), { cardNumber: '4000056655665556' }, 'en', ['4000', '0566', '5566', '5556']],
    [boxes('Sent to your phone', 1, 1, 1, 1), { otp: '8205', phone: '5' }, 'en', ['8', '2', '0', '5']],
  ])('%j from %j', (fields, from, lang, expected) => expect(filled(fields, from, { lang })).toEqual(expected));

  test.each([
    [[list('Country', ['France', 'Spain'])], { country: 'Peru' }, 'no such option'],
    [[{ name: 'Password', maxLength: 4 }], { password: 'Peru-Peru' }, 'at most 4'],
    [[{ name: 'Date of birth', type: 'date' }], { dob: '03/04/1990' }, 'reads one way'],
    [['First name', 'Last name'], { name: 'Peru' }, 'cannot be split'],
    [['Expiry'], { expiry: '13/14' }, 'not a real'],
    [boxes('Code', 1, 1, 1, 1), { otp: '123456' }, '4 boxes'],
  ])('a misfit is an error that does not quote the value: %j', (fields, from, why) => {
    expect(() => filled(fields, from)).toThrow(why);
    expect(() => filled(fields, from)).not.toThrow(Object.values(from)[0]);
  });

  test('an e-mail address with no @ is not split', () => {
    expect(() => filled(['Email', { name: '', hint: '@' }], { email: 'mira' })).toThrow('no @');
  });

  test('a pattern that never finishes is given up', () => {
    const city = `${'a'.repeat(60)}!`;
    expect(filled([{ name: 'City', pattern: '(a+)+' }], { city })).toEqual([city]);
  });
});

describe('plans and resolve', () => {
  const form = formOf(['Email', secret('Password'), 'CVC']);
  const from = [
    { fieldKey: 'email', value: 'raw-mail' },
    { fieldKey: 'password', resolve: { item: 'raw-path' }, origin: ORIGIN },
    { fieldKey: 'cvc', resolve: 'raw-cvc' },
    { fieldKey: 'cardNumber', resolve: 'not asked for' },
  ];

  test('only matched candidates are asked for, and no plan shows a value', async () => {
    const plan = match(form, { from });
    const resolver = { resolve: vi.fn(({ fieldKey }) => (fieldKey === 'cvc' ? 123 : { value: 'raw-pass' })) };
    const ready = await resolve(plan, { with: resolver });
    expect([plan.kind, ready.kind]).toEqual(['needs_resolution', 'ready']);
    expect(resolver.resolve.mock.calls.map(([request]) => request)).toMatchObject([
      { fieldKey: 'password', resolve: { item: 'raw-path' }, origin: ORIGIN, fields: [{ ref: 2 }] },
      { fieldKey: 'cvc' },
    ]);
    expect(candidatesOf(ready)).toMatchObject([
      { value: 'raw-mail', sensitive: false },
      { value: 'raw-pass', sensitive: true, origin: ORIGIN },
      { value: '123', sensitive: true },
    ]);
    expect(JSON.stringify([plan, ready]) + inspect([plan, ready], { showHidden: true, depth: null })).not.toContain(
      'raw',
    );
    expect(() => entriesOf(structuredClone(ready))).toThrow('a copy of one holds no values');
    expect(() => entriesOf(plan)).toThrow('no value yet for "password", "cvc"');
  });

  test('several plans make one batch', async () => {
    const resolveBatch = vi.fn((requests) => requests.map(({ fieldKey }) => `${fieldKey}!`));
    const plans = await resolve(
      form.fields.map((field) => match(field, { from })),
      { with: { resolveBatch } },
    );
    expect(plans.flatMap(entriesOf).map(({ value }) => value)).toEqual(['raw-mail', 'password!', 'cvc!']);
    expect(resolveBatch).toHaveBeenCalledOnce();
  });

  test.each([
    [{ resolve: () => Promise.reject(new Error('raw-pass')) }, 'unresolved'],
    [{ resolve: () => ({ password: 'raw-pass' }) }, 'unresolved'],
    [{ resolveBatch: () => ['raw-pass'] }, 'unresolved'],
    [{}, 'invalid_argument'],
  ])("a failing resolver's words are not passed on", async (resolver, code) => {
    const error = await resolve(match(form, { from }), { with: resolver }).catch((thrown) => thrown);
    expect(error.code).toBe(code);
    expect(inspect(error, { showHidden: true })).not.toContain('raw-');
  });

  test('a signal ends the wait', async () => {
    const stop = new AbortController();
    const resolver = { resolve: () => new Promise(() => stop.abort()) };
    await expect(resolve(match(form, { from }), { with: resolver, signal: stop.signal })).rejects.toMatchObject({
      code: 'cancelled',
    });
  });

  test.each([
    [null, { from: {} }, 'not a form'],
    [form, undefined, 'neither an object nor a list'],
    [form, { from: [{ value: 'x' }] }, 'needs a fieldKey'],
    [form, { from: { email: () => 'x' } }, 'not text'],
    [form, { from: [{ fieldKey: 'a', value: 'x', resolve: 'y' }] }, 'both'],
  ])('bad input is refused', (subject, options, why) => expect(() => match(subject, options)).toThrow(why));

  test('the order of the keys changes nothing, and no field is matched twice', () => {
    const labels = [
      'Email',
      'Name',
      'First name',
      'Last name',
      'Password',
      'Confirm',
      'Street',
      'No.',
      'Phone',
      'Code',
      '',
    ];
    const keys = [
      'email',
      'work_email',
      'name',
      'firstName',
      'lastName',
      'password',
      'street',
      'billing.street',
      'tel',
      '@1',
      '@2',
      'Code',
    ];
    const property = fc.property(
      fc.array(fc.constantFrom(...labels), { maxLength: 8 }),
      fc.shuffledSubarray(keys),
      (names, some) => {
        const [a, b] = [some, some.toReversed()].map((order) =>
          match(formOf(names), { from: order.map((fieldKey) => ({ fieldKey, value: `${fieldKey} 1` })) }),
        );
        expect([a.kind, a.matches]).toEqual([b.kind, b.matches]);
        expect(new Set(a.matches.map(({ ref }) => ref)).size).toBe(a.matches.length);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 60 });
  });
});
