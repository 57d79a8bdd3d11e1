import { expect, test } from 'vitest';
import { OwnKeys } from './own-keys.ts';

test("a step claims each of its characters once, and no input method's key", () => {
  const own = new OwnKeys();
  own.begin({ action: 'type', value: 'Aab' }, 100);
  const keys = ['A', 'a', 'a', 'x', 'Backspace', 'Process', 'b'];
  expect(keys.filter((key) => !own.claims(key, 110))).toEqual(['a', 'x', 'Process']);
});

test('a key belongs to the step in which it was pressed, whenever it is heard of', () => {
  const own = new OwnKeys();
  own.begin({ action: 'press', value: 'Enter' }, 100);
  own.begin({ action: 'click', target: 'Go' }, 200);
  own.begin(undefined, 300);
  expect([50, 150, 250, 350].map((at) => own.claims('Enter', at))).toEqual([false, true, false, false]);
});
