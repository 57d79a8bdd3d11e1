import { z } from 'zod';
import { type Likeness, PLAN_VERSION, type SelectorPlan } from './plan.ts';

const text = z.string();

const anchor = z.union([
  z.object({ css: text, text: text.optional() }),
  z.object({ text, holding: text, without: text.optional() }),
]);

const common = {
  score: z.number(),
  within: anchor.optional(),
  position: z.object({ index: z.int().min(0), of: z.int().positive() }).optional(),
};

const chain = z.array(
  z.discriminatedUnion('by', [
    z.object({ by: z.literal('testId'), attribute: text, value: text, ...common }),
    z.object({ by: z.literal('role'), role: text, name: text, ...common }),
    z.object({ by: z.enum(['label', 'placeholder', 'text']), text, ...common }),
    z.object({ by: z.literal('css'), css: text, ...common }),
    z.object({ by: z.literal('xpath'), xpath: text, ...common }),
  ]),
);

/** For a plan that comes from a file or a client. */
export const selectorPlan: z.ZodType<SelectorPlan> = z.object({
  version: z.literal(PLAN_VERSION),
  role: text,
  name: text,
  frames: z.array(chain),
  selectors: chain,
});

export const likeness: z.ZodType<Likeness> = z.object({
  role: text,
  name: text.optional(),
  nameHas: text.optional(),
  rowHas: text.optional(),
  wholeRow: z.boolean().optional(),
});
