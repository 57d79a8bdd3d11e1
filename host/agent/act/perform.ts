import { aftermathOf } from '../../../shared/aftermath.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import type { RecordedStep } from '../../../shared/recording.ts';
import type { PlanWithCode } from '../../../shared/targets/plan.ts';
import type { Run } from '../run.ts';
import type { Widget } from '../view.ts';
import { isHarmless } from './controls.ts';
import { describeMove } from './describe.ts';
import type { Move } from './move.ts';

const targetOf = (widget?: Widget): string | undefined => widget && `@${widget.ref}`;

async function planOf(run: Run, widget?: Widget): Promise<PlanWithCode | undefined> {
  const target = targetOf(widget);
  return target ? run.call('browser_get_selector_plan', { target }) : undefined;
}

/** Carries out a move as one step of the run, and records it for a flow if it did something. */
export function perform(run: Run, move: Move): Promise<Receipt | Error> {
  const { action, widget, onto, secret, until, enters } = move;
  const password = move.value && run.passwords.reveal(move.value);
  const target = targetOf(widget);
  const isSecret = Boolean(secret || password) && target !== undefined;
  return run.step(isSecret ? 'browser_fill' : 'browser_act', describeMove(move), async () => {
    await run.witness?.before();
    const [planned, dropped] = [await planOf(run, widget), await planOf(run, onto)];
    const plan = planned?.plan;
    const value = targetOf(onto) ?? move.value;
    let steps: RecordedStep[];
    let receipt: Receipt;
    if (isSecret && plan) {
      const { forms } = (await run.call('browser_fill', {})) as Exclude<
        Awaited<ReturnType<typeof run.call<'browser_fill'>>>,
        Receipt
      >;
      const field = forms.flatMap(({ fields }) => fields).find(({ ref }) => ref === widget?.ref);
      receipt = (await run.call(
        'browser_fill',
        secret ? { secrets: { [target]: secret } } : { values: { [target]: password ?? '' } },
      )) as Receipt;
      steps = [{ kind: 'secret', plan, secret, origin: field?.origin ?? new URL(receipt.url).origin }];
    } else {
      const batch = [
        { action, target, value, until },
        ...(enters ? [{ action: 'press' as const, target, value: 'Enter' }] : []),
      ];
      receipt = await run.call('browser_act', { steps: batch });
      steps = batch.map((step) => ({
        kind: 'act',
        action: step.action,
        plan,
        value: onto ? undefined : step.value,
        until: step.until,
        onto: dropped?.plan,
      }));
    }
    run.witness?.after({ action, value: move.value, row: widget?.row, opens: widget && isHarmless(widget) }, receipt);
    for (const step of steps) await run.record(step === steps.at(-1) ? { ...step, after: aftermathOf(receipt) } : step);
    return receipt;
  });
}
