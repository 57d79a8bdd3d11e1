import type { Receipt } from '../../shared/page-model.ts';
import { timeoutsOf } from '../browser/timeouts.ts';
import { deadlineFor, type Handler, viewBudgetOf } from './handler.ts';
import { presentObservation, presentPage } from './present.ts';
import { readUploads } from './uploads.ts';

/** A batch's one outcome must not hide a step that did nothing. */
function describeSteps({ steps }: Receipt): string[] {
  if (steps.length < 2) return [];
  const doubts = steps.flatMap((outcome, index) =>
    outcome === 'no_effect' || outcome === 'unknown' ? `step ${index + 1} ${outcome}` : [],
  );
  return [[`${steps.length} steps ran`, ...doubts].join(', ')];
}

export const act: Handler<'browser_act'> = {
  async run({ tab, steps: batch, action, ...rest }, context) {
    const { session, settings } = context;
    const steps = action ? [{ action, ...rest }] : (batch ?? []);
    const params = {
      tab,
      steps,
      // Without files nothing is awaited, so that calls reach their tab in the order that they were made.
      files: steps.some((step) => step.action === 'upload') ? await readUploads(steps, settings) : undefined,
      budget: viewBudgetOf(settings),
      timeouts: timeoutsOf(settings),
    };
    return session.request('act', params, deadlineFor(settings, steps.length), context);
  },
  present(receipt) {
    const lead = [receipt.outcome, ...describeSteps(receipt)];
    if (receipt.outcome === 'navigated') return { text: presentObservation(receipt, lead) };
    return { text: presentPage([...lead, `tab ${receipt.tab}`], receipt, receipt.text && 'changes') };
  },
};
