import { expect, test } from 'vitest';
import { cleanAddress, cleanPlan, reveals, traceOf } from './secret-traces.ts';

const PASSWORD = 'tr0ub4dor &3+é';
const traces = [PASSWORD, '493817', '4242 4242 4242 4242'].flatMap((secret) => traceOf(secret) ?? []);

test('notices a secret in a text, however a number is grouped', () => {
  for (const text of [`You typed "${PASSWORD}".`, 'Code: 493 817', 'Card 4242-4242-4242-4242', '12 493817'])
    expect(reveals(text, traces), text).toBe(true);
  for (const text of ['Welcome back, Mira', 'Order 493818', 'Card ending 4242'])
    expect(reveals(text, traces), text).toBe(false);
});

test('a trace fits too many values to give its own away', () => {
  const pins = Array.from({ length: 10_000 }, (_, pin) => String(pin).padStart(4, '0'));
  const trace = [traceOf('4711')].flatMap((each) => each ?? []);
  expect(pins.filter((pin) => reveals(pin, trace)).length).toBeGreaterThan(500);
});

test.each([
  [`https://a.test/in?${new URLSearchParams({ k: PASSWORD })}#top`, 'https://a.test/in#top'],
  [`https://a.test/in?next=${encodeURIComponent(`/?k=${encodeURIComponent(PASSWORD)}`)}`, 'https://a.test/in'],
  ['https://a.test/in?a=4&b=9&c=3&d=8&e=1&f=7', 'https://a.test/in'],
  ['https://a.test/verify/493817', 'https://a.test/'],
  ['https://a.test/in?q=1#code=493817', 'https://a.test/in?q=1'],
  ['https://mira:key@a.test/in?q=socks', 'https://a.test/in?q=socks'],
])('cleans %s', (address, clean) => expect(cleanAddress(address, traces)).toBe(clean));

test('a plan loses what quotes a secret, and only that', () => {
  const kept = { by: 'css', css: 'button[name="use"]', score: 0.7 } as const;
  const selectors = [
    { by: 'text', text: 'Use 493817', score: 0.75 } as const,
    { ...kept, within: { css: 'li', text: PASSWORD } },
    kept,
  ];
  expect(cleanPlan({ version: 1, role: 'button', name: 'Use 493817', frames: [], selectors }, traces)).toMatchObject({
    name: '',
    selectors: [kept],
  });
});
