import type { RunContext } from '../../runs/context.ts';
import { type Handlers, presentJson } from '../handler.ts';

/** Another model of the provider that the settings name. */
export const withModel = (context: RunContext, name?: string): RunContext =>
  name
    ? { ...context, model: undefined, settings: { ...context.settings, ollamaModel: name, llmModel: name } }
    : context;

export const AGENT_HANDLERS: Handlers<'ai_plan_goal' | 'ai_orchestrate_workflow', RunContext> = {
  ai_plan_goal: {
    run: async (args, context) =>
      (await import('../../agent/plan-goal.ts')).planGoal(args, withModel(context, args.model)),
    present: presentJson,
  },
  ai_orchestrate_workflow: {
    run: async (args, context) =>
      (await import('../../agent/run-goal.ts')).runGoal(args, withModel(context, args.model)),
    present: presentJson,
  },
};
