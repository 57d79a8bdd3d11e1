import { expect, test } from 'vitest';
import { goalScorer, rank } from './rank.ts';

const control = (role, name, more = {}) => ({
  role,
  name,
  state: '',
  enabled: true,
  purposes: [],
  row: '',
  section: '',
  ...more,
});

test.each([
  ['pay', control('button', 'Pay'), control('button', 'Pay later')],
  ['the date of birth field', control('date', 'Date of birth'), control('link', 'Date of birth')],
  ['select all', control('checkbox', 'Select all'), control('link', 'All news')],
  ['remove next to Zoë', control('button', 'trash', { row: 'Zoe Adams' }), control('button', 'trash', { row: 'Al' })],
  ['搜索', control('button', '搜索商品'), control('button', '登录')],
  ['save', control('button', 'Save'), control('button', 'Save', { enabled: false })],
])('"%s" puts the right control first', (goal, right, other) => {
  expect(rank([other, right], goalScorer(goal))[0].control).toBe(right);
});

test('twins that the goal does not tell apart tie', () => {
  const twins = ['Shipping', 'Billing'].map((section) => control('textbox', 'Email', { section }));
  expect(rank(twins, goalScorer('email field')).map(({ score }) => score)).toEqual([1, 1]);
});
