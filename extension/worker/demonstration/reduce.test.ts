import { describe, expect, test } from 'vitest';
import { advance, afterClosing, type Draft, stepsOf } from './reduce.ts';

const HOME = 'https://shop.test/';
const target = (name) => ({ id: name, plan: { version: 1, role: 'button', name, frames: [], selectors: [] } });
const did = (what, name?, more = {}, place = {}) => ({
  gesture: { did: what, target: name && target(name), ...more },
  origin: 'https://shop.test',
  ...place,
});
const fill = (name, value) => did('fill', name, { value });
const seen = (appeared: string[] = [], place = {}) => ({
  sighting: { title: 'Seen', changed: true, appeared },
  ...place,
});
const moved = (how, path, more = {}) => ({ moved: how, url: HOME + path, ...more });

/** Each thing comes a second after the one before, unless it says how long `after`. */
function draftsOf(heard, from: Draft[] = []) {
  let at = 0;
  return heard.reduce((drafts, { after = 1_000, ...each }) => {
    at += after;
    return advance(drafts, { at, tab: 1, frame: 0, url: HOME, title: 'Shop', ...each });
  }, from);
}

const wordsOf = (drafts) =>
  stepsOf(drafts).map((step) => {
    if (step.kind === 'act') return [step.action, step.plan?.name, step.value].filter(Boolean).join(' ');
    return step.kind === 'secret'
      ? `secret ${step.plan.name}`
      : step.kind === 'open' && `open /${step.url.slice(HOME.length)}`;
  });

describe('the fewest steps', () => {
  test.each([
    ['a corrected field is filled once', [fill('A', '1'), fill('B', '2'), fill('A', '3')], ['fill B 2', 'fill A 3']],
    [
      'a field that was sent is filled again',
      [fill('A', '1'), did('click', 'Add'), fill('A', '2')],
      ['fill A 1', 'click Add', 'fill A 2'],
    ],
    ['a click into a field is none', [did('click', 'A', { needs: 'text' }), seen(), did('click', 'B')], ['click B']],
    ['nor if it showed a hint', [did('click', 'A', { needs: 'text' }), seen(['Hint']), fill('A', '1')], ['fill A 1']],
    [
      'unless it opened what was clicked next',
      [did('click', 'Date', { needs: 'text' }), seen(['14']), did('click', '14')],
      ['click Date', 'click 14'],
    ],
    ['a key that did nothing is none', [did('press', undefined, { value: 'Escape' })], []],
    ['a key that led away is one', [did('press', 'A', { value: 'Enter' }), moved('page', 'b')], ['press A Enter']],
    [
      'a new line is a part of its text',
      [fill('A', 'x'), did('press', 'A', { value: 'Enter' }), seen(), did('newline'), fill('A', 'x\ny')],
      ['fill A x\ny'],
    ],
    ['the last of two turns counts', [did('check', 'A'), did('uncheck', 'A')], ['uncheck A']],
    ['two clicks stay two', [did('click', 'A'), did('click', 'A')], ['click A', 'click A']],
    [
      'a double click takes only its own two',
      [did('click', 'A'), did('click', 'A'), did('click', 'A'), did('dblclick', 'A')],
      ['click A', 'dblclick A'],
    ],
    [
      'selecting a word is none',
      [did('click', 'P', { needs: 'change' }), did('click', 'P', { needs: 'change' }), did('dblclick', 'P')],
      [],
    ],
    ['an upload presses its button', [did('click', 'A'), did('upload', 'A', { value: 'a.txt' })], ['upload A a.txt']],
    ['a click hovers too', [did('click', 'Menu'), did('hover', 'Menu'), did('click', 'B')], ['click Menu', 'click B']],
    ['a dialog that no step opened is none', [did('accept')], []],
    [
      'a secret takes back what was typed into its field',
      [fill('Card', '4242'), did('click', 'B'), did('secret', 'Card'), did('secret', 'Card')],
      ['click B', 'secret Card'],
    ],
    ['a typed address is opened as typed', [moved('address', 'login', { asked: `${HOME}cart` })], ['open /cart']],
    [
      'going back twice is one step',
      [did('click', 'A'), moved('history', 'b'), moved('history', 'c')],
      ['click A', 'open /c'],
    ],
    [
      "a page's own Back button is the click",
      [did('click', 'Back'), moved('history', 'b', { after: 80 })],
      ['click Back'],
    ],
    [
      'a tab that a click opened needs no opening',
      [did('click', 'A'), moved('page', 'b', { tab: 2 }), did('click', 'B', {}, { tab: 2 })],
      ['click A', 'click B'],
    ],
    [
      'going to another tab opens its page',
      [did('click', 'A'), did('click', 'B', {}, { tab: 2, url: `${HOME}b` })],
      ['click A', 'open /b', 'click B'],
    ],
  ])('%s', (_name, heard, steps) => expect(wordsOf(draftsOf(heard))).toEqual(steps));

  test('coming back from a tab that has closed is none', () => {
    const away = draftsOf([
      did('click', 'Sign in'),
      moved('page', 'b', { tab: 2 }),
      did('click', 'Allow', {}, { tab: 2 }),
    ]);
    expect(wordsOf(draftsOf([did('click', 'Go')], afterClosing(away, 2)))).toEqual([
      'click Sign in',
      'click Allow',
      'click Go',
    ]);
  });
});

describe('what a step brought about', () => {
  const afterOf = (heard) => stepsOf(draftsOf(heard))[0]?.after;

  test('is the page that it ended on', () => {
    expect(
      afterOf([did('click', 'A'), seen(['Leaving']), moved('page', 'b'), moved('page', 'c'), seen(['Here'])]),
    ).toEqual({
      outcome: 'navigated',
      url: `${HOME}c`,
      title: 'Seen',
      appeared: ['Here'],
    });
  });

  test('is no change to hold a replay to, if the page only stirred', () => {
    const stirred = { sighting: { title: 'Shop', changed: false, stirred: true, appeared: [] } };
    expect(afterOf([did('press', 'A', { value: 'Enter' }), stirred])).toEqual({ url: HOME, title: 'Shop' });
  });

  test('keeps its text when only the address changes', () => {
    expect(afterOf([did('click', 'A'), seen(['Here']), moved('page', 'b', { inPage: true })])?.appeared).toEqual([
      'Here',
    ]);
  });

  test('is seen from its own frame and the top, and from no other frame or tab', () => {
    const others = [seen(['Advert'], { frame: 8 }), seen(['Elsewhere'], { tab: 2 })];
    const heard = [did('click', 'A', {}, { frame: 7 }), seen(['Inner'], { frame: 7 }), ...others, seen(['Outer'])];
    expect(afterOf(heard)?.appeared).toEqual(['Inner', 'Outer']);
  });
});
