import type { Candidate, PlainValue } from '../secrets/match.ts';
import type { ResolveRequest, Resolver } from '../secrets/resolve.ts';

type Values = Readonly<Record<string, PlainValue>>;

export interface FixtureResolver extends Resolver {
  /** The requests of each call so far: one for `resolve`, and all of a batch for `resolveBatch`. */
  readonly calls: ResolveRequest[][];
}

function recording(answer: (fieldKey: string) => PlainValue | undefined, batches: boolean): FixtureResolver {
  const calls: ResolveRequest[][] = [];
  const resolveBatch = (requests: ResolveRequest[]): (PlainValue | undefined)[] => {
    calls.push(requests);
    return requests.map(({ fieldKey }) => answer(fieldKey));
  };
  return { calls, resolve: (request) => resolveBatch([request])[0], ...(batches && { resolveBatch }) };
}

/** Answers from `values`, by `fieldKey`: one at a time, or with `batch` several in one call. */
export function fixtureResolver(values: Values, { batch = false }: { batch?: boolean } = {}): FixtureResolver {
  const known = new Map(Object.entries(values));
  return recording((fieldKey) => known.get(fieldKey), batch);
}

/** Throws at every request, as a locked vault or a declined approval does. */
export const refusingResolver = (): FixtureResolver =>
  recording((fieldKey) => {
    throw new Error(`The fixture refuses ${fieldKey}.`);
  }, false);

export interface CandidateStore {
  /** For the `from` of `match`. */
  candidates: Candidate[];
  /** It has the values that `candidates` lacks. */
  resolver: FixtureResolver;
}

/** A profile and a vault in one. What is in `vault` is offered with a `resolve` plan in place of its value. */
export function fixtureCandidateStore(
  { values = {}, vault = {} }: { values?: Values; vault?: Values },
  options?: { batch?: boolean },
): CandidateStore {
  const candidates = [
    ...Object.entries(values).map(([fieldKey, value]) => ({ fieldKey, value })),
    ...Object.keys(vault).map((fieldKey) => ({ fieldKey, resolve: { fixture: fieldKey } })),
  ];
  return { candidates, resolver: fixtureResolver(vault, options) };
}
