import { expect, test } from 'vitest';
import { withoutFlags } from './trouble.tsx';

test.each([
  ['Raise --goal-timeout, or narrow the goal.', 'Raise `goalTimeout` in Tabsight’s `config.json`, or narrow the goal.'],
  ['Allow more steps, or narrow the goal.', 'Raise `goalSteps` in Tabsight’s `config.json`, or narrow the goal.'],
  ['Run `tabsight configure --check`.', 'Run `tabsight configure --check`.'],
])('%s', (next, shown) => expect(withoutFlags(next)).toBe(shown));
