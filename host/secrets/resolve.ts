import { fail } from '../../shared/failure.ts';
import { abortable } from '../../shared/waiting.ts';
import { type Offered, type PlainValue, quoted, textOf } from './candidates.ts';
import { type Contents, contentsOf, describeUse, type Plan, planOf, usedBy, valueIn } from './match-plan.ts';

export interface ResolveRequest {
  fieldKey: string;
  type?: string;
  /** The candidate's own `resolve` plan. */
  resolve: unknown;
  /** The origin of the frame that the value is for; that of the first, if it is for several fields. */
  origin: string;
  fields: { ref: number; name: string; origin: string }[];
}

export type Resolved = PlainValue | { value: PlainValue; fieldKey?: string } | null | undefined;

type Awaitable<T> = T | PromiseLike<T>;

/** Your adapter to a vault or an approval. */
export interface Resolver {
  resolve?(request: ResolveRequest, options: { signal?: AbortSignal }): Awaitable<Resolved>;
  /** Used instead when several values are needed. It answers in the order of the requests. */
  resolveBatch?(requests: ResolveRequest[], options: { signal?: AbortSignal }): Awaitable<readonly Resolved[]>;
}

export interface ResolveOptions {
  with: Resolver;
  signal?: AbortSignal;
}

const NEXT = 'Check the resolver and its own log, then resolve again.';

function requestFor(held: Contents, candidate: Offered): ResolveRequest {
  const { fieldKey, type, resolve: plan, fields } = describeUse(held, candidate);
  const origin = fields[0]?.origin ?? '';
  return {
    fieldKey,
    type,
    resolve: plan,
    origin,
    fields: fields.map(({ ref, name, origin }) => ({ ref, name, origin })),
  };
}

/** What a resolver throws may quote a secret, so none of it is passed on, not even as a cause. */
async function guarded<T>(
  requests: ResolveRequest[],
  signal: AbortSignal | undefined,
  ask: () => Awaitable<T>,
): Promise<T> {
  try {
    signal?.throwIfAborted();
    const asking = Promise.resolve(ask());
    return await (signal ? abortable(asking, signal) : asking);
  } catch {
    if (signal?.aborted) fail('cancelled', 'The call was cancelled.', 'Resolve the plan again when you need it.');
    return fail(
      'unresolved',
      `The resolver threw an error for ${quoted(requests.map(({ fieldKey }) => fieldKey))}.`,
      NEXT,
    );
  }
}

function textIn(answer: unknown, request: ResolveRequest): string {
  const { value = answer, fieldKey = request.fieldKey } = Object(answer) as { value?: unknown; fieldKey?: unknown };
  if (fieldKey !== request.fieldKey)
    fail(
      'unresolved',
      `The resolver answered ${quoted([request.fieldKey])} with another key's value.`,
      'Answer in the order of the requests.',
    );
  return textOf(value) || fail('unresolved', `The resolver gave no value for ${quoted([request.fieldKey])}.`, NEXT);
}

async function askFor(requests: ResolveRequest[], { with: resolver, signal }: ResolveOptions): Promise<string[]> {
  const [one, batch] = [resolver?.resolve, resolver?.resolveBatch].map((method) => typeof method === 'function');
  if (!one && !batch)
    fail(
      'invalid_argument',
      'The resolver has neither resolve nor resolveBatch.',
      'Pass one such as {resolve(request) {…}}; its fill is used only by fill, for a whole form.',
    );
  if (batch && (requests.length > 1 || !one)) {
    const answers = await guarded(requests, signal, () => resolver.resolveBatch?.([...requests], { signal }));
    if (!Array.isArray(answers) || answers.length !== requests.length)
      fail(
        'unresolved',
        `resolveBatch did not answer with a list of ${requests.length}.`,
        'Give one answer for each request, in order.',
      );
    return requests.map((request, at) => textIn(answers[at], request));
  }
  const values: string[] = [];
  // One at a time, since each may ask a person, and a refusal should spare them the rest.
  for (const request of requests)
    values.push(textIn(await guarded([request], signal, () => resolver.resolve?.(request, { signal })), request));
  return values;
}

/** Fetches the matched values that are kept elsewhere, and gives a `ready` plan. A plan of any other kind comes back as it is. */
export function resolve(plan: Plan, options: ResolveOptions): Promise<Plan>;
export function resolve(plans: readonly Plan[], options: ResolveOptions): Promise<Plan[]>;
export async function resolve(given: Plan | readonly Plan[], options: ResolveOptions): Promise<Plan | Plan[]> {
  const plans = [given].flat().map((plan) => ({ plan, held: contentsOf(plan) }));
  const wanted = plans
    .filter(({ plan }) => plan.kind === 'needs_resolution')
    .flatMap(({ held }) =>
      usedBy(held)
        .filter((candidate) => valueIn(held, candidate) === undefined)
        .map((candidate) => ({ held, candidate })),
    );
  const requests = wanted.map(({ held, candidate }) => requestFor(held, candidate));
  const values = requests.length ? await askFor(requests, options ?? {}) : [];
  const resolved = new Map(wanted.map(({ candidate }, at) => [candidate, values[at] as string]));
  const ready = plans.map(({ plan, held }) => {
    const own = [...resolved].filter(([candidate]) => held.offered.includes(candidate));
    return own.length ? planOf({ ...held, resolved: new Map(own) }) : plan;
  });
  return Array.isArray(given) ? ready : (ready[0] as Plan);
}
