import { z } from 'zod';
import type { FlowResult, FlowSummary } from '../flows.ts';
import { type ToolSpec, tab, text } from './spec.ts';

export const runSkill = {
  name: 'run_skill',
  set: 'agent',
  effect: 'write',
  description: 'Replay a saved flow, with no model. With no name, lists the flows and their parameters.',
  details:
    'A parameter that `values` leaves out has its recorded value. A step that breaks, or whose outcome does not show, ' +
    'gives `success: false` and an `error`, with the steps that ran. See [Flows](flows.md).',
  input: z
    .strictObject({
      name: text.optional(),
      values: z
        .record(z.string(), z.union([z.string(), z.number(), z.boolean()], 'expected text, a number or a boolean'))
        .meta({ propertyNames: undefined, additionalProperties: undefined })
        .optional(),
      tab,
    })
    .refine(({ name, values = {} }) => name?.trim() || !Object.keys(values).length, 'values need the name of a flow'),
  output: z.custom<FlowResult | { flows: FlowSummary[] }>(),
  example: { name: 'track a parcel', values: { parcel: '087' } },
} as const satisfies ToolSpec;
