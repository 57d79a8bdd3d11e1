import type { Goal } from './goal.ts';
import { ACTING } from './goals/acting.ts';
import { READING } from './goals/reading.ts';
import { PAGES } from './sites/index.ts';
import type { Page } from './sites/page.ts';

export interface GoalSet {
  goals: Goal[];
  pages: Page[];
}

export const SETS = {
  main: { goals: [...READING, ...ACTING], pages: PAGES },
} satisfies Record<string, GoalSet>;
