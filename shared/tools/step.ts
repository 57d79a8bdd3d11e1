import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { text } from './spec.ts';

type Need = 'required' | 'optional' | 'none';

/** What each action takes. docs/tools.md prints this table. */
export const ACTIONS = {
  click: { target: 'required', value: 'none', does: 'Clicks the target' },
  hover: { target: 'required', value: 'none', does: 'Moves the pointer onto the target' },
  fill: { target: 'required', value: 'required', does: "Replaces a field's value; an empty one clears it" },
  type: {
    target: 'optional',
    value: 'required',
    does: 'Types key by key, at the end of the target or where the focus is',
  },
  press: { target: 'optional', value: 'required', does: 'Presses a key or chord, such as `Enter` or `Control+a`' },
  select: { target: 'required', value: 'required', does: 'Chooses an option by its label or value' },
  check: { target: 'required', value: 'none', does: 'Turns a checkbox, radio button or switch on' },
  uncheck: { target: 'required', value: 'none', does: 'Turns a checkbox or switch off' },
  scroll: {
    target: 'optional',
    value: 'optional',
    does: 'Scrolls the page or the target `down` (default), `up`, `left`, `right`, to the `top` or `bottom`, or `until` a text shows. A target that does not scroll is brought into view',
  },
  wait: { target: 'none', value: 'none', does: 'Waits for the text in `until`, or for the page to come to rest' },
  accept: { target: 'none', value: 'optional', does: 'Accepts the open dialog; `value` answers a prompt' },
  dismiss: { target: 'none', value: 'none', does: 'Dismisses the open dialog' },
} as const satisfies Record<string, { target: Need; value: Need; does: string }>;

export type ActionName = keyof typeof ACTIONS;

export const DIRECTIONS = ['down', 'up', 'left', 'right', 'top', 'bottom'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const stepFields = {
  action: z.enum(Object.keys(ACTIONS) as [ActionName, ...ActionName[]]),
  target: text.optional(),
  value: text.optional(),
  until: z.string().optional(),
};

const stepShape = z.strictObject(stepFields);
export type Step = z.output<typeof stepShape>;

/** Why a step cannot run, found before any step of its batch does. */
export function stepProblem({ action, target, value }: Step): string | undefined {
  const needs = ACTIONS[action];
  if (needs.target === 'required' && !target?.trim()) return `${action} needs a target`;
  if (needs.value === 'required' && value === undefined) return `${action} needs a value`;
  if (needs.target === 'none' && target) return `${action} takes no target`;
  if (needs.value === 'none' && value) return `${action} takes no value`;
  if (value === undefined) return undefined;
  if (value.length > LIMITS.valueChars) return `a value has at most ${LIMITS.valueChars} characters`;
  if (action === 'type' && value.length > LIMITS.typedChars)
    return `type takes ${LIMITS.typedChars} characters; use fill`;
  if (action === 'scroll' && value && !DIRECTIONS.includes(value as Direction)) {
    return `scroll goes ${DIRECTIONS.join(', ')}`;
  }
  return undefined;
}

export const step = stepShape.superRefine((given, context) => {
  const problem = stepProblem(given);
  if (problem) context.addIssue(problem);
});

export const steps = z.array(step).min(1).max(LIMITS.stepsPerBatch);
