import { expect, test } from 'vitest';
import { confidenceOf } from './confidence.ts';

const written = (...tokens) => tokens.map(([token, chance]) => ({ token, logprob: Math.log(chance) }));

test('multiplies the tokens of the values, and no others', () => {
  const tokens = written(
    ['{"', 0.1],
    ['a', 0.1],
    ['": "', 0.1],
    ['$', 0.5],
    ['5', 0.8],
    ['",', 0.1],
    ['"b":', 0.1],
    [' null', 0.5],
    ['}', 0.1],
  );
  expect(confidenceOf(tokens)).toBeCloseTo(0.5 * 0.8 * 0.5);
});

test('is unknown without tokens', () => {
  expect(confidenceOf([])).toBeUndefined();
});
