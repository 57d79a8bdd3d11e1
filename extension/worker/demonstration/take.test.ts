import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { currentDemonstration, keepDemonstration } from './current.ts';
import { leaveTabs } from './pages.ts';
import { take } from './take.ts';

vi.mock('webextension-polyfill', () => ({ default: { storage: { session: { set: async () => {} } } } }));
vi.mock('./pages.ts');

test('stops at the limit of steps, says so, and keeps those that it has', async () => {
  const url = 'https://shop.test/';
  await keepDemonstration({ tabs: [1], start: url, channel: '', drafts: [], traces: [], chains: {} });
  for (let at = 0; at <= LIMITS.flowSteps; at++) {
    expect(currentDemonstration()?.full).toBeUndefined();
    await take(currentDemonstration() as never, { at, tab: 1, frame: 0, url: url + at, title: '', moved: 'address' });
  }
  expect(currentDemonstration()?.full).toBe(true);
  expect(currentDemonstration()?.drafts).toHaveLength(LIMITS.flowSteps);
  expect(leaveTabs).toHaveBeenCalledWith([1]);
});
