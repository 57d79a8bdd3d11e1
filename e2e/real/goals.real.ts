import { expect, test } from '../support/fixtures.ts';
import { REAL } from './settings.ts';

test('a goal asks the model where its words do not decide, and the answer is the page’s own', async ({ rig, site }) => {
  const agent = await rig.connect(['--no-jobs'], REAL);
  const fees = ['The mooring fee in summer is £14.', 'The mooring fee in winter is £9.'];
  const url = site.page(`<title>Harbour</title>${fees.map((fee) => `<p>${fee}</p>`).join('')}`);
  await agent.open(url);
  const { text } = await agent.call(
    'ai_orchestrate_workflow',
    { goal: 'What is the mooring fee here?' },
    { timeout: 200_000 },
  );
  const { success, modelCalls, tokens, data, sources } = JSON.parse(text);
  expect([success, modelCalls, sources]).toEqual([true, 1, [{ url, title: 'Harbour' }]]);
  expect(tokens.input).toBeGreaterThan(0);
  expect(fees).toContain(data[0].quote);
});
