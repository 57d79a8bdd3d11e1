import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { RecordedStep } from '../../../shared/recording.ts';
import type { Settings } from '../../store/setting-table.ts';
import { act, at, click, fill, planOf, SITE } from './fixtures.ts';
import { matchFlow } from './match.ts';
import { saveFlow } from './save.ts';

const settings = { home: mkdtempSync(join(tmpdir(), 'flows-')), staleFailures: 3 } as Settings;
afterAll(() => rmSync(settings.home, { recursive: true }));

beforeAll(async () => {
  const save = (name: string, goal: string, steps: RecordedStep[], path = '/cart') =>
    saveFlow(settings, { name, goal, recording: { start: SITE + path, steps } });
  await save('drop', 'Remove the lentils', [click(planOf('button', 'Remove', 'Lentils'), at('/done', 'navigated'))]);
  await save('track', 'Please open parcel 087', [click(planOf('link', 'Parcel 087'))]);
  await save('invite', 'Invite Mira Voss, mira@example.test, with the note "See you, soon!"', [
    ...[fill('Name', 'Mira Voss'), fill('Email', 'mira@example.test'), fill('Note', 'See you, soon!')],
  ]);
  await save('buy', 'Add this to the cart', [click(planOf('button', 'Add'))], '/item/1');
  await save(
    'price',
    'What does it cost?',
    [{ kind: 'read', tool: 'browser_extract_structured', args: {} }],
    '/item/1',
  );
  await save('write', 'Write to Mira', [fill('Name', 'Mira'), fill('Email', 'mira@example.test')]);
  await save('ship', 'Ship tea by express', [
    fill('Goods', 'tea'),
    act('select', planOf('combobox', 'By'), 'Express (1 day)'),
  ]);
  await save('book', 'Book a table for tomorrow', [fill('Day', '2030-01-02')]);
  await save('news', 'List 5 articles', [
    { kind: 'read', tool: 'browser_extract_structured', args: { template: 'table' } },
  ]);
  await save('tall', 'How tall is it?', [{ kind: 'search', query: 'How tall is it', opened: 'https://facts.test/' }]);
  await save('film', 'Show times of Dune', [
    { kind: 'search', query: 'Dune cinema times', opened: 'https://films.test/' },
    click(planOf('link', 'Dune')),
  ]);
});

test.each([
  ['  remove   the RICE! ', 'drop', { item: 'RICE' }],
  ['Could you please remove green tea? Thanks', 'drop', { item: 'green tea' }],
  ['remove "salt and pepper"', 'drop', { item: 'salt and pepper' }],
  ['open parcel A-112.', 'track', { parcel: 'A-112' }],
  [
    'invite Jo, jo@x.test, with the note “Hi. And bye!”',
    'invite',
    { name: 'Jo', email: 'jo@x.test', note: 'Hi. And bye!' },
  ],
  ['show times of Alien', 'film', { item: 'Alien' }],
  ['write to Mira', 'write', { name: 'Mira' }],
  ['ship rice by express', 'ship', { goods: 'rice' }],
  ['list twelve articles', 'news', { count: 'twelve' }],
  ['how tall is it', 'tall', {}],
  ['Run the Track flow', 'track', {}],
  ['track', 'track', {}],
])('%j runs a flow', async (goal, name, values) => {
  expect(await matchFlow(settings, goal)).toEqual({ name, values });
});

test.each([
  'buy the lentils',
  "don't remove the lentils",
  'remove the lentils and check out',
  'remove the lentils, check out',
  'remove the lentils. Pay',
  'remove the rice from my wish list',
  'remove "rice" and "tea"',
  'remove all lentils',
  'remove everything',
  'remove 2 lentils',
  'remove the',
  'open parcel settings',
  'open parcel 087 112',
  'invite Jo, nobody, with the note "Hi"',
  'track it',
  'write to Jo',
  'book a table for tomorrow',
  'list old articles',
  '?',
])('%j runs none', async (goal) => expect(await matchFlow(settings, goal)).toBeUndefined());

test.each([
  ['remove the rice', `${SITE}/cart#top`, true],
  ['remove the rice', `${SITE}/`, true],
  ['remove the rice', `${SITE}/done`, true],
  ['remove the rice', 'chrome://newtab/', true],
  ['remove the rice', `${SITE}/wishlist`, false],
  ['remove the rice', 'https://other.test/cart', false],
  ['drop', 'https://other.test/cart', false],
  ['run drop', 'https://other.test/cart', true],
  ['add this to the cart', `${SITE}/item/1`, true],
  ['add this to the cart', `${SITE}/item/2`, false],
  ['add this to the cart', undefined, false],
  ['what does it cost', `${SITE}/`, false],
])('%j on %s: %s', async (goal, url, runs) => expect(Boolean(await matchFlow(settings, goal, url))).toBe(runs));
