import { z } from 'zod';
import { LIMITS } from '../../shared/limits.ts';
import { ENGINE_NAMES } from '../../shared/search/engine.ts';
import { selectorPlan } from '../../shared/targets/plan-shape.ts';
import { stepFields } from '../../shared/tools/step.ts';

export const FLOW_VERSION = 1;
export const FLOW_NAME_CHARS = 80;

/** `{{name}}` stands for a parameter's value, and `{{}}` for two braces. */
export const SLOT = /\{\{([\p{L}\p{M}\p{N}_]*)\}\}/gu;

export const slotsIn = (value: unknown): string[] => [
  ...new Set([...(JSON.stringify(value) ?? '').matchAll(SLOT)].flatMap(([, name]) => name || [])),
];

const text = z.string();
const flag = z.literal(true).optional();
/** No value can choose the host. */
const address = text.regex(/^https?:\/\/[^/?#{}\s]+(?:[/?#]|$)/, 'expected an http or https address');

const expectation = z.object({
  /** The recorded step had an effect. */
  changes: flag,
  /** It opened a dialog. */
  dialog: flag,
  /** An address without its query, with `*` for a segment that varies. */
  url: text.optional(),
  /** Lines that appeared, with `#` for numbers and dates. */
  texts: z.array(text).optional(),
  /** One of the lines is enough, since the rest are data. */
  any: flag,
  /** Words that the page holds somewhere. */
  shows: z.array(text).optional(),
  /** What is read is not empty. */
  finds: flag,
});

const common = { expect: expectation.optional() };

/** Arguments that are not named here, such as `saveTo`, are dropped: a flow may be another's text. */
const readingArguments = z.object({
  template: text.optional(),
  schema: z.record(text, z.unknown()).optional(),
  maxPages: z.number().optional(),
  section: text.optional(),
  maxChars: z.number().optional(),
  target: text.optional(),
  fullPage: z.boolean().optional(),
});

const step = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('open'),
    url: address,
    /** With other values than the recorded ones, the link that holds these words is followed instead. */
    link: text.optional(),
    ...common,
  }),
  z.object({
    kind: z.literal('search'),
    query: text,
    engine: z.enum(ENGINE_NAMES).optional(),
    site: text.optional(),
    opened: address,
    ...common,
  }),
  z
    .object({
      kind: z.literal('act'),
      action: stepFields.action,
      plan: selectorPlan.optional(),
      value: text.optional(),
      until: text.optional(),
      onto: selectorPlan.optional(),
      ...common,
    })
    .refine(
      ({ action, value = '' }) => action !== 'upload' || value === `{{${slotsIn(value)[0]}}}`,
      'the file of an upload must be a parameter',
    ),
  z.object({
    kind: z.literal('secret'),
    plan: selectorPlan,
    origin: text.regex(/^https?:\/\/[\w.:[\]-]+$/, 'expected an origin'),
    secret: text.regex(/^[a-z\d][\w.-]{0,63}$/i, "expected a secret's name"),
    ...common,
  }),
  z.object({
    kind: z.literal('read'),
    tool: z.enum(['browser_extract_structured', 'browser_extract_section', 'browser_ocr_chunk']),
    args: readingArguments,
    /** How many rows the flow's lists give in all. */
    rows: text.optional(),
    ...common,
  }),
]);

/** The `data` of a skill of the kind `flow`. */
export const flowShape = z
  .object({
    version: z.literal(FLOW_VERSION, `expected ${FLOW_VERSION}; a later one needs a later release`),
    goal: text.max(2 * LIMITS.goalChars).optional(),
    /** The page that is opened before the first step. */
    start: address.optional(),
    parameters: z.array(z.object({ name: text.regex(/^[\p{L}\p{M}\p{N}_]+$/u), default: text.optional() })),
    steps: z.array(step).min(1).max(LIMITS.flowSteps),
  })
  .superRefine(({ parameters, ...rest }, context) => {
    const stray = slotsIn(rest).find((slot) => !parameters.some(({ name }) => name === slot));
    if (stray) context.addIssue(`{{${stray}}} is not among its parameters`);
  });

export type Flow = z.output<typeof flowShape>;
export type FlowStep = Flow['steps'][number];
export type Expectation = z.output<typeof expectation>;
