import { TabsightError } from '../../shared/failure.ts';
import type { RunContext } from '../runs/context.ts';

/** A longer delay would make a timer fire at once. */
const LONGEST_MS = 2 ** 31 - 1;

/** Aborts with the caller, or when the run's time is up. `next` says how to allow more. */
export function withDeadline(
  context: RunContext,
  ms: number,
  next: string,
): RunContext & { signal: AbortSignal; release(): void } {
  const clock = new AbortController();
  const late = { code: 'over_budget', message: `The run has used its ${ms / 1_000} s.`, next } as const;
  const timer = setTimeout(() => clock.abort(new TabsightError(late)), Math.min(ms, LONGEST_MS));
  const signal = AbortSignal.any([context.signal ?? [], clock.signal].flat());
  return { ...context, signal, release: () => clearTimeout(timer) };
}
