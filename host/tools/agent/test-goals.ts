import type { RunContext } from '../../runs/context.ts';
import { type Handlers, presentJson } from '../handler.ts';
import { withModel } from './handlers.ts';

export const TEST_GOAL_HANDLERS: Handlers<'run_test' | 'rebuild_memory', RunContext> = {
  run_test: {
    run: async ({ model, ...asked }, context) =>
      (await import('../../tester/agent/run-test.ts')).runGoalTest(withModel(context, model), asked),
    // A summary may quote the page.
    present: (result) => ({ text: JSON.stringify({ untrusted: true, ...result }) }),
  },
  rebuild_memory: {
    run: async ({ host }, { settings }) => ({
      hosts: await (await import('../../tester/memory.ts')).rebuildMemory(settings, host),
    }),
    present: presentJson,
  },
};
