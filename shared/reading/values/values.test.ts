import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { readDate, readDateTime, readTime } from './dates.ts';
import { localeOf } from './locale.ts';
import { findMoney, readMoney } from './money.ts';
import { readNumber } from './numbers.ts';

const locale = (tag) => (tag ? { tag, region: new Intl.Locale(tag).region } : {});
const now = new Date(2025, 2, 31, 12);
const SEEDED = { seed: 6, numRuns: 400 };
const HOMES = {
  'en-US': 'USD',
  'en-GB': 'GBP',
  'en-IN': 'INR',
  'de-DE': 'EUR',
  'de-CH': 'CHF',
  'fr-FR': 'EUR',
  'es-MX': 'MXN',
  'pt-BR': 'BRL',
  'it-IT': 'EUR',
  'pl-PL': 'PLN',
  'sv-SE': 'SEK',
  'ru-RU': 'RUB',
  'tr-TR': 'TRY',
  'vi-VN': 'VND',
  'ja-JP': 'JPY',
  'zh-CN': 'CNY',
  'ko-KR': 'KRW',
};
const tags = fc.constantFrom(...Object.keys(HOMES));

test.each([
  ['<html lang="de">', 'https://shop.example.at/', { tag: 'de-AT', region: 'AT' }],
  ['<html lang="pt_BR">', 'https://example.com/', { tag: 'pt-BR', region: 'BR' }],
  ['<html lang="en-US">', 'https://example.co.uk/', { tag: 'en-GB', region: 'GB' }],
  ['<html>', 'https://example.vn/', { tag: 'vi-VN', region: 'VN' }],
  ['<html lang="{{ lang }}">', 'https://example.io/', {}],
])('the locale of %s at %s', (html, url, expected) => {
  expect(localeOf(parseHTML(`${html}<body></body></html>`).document, url)).toEqual(expected);
});

test.each([
  ['1.5B views', 'en', 1_500_000_000],
  ['1,2 Mio. Aufrufe', 'de', 1_200_000],
  ['1,5 Tr lượt xem', 'vi', 1_500_000],
  ['3.4万回視聴', 'ja', 34_000],
  ['12,34,567', 'en-IN', 1_234_567],
  ['١٢٣٫٥', 'ar', 123.5],
  ['−4 °C', 'en', -4],
  ['5 m', 'en', 5],
  ['1.299', 'de', 1299],
  ['1.299', 'en', 1.299],
  ['1.299', '', undefined],
  ['10 to 20', 'en', undefined],
  ['1.2.3', 'en', undefined],
  ['12345678901234567890', 'en', undefined],
])('the number in %s (%s)', (text, tag, expected) => {
  expect(readNumber(text, locale(tag))).toBe(expected);
});

test.each([
  ['1.299.000.000 ₫', 'vi', { amount: 1_299_000_000, currency: 'VND' }],
  ['1 234,50 €', 'fr', { amount: 1234.5, currency: 'EUR' }],
  ['1 234,50 €', '', { amount: 1234.5, currency: 'EUR' }],
  ['ab 49,- €', 'de', { amount: 49, currency: 'EUR' }],
  ['$3.340', 'es-CL', { amount: 3340, currency: 'CLP' }],
  ['$20', 'en', { amount: 20 }],
  ['2 for US$15', 'en-CA', { amount: 15, currency: 'USD' }],
  ['KWD 1.250', 'en', { amount: 1.25, currency: 'KWD' }],
  ['$10 – $20', 'en-US', undefined],
  ['TOP 10', 'en', undefined],
])('the money in %s (%s)', (text, tag, expected) => {
  expect(readMoney(text, locale(tag))).toEqual(expected);
});

test('a sign between two sums goes to the right one', () => {
  const amounts = (text) => findMoney(text, locale('de')).map(({ value }) => value.amount);
  expect([amounts('€20 €15'), amounts('20 € 15 €'), amounts('3 €15')]).toEqual([[20, 15], [20, 15], [15]]);
});

