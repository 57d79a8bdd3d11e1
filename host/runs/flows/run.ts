import type { FlowResult } from '../../../shared/flows.ts';
import type { RunContext } from '../context.ts';
import { type GivenValues, valuesFor } from './bind.ts';
import { type PlayOptions, play, requireSecrets } from './play.ts';
import { findFlow } from './store.ts';

export { type RowsOptions, runFlowRows } from './rows.ts';

/** Throws, before any step, for an unknown flow, a bad value or a missing secret. A step's failure is in the result. */
export async function runFlow(
  context: RunContext,
  nameOrId: string,
  given: GivenValues = {},
  options: PlayOptions = {},
): Promise<FlowResult> {
  const began = Date.now();
  const kept = await findFlow(context.settings, nameOrId);
  const values = valuesFor(kept.data, given);
  await requireSecrets(context.settings, kept.data);
  const { steps, data, modelCalls, error, page, acted } = await play(context, kept, values, options);
  const durationMs = Date.now() - began;
  return {
    name: kept.name,
    success: !error,
    error,
    steps,
    data,
    acted,
    modelCalls,
    durationMs,
    tab: page?.tab,
    url: page?.url,
  };
}
