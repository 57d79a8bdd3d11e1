import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './library-support.ts';

test('a scripted model answers by rule, then in order, and says when it has run out', async ({ testing }) => {
  const model = testing.scriptedModel({
    rules: [
      { when: 'price', answer: { pick: 1 } },
      { when: /colou?r/g, answer: ({ prompt }) => ({ pick: prompt }) },
    ],
    answers: ['{"pick": 2}', new Error('Overloaded')],
  });
  const ask = async (prompt) => model.complete({ system: 'Pick.', prompt, schema: {} }).catch(({ message }) => message);
  const answers = [];
  for (const prompt of ['price', 'size', 'color', 'colour', 'size', 'size', 'price']) answers.push(await ask(prompt));
  expect(answers).toEqual([
    { pick: 1 },
    '{"pick": 2}',
    { pick: 'color' },
    { pick: 'colour' },
    'Overloaded',
    'the script has no answer left for question 6',
    { pick: 1 },
  ]);
  expect(model.prompts).toHaveLength(7);
});

test('fixture resolvers answer singly, in a batch or not at all', async ({ lib, testing, session, site }) => {
  const inputs = ['email', 'cc-number', 'cc-csc'].map((token) => `<input autocomplete="${token}">`);
  await lib.navigate(session, site.page(`<form>${inputs.join('')}</form>`));
  const [form] = (await lib.observe(session)).forms;
  const vault = { cardNumber: '4111111111111111', cvc: '737' };
  const store = testing.fixtureCandidateStore({ values: { email: 'mira@example.test' }, vault });
  const plan = lib.match(form, { from: store.candidates });
  expect(plan).toMatchObject({ kind: 'needs_resolution', unresolved: ['cardNumber', 'cvc'], unmatched: [] });

  const outcome = async (resolver) => [
    await lib.resolve(plan, { with: resolver }).then(
      (ready) => ready.kind,
      (error) => error.code,
    ),
    ...resolver.calls.map((requests) => requests.map(({ fieldKey }) => fieldKey).join()),
  ];
  expect(await outcome(store.resolver)).toEqual(['ready', 'cardNumber', 'cvc']);
  expect(await outcome(testing.fixtureResolver(vault, { batch: true }))).toEqual(['ready', 'cardNumber,cvc']);
  expect(await outcome(testing.fixtureResolver({ cardNumber: '1' }))).toEqual(['unresolved', 'cardNumber', 'cvc']);
  expect(await outcome(testing.refusingResolver())).toEqual(['unresolved', 'cardNumber']);
});

test('the fixture store keeps sessions in memory', async ({ lib, testing, session, site, own }) => {
  const store = testing.fixtureSessionStore();
  await lib.navigate(session, site.page('<title>Kept</title><button onclick="this.remove()">Go</button>'));
  const [button] = (await lib.observe(session)).targets;
  expect(await store.save(session, 'work')).toMatchObject({ success: true, name: 'work' });
  expect(await store.save(session, '../work')).toMatchObject({ error: 'invalid_argument' });
  expect((await store.list()).sessions).toMatchObject([{ name: 'work', kind: 'launched' }]);
  expect(existsSync(join(own.home, 'sessions'))).toBe(false);
  const loaded = await store.load('work');
  expect(loaded.title).toBe('Kept');
  expect(await lib.act(loaded.session, button, 'click')).toMatchObject({ outcome: 'changed' });
  await store.delete('work');
  expect(await store.load('work')).toMatchObject({ success: false, error: 'unknown_session' });
});
