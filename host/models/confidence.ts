import { visit } from 'jsonc-parser';
import type { WrittenToken } from './provider.ts';

type Span = [start: number, end: number];

/** Where the values stand in a JSON text. A string's opening quote is left out: it says nothing of the choice. */
function valueSpans(json: string): Span[] {
  const spans: Span[] = [];
  visit(json, {
    onLiteralValue: (value, start, length) => {
      spans.push(typeof value === 'string' ? [start + 1, start + length - 1] : [start, start + length]);
    },
  });
  return spans;
}

/**
 * The joint probability of the tokens that write an answer's values. Keys, brackets and spacing do not count,
 * since the schema forces them.
 */
export function confidenceOf(written: WrittenToken[] = []): number | undefined {
  const spans = valueSpans(written.map(({ token }) => token).join(''));
  if (spans.length === 0) return undefined;
  let offset = 0;
  let sum = 0;
  for (const { token, logprob } of written) {
    const [from, to] = [offset, offset + token.length];
    if (spans.some(([start, end]) => from < end && to > start)) sum += logprob;
    offset = to;
  }
  return Math.min(1, Math.exp(sum));
}
