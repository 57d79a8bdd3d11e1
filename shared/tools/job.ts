import { z } from 'zod';
import { type ToolSpec, text } from './spec.ts';

/** Offered by the MCP server in every set. The command line and the library just wait, so they have no jobs. */
export const job = {
  name: 'job',
  effect: 'move',
  description: 'Wait for the reply of a call that answered with a job id, or cancel it.',
  details:
    'MCP clients give up on slow calls, so one still at work after 45 s answers `{job, status: "running", progress}` and carries on. ' +
    'This tool waits as long again for its real reply. `tabsight mcp --no-jobs` turns jobs off.',
  input: z.strictObject({ id: text, cancel: z.boolean().optional() }),
  example: { id: 'j1' },
} as const satisfies Omit<ToolSpec, 'set' | 'output'>;
