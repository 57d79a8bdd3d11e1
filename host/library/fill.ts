import { FAILURE_CODES, type FailureCode, fail, TabsightError } from '../../shared/failure.ts';
import type { Form, FormField } from '../../shared/forms/model.ts';
import type { Outcome } from '../../shared/page-model.ts';
import { candidatesOf, type FieldMatch, type Plan, type Subject } from '../secrets/match.ts';
import { fieldsOfSubject } from '../secrets/match-subject.ts';
import { type Bound, checkOrigins } from '../secrets/protection.ts';
import { type Resolver, resolve } from '../secrets/resolve.ts';
import { enterPlan } from '../tools/forms/enter-plan.ts';
import type { BrowserSession } from './handle.ts';
import type { Result } from './result.ts';
import { type StepContext, type StepOptions, step } from './step.ts';

export interface FillResolver extends Resolver {
  /** Takes over the filling of a form. It fails by throwing, or by answering `{success: false}`. */
  fill?(session: BrowserSession, form: Form, plan: Plan, options: StepOptions): unknown;
}

export interface FillOptions extends StepOptions {
  resolver?: FillResolver;
}

/** It holds no value, and so none of the page's text either. */
export interface Filled {
  /** `unknown` when a resolver did the filling. */
  outcome: Outcome;
  filled: readonly FieldMatch[];
  /** The fields that got nothing. */
  unmatched: Plan['unmatched'];
  /** The keys that had no field. */
  unusedKeys: Plan['unusedKeys'];
  notes: string[];
}

const filledBy = ({ matches, unmatched, unusedKeys }: Plan, outcome: Outcome, notes: string[]): Filled => ({
  outcome,
  filled: matches,
  unmatched,
  unusedKeys,
  // A page may copy what is typed into its address.
  notes: notes.filter((note) => !note.includes('://')),
});

function requireOwnPlan(plan: Plan, fields: FormField[]): void {
  const planned = candidatesOf(plan).flatMap((candidate) => candidate.fields);
  const stray = planned.find(({ ref, seal }) => !fields.some((field) => field.ref === ref && field.seal === seal));
  if (stray)
    fail(
      'invalid_argument',
      `The plan is for @${stray.ref}, which the subject lacks or has in another state.`,
      'Pass what you gave to match, or match again.',
    );
}

async function checkBindings(context: StepContext, plan: Plan, fields: FormField[], all?: Bound): Promise<void> {
  const needsPage =
    all?.pageOrigin !== undefined || candidatesOf(plan).some(({ pageOrigin }) => pageOrigin !== undefined);
  const page = needsPage ? await context.call('browser_info', { tab: fields[0]?.tab || undefined }) : undefined;
  checkOrigins(plan, page?.url ?? '', all);
}

/** Resolves what the plan lacks and types it in. */
export async function carryOut(
  context: StepContext,
  subject: Subject,
  draft: Plan,
  resolver?: Resolver,
  all?: Bound,
): Promise<Filled> {
  const fields = fieldsOfSubject(subject);
  requireOwnPlan(draft, fields);
  await checkBindings(context, draft, fields, all);
  const plan = resolver ? await resolve(draft, { with: resolver, signal: context.signal }) : draft;
  const { outcome, notes } = await enterPlan(context, plan, fields, all).catch((error) => {
    // Evidence quotes what a field holds.
    throw error instanceof TabsightError
      ? new TabsightError({ ...error, message: error.message, evidence: undefined })
      : error;
  });
  return filledBy(plan, outcome, notes);
}

/** What a resolver says of its failure may quote a value, so only a code of ours is passed on. */
async function handOver(plan: Plan, run: () => unknown): Promise<Filled> {
  const [ended] = await Promise.allSettled([Promise.resolve().then(run)]);
  const { success, error } = Object(ended.status === 'fulfilled' ? ended.value : { success: false });
  if (success !== false) return filledBy(plan, 'unknown', ['the resolver did the filling']);
  const code = Object.hasOwn(FAILURE_CODES, error) ? (error as FailureCode) : 'unresolved';
  return fail(code, "The resolver's fill failed.", 'Check the resolver and its own log, and observe the form.');
}

/** Puts a plan's values into the page. Passwords, codes, cards and values with an `origin` get a protected fill. */
export function fill(
  session: BrowserSession,
  subject: Subject,
  plan: Plan,
  options?: FillOptions,
): Promise<Result<Filled>> {
  return step('fill', session, options, async (context) => {
    const resolver = options?.resolver;
    const fields = fieldsOfSubject(subject);
    const isFillable = plan?.kind === 'ready' || plan?.kind === 'needs_resolution';
    if (!resolver?.fill || !('fields' in subject) || !isFillable) return carryOut(context, subject, plan, resolver);
    requireOwnPlan(plan, fields);
    await checkBindings(context, plan, fields);
    return handOver(plan, () => resolver.fill?.(session, subject, plan, { signal: context.signal }));
  });
}
