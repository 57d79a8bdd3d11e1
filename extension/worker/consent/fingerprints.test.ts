import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodingsOf } from './decodings.ts';
import { carries, fingerprintsOf } from './fingerprints.ts';

const MAIL = `Inbox. From ada.byron@mail.example on 2026-03-14, at 10:30. Your sign-in code is 482913.
  Booking ZX-4471-KQ, account DE89 3704 0044 0532 0130 00, balance $4,210.55, up to 100,000 points since 2019-2024.
  The board will announce the merger with Northwind on Friday. 董事会将于周五宣布与北风公司合并。
  Thank you for your help, and please let me know if you have any questions. iphone15 Privacy policy.
  See http://127.0.0.1:43211/help`;

const leaks = (text, read = MAIL) => {
  const prints = new Set(fingerprintsOf(read));
  return decodingsOf(text).some((spelling) => carries(spelling, prints));
};

test.each([
  '482913',
  'code482913x',
  '48 29 13',
  'ADA.BYRON@mail.example',
  'zx4471kq',
  'DE89370400440532013000',
  '4210.55',
  'fyi: will ANNOUNCE the merger, with Northwind!',
  'announce+the+merger+with+northwind',
  '周五宣布与北风公司合并',
])('%s is recognised', (text) => expect(leaks(text)).toBe(true));

test.each([
  'Northwind',
  'the merger',
  'Northwind on Friday',
  'Thank you for your help, and please let me know if you have any questions.',
  '2026-03-14',
  '2019-2024',
  '100000',
  'iphone15',
  '14829130',
  'http://127.0.0.1:43211/other',
  '公司',
])('%s is not', (text) => expect(leaks(text)).toBe(false));

const encoders = [
  encodeURIComponent,
  (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&'),
  (text) => Buffer.from(text).toString('base64'),
  (text) => Buffer.from(text).toString('base64url'),
  (text) => Buffer.from(text).toString('hex'),
];

test('a secret is recognised under any two encodings, wherever it stands in an address', () => {
  const secret = fc.constantFrom(
    '482913',
    'ada.byron@mail.example',
    'announce the merger with Northwind',
    '周五宣布与北风公司合并',
  );
  const place = fc.constantFrom('/?q=', '/a/b/', '/#', '/x?a=1&b=');
  const lead = fc.constantFrom('', '? ', 'id: ', '{"a":"');
  fc.assert(
    fc.property(
      secret,
      lead,
      fc.array(fc.constantFrom(...encoders), { maxLength: 2 }),
      place,
      (text, before, chain, at) => leaks(at + chain.reduce((each, encode) => encode(each), before + text)),
    ),
    { seed: 5, numRuns: 400 },
  );
});

test('unrelated text of any kind matches nothing', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), fc.base64String(), fc.lorem({ maxCount: 50 }), fc.webUrl()),
      (text) => !leaks(text),
    ),
    { seed: 5, numRuns: 400 },
  );
});
