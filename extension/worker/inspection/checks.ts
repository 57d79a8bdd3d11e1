import { fail } from '../../../shared/failure.ts';
import { type FieldState, isObstacle, type Obstacle } from '../../../shared/protocol/page-calls.ts';
import { clip, fold, tidy } from '../../../shared/text.ts';
import { takeAim } from '../act/pointer.ts';
import { type Handle, withTarget } from '../act/targets.ts';
import { callPage } from '../page-calls.ts';
import type { Page } from '../work.ts';
import { type FieldFacts, fieldFacts } from './field-facts.ts';
import { inFrame } from './in-frame.ts';

/** What each action needs of its target, found out with no input. */

interface Trial {
  page: Page;
  handle: Handle;
  field: FieldState;
  value: string;
}

/** Remarks on an action that would work, or what is in its way. */
export type Finding = string[] | Obstacle;
type Check = (trial: Trial) => Promise<Finding>;

const OFFERED_CHARS = 600;

async function pointable({ page, handle }: Trial, enabled = true): Promise<Finding> {
  let aim = await takeAim(page, handle, 0, enabled);
  // A frame scrolls its parents to the target only at the second attempt.
  if (isObstacle(aim) && handle.frameId) aim = await takeAim(page, handle, 1, enabled);
  if (isObstacle(aim)) return aim;
  return [aim.opensTab && 'it opens a tab', aim.opaque && 'its effect cannot be read back'].filter(
    (note) => note !== false,
  );
}

/** Keys need no free spot to point at, so only what shuts the target off stands in their way. */
async function focusable(trial: Trial, judge?: (facts: FieldFacts) => Finding): Promise<Finding> {
  const { page, handle, value } = trial;
  const { frameId, ref } = handle;
  const facts = await inFrame(page, frameId, fieldFacts, ref, value.trim());
  if (!facts) return { obstacle: 'stale_ref' };
  const aim = await pointable(trial);
  if (isObstacle(aim) && aim.obstacle !== 'unstable') {
    if (aim.obstacle !== 'covered' || facts.inert) return aim;
    if ((await callPage(page, frameId, 'walk', { mode: 'view', budget: 1 })).modal) return aim;
  }
  if (facts.disabled) return { obstacle: 'disabled' };
  if (!judge) return [];
  return facts.readOnly ? { obstacle: 'read_only' } : judge(facts);
}

function offers({ options, multiple }: FieldFacts, value: string): Finding {
  const named = (name: string): FieldFacts['options'][number] | undefined =>
    options.find((option) => option.value === name || fold(option.label) === fold(name));
  const names = multiple && !named(value) ? value.split(value.includes('\n') ? '\n' : ',').filter(tidy) : [value];
  const offered = clip(options.map((option) => tidy(option.label)).join(', '), OFFERED_CHARS);
  for (const option of names.map(named)) {
    if (!option) fail('not_found', 'The list has no such option.', 'Choose one that it offers.', offered);
    if (option.disabled) fail('disabled', 'That option is disabled.', 'Choose another.', offered);
  }
  return [];
}

const fill: Check = (trial) => {
  const { field, handle, value } = trial;
  if (field.kind === 'toggle') fail('wrong_kind', `@${handle.ref} holds no text.`, 'Use check or uncheck.');
  if (field.kind === 'other')
    fail('wrong_kind', `@${handle.ref} is not a text field.`, 'Use select for a list, or click it and then type.');
  return focusable(trial, (facts) => {
    if (field.kind === 'list') return offers(facts, value);
    if (field.kind === 'picker' && facts.refuses)
      fail(
        'rejected',
        'The field does not take that value.',
        'Write it like 2030-01-31, 14:30, #336699 or 50, within its range.',
      );
    return facts.maxLength >= 0 && value.length > facts.maxLength
      ? [`it holds only ${facts.maxLength} characters`]
      : [];
  });
};

const select: Check = async (trial) => {
  const { field, handle } = trial;
  if (field.kind === 'list') return fill(trial);
  if (!field.picks)
    fail('wrong_kind', `@${handle.ref} is not a list of options.`, 'Use fill for a field, check for a box, or click.');
  const aim = await pointable(trial);
  return isObstacle(aim) ? aim : ['the option was not checked: a custom list has to be opened for that'];
};

const toggle =
  (wanted: boolean): Check =>
  async (trial) => {
    const { field, handle } = trial;
    if (field.kind !== 'toggle')
      fail('wrong_kind', `@${handle.ref} is not a checkbox, radio button or switch.`, 'Click it instead.');
    if (field.checked === wanted) return [`it is already ${wanted ? 'checked' : 'unchecked'}`];
    if (field.radio && !wanted)
      fail('wrong_kind', 'A radio button cannot be unchecked.', 'Check another of its group.');
    return pointable(trial);
  };

/** A file field is handed its files directly, so it may be hidden. Anything else is clicked. */
const upload: Check = async (trial) => {
  const facts = await inFrame(trial.page, trial.handle.frameId, fieldFacts, trial.handle.ref, '');
  if (facts?.takesFiles) return facts.disabled ? { obstacle: 'disabled' } : [];
  const aim = await pointable(trial);
  return isObstacle(aim) ? aim : ['only a click shows whether it asks for a file'];
};

const drag: Check = async (trial) => {
  await withTarget<string[]>(trial.page, trial.value, 0, (handle) => pointable({ ...trial, handle }, false));
  return pointable(trial);
};

const CHECKS: Record<string, Check> = {
  hover: (trial) => pointable(trial, false),
  fill,
  type: (trial) => focusable(trial, trial.field.kind === 'text' ? () => [] : undefined),
  press: (trial) => focusable(trial),
  select,
  check: toggle(true),
  uncheck: toggle(false),
  upload,
  drag,
  scroll: async () => [],
};

/** An action with no check of its own needs what a click needs. */
export const checkFor = (action: string): Check => CHECKS[action] ?? ((trial) => pointable(trial));
