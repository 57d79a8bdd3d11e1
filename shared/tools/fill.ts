import { z } from 'zod';
import type { FormList } from '../forms/model.ts';
import type { Receipt } from '../page-model.ts';
import { REF, type ToolSpec, tab, text } from './spec.ts';

const value = z.union([z.string(), z.number(), z.boolean()], 'expected text, a number or a boolean');
/** Listed as a bare object, which costs fewer tokens. */
const BARE = { propertyNames: undefined, additionalProperties: undefined };

export const fill = {
  name: 'browser_fill',
  set: 'browse',
  effect: 'write',
  description:
    "Fill a form, without submitting. Keys are refs, labels or kinds (email, name, password, cardNumber). With none, lists the fields and the user's secrets for them.",
  details:
    'Values are split and formatted for the page. Nothing is typed unless each has exactly one place. See [Filling secrets](secrets.md#protected-fill).',
  input: z
    .strictObject({
      values: z.record(z.string(), value).meta(BARE).optional(),
      secrets: z.record(z.string(), z.string()).meta(BARE).optional().describe("Key: a stored secret's name"),
      form: text
        .refine((given) => REF.test(given), 'expected a ref such as "@12"')
        .optional()
        .describe('Ref'),
      tab,
    })
    .refine(
      ({ values = {}, secrets = {} }) => Object.keys(secrets).every((key) => !Object.hasOwn(values, key)),
      'a key is in both values and secrets',
    ),
  output: z.custom<Receipt | (FormList & { secrets: string[] })>(),
  example: { values: { email: 'mira@example.test' }, secrets: { password: 'shop' } },
} as const satisfies ToolSpec;
