import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import type { GoalPlan, RunResult } from '../runs.ts';
import { count, type ToolSpec, tab } from './spec.ts';

const goal = z
  .string()
  .refine((given) => /[\p{L}\p{N}]/u.test(given), 'expected a goal in words')
  .refine((given) => given.length <= LIMITS.goalChars, `expected at most ${LIMITS.goalChars} characters`);
const model = z.string().trim().min(1).optional();

export const planGoal = {
  name: 'ai_plan_goal',
  set: 'agent',
  effect: 'read',
  description: "Split a goal into sub-tasks with Tabsight's own model.",
  details:
    '`model` names another model of the same provider. `allowPreflightSearch` allows one search before planning. ' +
    '`replanCount` counts earlier plans, and `completedSubTaskIds` names what not to plan again. See [Goals](goals.md#the-plan).',
  input: z.strictObject({
    goal,
    model,
    allowPreflightSearch: z.boolean().optional(),
    replanCount: z.int().min(0).optional(),
    completedSubTaskIds: z.array(z.string()).optional(),
  }),
  output: z.custom<GoalPlan>(),
  example: { goal: 'Find the opening hours of the city library in Turku' },
} as const satisfies ToolSpec;

export const orchestrateWorkflow = {
  name: 'ai_orchestrate_workflow',
  set: 'agent',
  effect: 'write',
  description: "Have Tabsight's own model carry out a goal, from the current tab. Answers cite their pages.",
  details:
    '`context` gives facts that the goal needs, such as values to enter. A goal that is not reached gives `success: false` ' +
    'and an `error`, with all that was done. See [Goals](goals.md).',
  input: z.strictObject({
    goal,
    context: z.string().max(LIMITS.goalChars).optional(),
    maxSteps: count.optional(),
    model,
    tab,
  }),
  output: z.custom<RunResult>(),
  example: { goal: 'List the ten latest stories on news.example with their links' },
} as const satisfies ToolSpec;
