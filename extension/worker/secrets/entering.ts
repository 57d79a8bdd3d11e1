import { fail } from '../../../shared/failure.ts';
import { formChanged } from '../../../shared/forms/changed.ts';
import { isObstacle, type Obstacle } from '../../../shared/protocol/page-calls.ts';
import type { Binding } from '../../../shared/protocol/secret-calls.ts';
import type { Action, Effect, StepContext } from '../act/action.ts';
import { readField } from '../act/filling.ts';
import { sameValue } from '../act/same-value.ts';
import { type Handle, withTarget } from '../act/targets.ts';
import { callPage } from '../page-calls.ts';
import { pause } from '../work.ts';
import { requirePageOrigin } from './clearance.ts';

/** An input mask may rewrite the field a moment after the edit. */
const REWRITE_MS = 30;

function notKept({ ref }: Handle): never {
  return fail('rejected', `The page did not keep the secret in @${ref}.`, 'Check the form that the field wants.');
}

/** A page may keep the value in a script, and leave dots in the field for some or all of it. */
const isDotted = (value: string, held: string): boolean =>
  held.length === value.length && held.split('').every((char, at) => char === value[at] || /[•●*]/.test(char));

async function enter(
  context: StepContext,
  handle: Handle,
  binding: Binding,
  value: string,
): Promise<Effect | Obstacle> {
  const { work } = context;
  await context.watch({ readsBack: true });
  for (const keys of [false, true]) {
    await requirePageOrigin(work, binding);
    const done = await callPage(work, handle.frameId, 'enterSecret', { ...binding, value, keys });
    if (isObstacle(done)) return done.obstacle === 'stale_ref' ? formChanged(handle.ref) : done;
    await pause(work, REWRITE_MS);
    // A page may send the form, and so take the field away, as soon as a code is complete.
    const held = (await readField(work, handle))?.value;
    if (held !== undefined && !sameValue(done.chosen ?? value, held) && !isDotted(value, held)) continue;
    const confirm = async (): Promise<void> =>
      value && (await readField(work, handle))?.value === '' ? notKept(handle) : undefined;
    return { outcome: 'changed', confirm };
  }
  return notKept(handle);
}

/** Puts a secret into a text field or a native list from within its own document. Any other control is worked as usual. */
export const enteringSecret =
  (binding: Binding, usual: Action): Action =>
  async (context, step) => {
    const { work, timeouts } = context;
    const state = await readField(work, { ref: binding.ref, frameId: work.lease.frameOf(work.tab, binding.ref) });
    if (!state) formChanged(binding.ref);
    const target = `@${binding.ref}`;
    if (step.action !== 'fill' && state.kind !== 'list') return usual(context, { ...step, target });
    return withTarget(work, target, timeouts.action, (handle) => enter(context, handle, binding, step.value ?? ''));
  };
