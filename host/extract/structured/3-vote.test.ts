import { expect, test } from 'vitest';
import { vote } from './3-vote.ts';

/** What stands, if the model picks these options in turn. A pick of -1 is "none of these". */
async function outcome(name, scores, picks) {
  const options = scores.map((score, value) => ({ score, value, candidate: { text: `${value}` }, agreeing: [] }));
  const [first, ...later] = picks;
  const chooser = { ask: async () => ({ value: { value: `${later.shift()}` }, confidence: 0.9 }) };
  const matter = { field: { name, type: 'string' }, title: '', options, chooser };
  const verdict = await vote(matter, { option: options[first], confidence: 0.9, among: options });
  return verdict.option?.value ?? null;
}

test.each([
  ['two votes settle a near tie', 'sku', [0.5, 0.45, 0.1], [1, 0, 1], 1],
  ['two votes do not set aside a clear favourite', 'sku', [0.55, 0.2, 0.1], [1, 1, 2], 0],
  ['two refusals do not either', 'sku', [0.55, 0.2, 0.1], [-1, -1, 2], 0],
  ['every vote does', 'sku', [0.55, 0.2, 0.1], [1, 1, 1], 1],
  ['two votes do not fill a common field that the page lacks', 'sku', [0.1, 0.1, 0.1], [1, 1, 2], null],
  ['two votes fill a field that only a model can know', 'potter', [0.1, 0.1, 0.1], [1, 1], 1],
])('%s', async (_, name, scores, picks, value) => {
  expect(await outcome(name, scores, picks)).toBe(value);
});
