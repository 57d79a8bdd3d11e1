import type { TestResult } from '../../../shared/test-runs.ts';
import { type Base, type BrowserOptions, withTestBrowser } from '../test-browser.ts';
import { carryOut, type TestOptions } from '../test-session.ts';
import { concealGoal } from './passwords.ts';
import { pursueTest, type TestGoal } from './pursue.ts';

export type GoalTest = TestGoal & Pick<TestOptions, 'url' | 'mocks' | 'updateBaselines'>;

/** A test goal from start to verdict, in a browser of its own. */
export function runGoalTest(
  base: Base,
  { url, mocks, updateBaselines, ...asked }: GoalTest,
  browser: BrowserOptions = {},
): Promise<TestResult> {
  const recording = { goal: concealGoal(asked.goal), url, mocks, updateBaselines };
  return withTestBrowser(base, browser, (context, state) =>
    carryOut(context, { ...recording, state }, (test) => pursueTest(test, asked)),
  );
}