test.each([
  ['23 thg 6, 2025', 'vi', '2025-06-23'],
  ['ngày 3 tháng 11 năm 2024', 'vi', '2024-11-03'],
  ['Published June 3rd, 2025 at 9:15 am', 'de', '2025-06-03'],
  ['le 1er août 2024', 'fr', '2024-08-01'],
  ['03/04/2025', 'en-US', '2025-03-04'],
  ['03/04/2025', 'en-GB', '2025-04-03'],
  ['03/04/2025', 'en', undefined],
  ['13/04/2025', 'en', '2025-04-13'],
  ['30 February 2025', 'en', undefined],
  ['June 23', 'en', undefined],
  ['version 1.2.10', 'en', undefined],
  ['an hour ago', 'en', '2025-03-31'],
  ['1 month ago', 'en', '2025-02-28'],
  ['vorgestern', 'de', '2025-03-29'],
  ['2 tuần trước', 'vi', '2025-03-17'],
])('the date in %s (%s)', (text, tag, expected) => {
  expect(readDate(text, locale(tag), { now })).toBe(expected);
});

test('times keep their offset, and a programme gets the nearest year', () => {
  expect(readDateTime('2018-08-02T06:00:08-07:00', {})).toBe('2018-08-02T06:00:08-07:00');
  expect(readDateTime('Aug 2, 2018, 12:05 AM UTC', {})).toBe('2018-08-02T00:05:00Z');
  expect(['7pm', '20h30', '25:00'].map(readTime)).toEqual(['19:00', '20:30', undefined]);
  expect(readDate('Fri 2 Jan', {}, { now: new Date(2025, 11, 28), nearestYear: true })).toBe('2026-01-02');
});

test('numbers and money read back as a locale writes them', () => {
  fc.assert(
    fc.property(tags, fc.integer({ min: 1, max: 2e9 }), (tag, whole) => {
      expect(readNumber((whole / 1000).toLocaleString(tag), locale(tag))).toBe(whole / 1000);
      const format = new Intl.NumberFormat(tag, { style: 'currency', currency: HOMES[tag] });
      const amount = whole / 10 ** format.resolvedOptions().maximumFractionDigits;
      expect(readMoney(format.format(amount), locale(tag))).toEqual({ amount, currency: HOMES[tag] });
    }),
    SEEDED,
  );
});

test('compact numbers read back', () => {
  fc.assert(
    fc.property(
      tags,
      fc.integer({ min: 10, max: 99 }),
      fc.integer({ min: 2, max: 9 }),
      fc.constantFrom('short', 'long'),
      (tag, lead, power, compactDisplay) => {
        const written = (lead * 10 ** power).toLocaleString(tag, { notation: 'compact', compactDisplay });
        // French writes a thousand as the bare word `mille`, and numbers in words are not read.
        fc.pre(/\p{N}/u.test(written));
        expect(readNumber(written, locale(tag)), written).toBe(lead * 10 ** power);
      },
    ),
    SEEDED,
  );
});

test('dates read back, stated or relative', () => {
  fc.assert(
    fc.property(
      tags,
      fc.integer({ min: 0, max: 999 }),
      fc.constantFrom('short', 'medium', 'long', 'full'),
      (tag, days, dateStyle) => {
        const date = new Date(2025, 2, 31 - days, 12);
        const relative = new Intl.RelativeTimeFormat(tag, { numeric: 'auto' }).format(-days, 'day');
        for (const written of [date.toLocaleDateString(tag, { dateStyle }), relative])
          expect(readDate(written, locale(tag), { now }), written).toBe(date.toLocaleDateString('sv'));
      },
    ),
    SEEDED,
  );
});

test.each([
  ['-$45.10', -45.1],
  ['$-5.00', -5],
  ['($1,234.00)', -1234],
  ['Discount: −€3', -3],
  ['Gift wrap ($4.00)', 4],
  ['Large - $12', 12],
  ['10€-10€', 10],
])('the sign of %s', (text, amount) => {
  expect(readMoney(text, locale('en-US'))?.amount).toBe(amount);
});

test.each([
  ['(1,200)', 'en', -1200],
  ['(12)', 'en', undefined],
  ['–12.5', 'en', -12.5],
  ['30.00-', 'en', -30],
  ['2 ½', 'en', 2.5],
  ['2700K', 'en', 2700],
  ['1万2800', 'ja', 12800],
])('the number in %s (%s)', (text, tag, expected) => {
  expect(readNumber(text, locale(tag))).toBe(expected);
});

test('a Thai year and a named zone are converted', () => {
  expect(readDate('23 มิ.ย. 2568', locale('th'))).toBe('2025-06-23');
  expect(readDateTime('Jan 5, 2025, 7:30 PM EST', {})).toBe('2025-01-05T19:30:00-05:00');
});
