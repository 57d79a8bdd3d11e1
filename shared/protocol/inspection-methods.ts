import { z } from 'zod';
import type { Delta, EmulationReport, Evaluation, Logs, TabInfo, Verdict } from '../inspection-model.ts';
import { colorScheme, logKind, viewport } from '../tools/inspection.ts';
import { step } from '../tools/step.ts';

const tab = z.int().optional();
const positive = z.number().positive();
/** Tokens. Without it the whole result comes back. */
const budget = positive.optional();

const device = z.object({
  name: z.string(),
  viewport,
  userAgent: z.string(),
  deviceScaleFactor: positive,
  isMobile: z.boolean(),
  hasTouch: z.boolean(),
});
export type Device = z.output<typeof device>;

export const INSPECTION_METHODS = {
  verify: z.object({ tab, step }),
  delta: z.object({ tab, from: z.string().optional(), to: z.string().optional(), budget }),
  info: z.object({ tab }),
  emulate: z.object({
    tab,
    device: device.optional(),
    viewport: viewport.optional(),
    colorScheme: colorScheme.optional(),
    reset: z.boolean().optional(),
  }),
  logs: z.object({
    tab,
    only: logKind.optional(),
    filter: z.string().optional(),
    since: z.int().optional(),
    bodies: z.boolean().optional(),
    budget,
  }),
  evaluate: z.object({ tab, expression: z.string(), unsafe: z.boolean().optional(), timeout: positive, budget }),
};

export interface InspectionResults {
  verify: Verdict;
  delta: Delta;
  info: TabInfo;
  emulate: EmulationReport;
  logs: Logs;
  evaluate: Evaluation;
}
