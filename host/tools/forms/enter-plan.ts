import { fail } from '../../../shared/failure.ts';
import type { FormField } from '../../../shared/forms/model.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import { timeoutsOf } from '../../browser/timeouts.ts';
import { entriesOf, type Plan } from '../../secrets/match.ts';
import { type Bound, protectionOf } from '../../secrets/protection.ts';
import { deadlineFor, type ToolContext, viewBudgetOf } from '../handler.ts';

/** Fills a ready plan as one batch of steps. `fields` are all that were observed of its form; `names` are stored secrets', by key. */
export function enterPlan(
  context: ToolContext,
  plan: Plan,
  fields: FormField[],
  all?: Bound,
  names: Record<string, string> = {},
): Promise<Receipt> {
  const { session, settings } = context;
  const entries = entriesOf(plan);
  if (entries.length > LIMITS.stepsPerBatch)
    fail('too_large', `That is over ${LIMITS.stepsPerBatch} fields at once.`, 'Fill the form in parts.');
  if (!entries.length)
    fail('no_match', 'The values leave nothing to put into a field.', 'Check that they are not empty.');
  const params = {
    tab: fields[0]?.tab || undefined,
    steps: entries.map(({ field, action, value }) => ({ action, target: `@${field.ref}`, value })),
    protection: protectionOf(plan, entries, fields, all),
    labels: entries.map(({ fieldKeys }) => ({
      secret: fieldKeys.map((key) => names[key]).find((name) => typeof name === 'string'),
    })),
    budget: viewBudgetOf(settings),
    timeouts: timeoutsOf(settings),
  };
  return session.request('act', params, deadlineFor(settings, entries.length), context);
}
